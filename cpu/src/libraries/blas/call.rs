//! One call of a routine: its scalars and results, and how its work reaches the stream.

use std::sync::mpsc;

use num_complex::Complex64;

use super::handle::{self, HandleId};
use super::number::Type;
use super::operand::{Operand, Starts};
use super::parameter::Pointer;
use super::shape::Shape;
use super::{Error, Result, ensure};
use crate::check::routine::Mode;
use crate::ffi::{self, Address};
use crate::libraries::routine::{self, Routine};
use crate::runtime::ids::StreamId;
use crate::runtime::{capture, memory, schedule};

pub const ZERO: Complex64 = Complex64::ZERO;
pub const ONE: Complex64 = Complex64::ONE;

/// How a call gives its batch.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Single,
    Pointers,
    Strided,
}

/// What an entry point knows besides the routine's own arguments.
pub struct Request {
    pub function: &'static str,
    pub handle: HandleId,
    pub form: Form,
    pub count: i64,
    pub refuses_an_enum: bool,
}

/// A request with a valid handle.
pub struct Call {
    function: &'static str,
    stream: StreamId,
    has_device_scalars: bool,
    pub form: Form,
    pub count: i64,
}

/// `alpha` or `beta`.
#[derive(Clone, Copy)]
pub enum Scalar {
    Known(Complex64),
    OnDevice(Operand),
}

impl Scalar {
    /// False for one on the device, whose value is not known yet.
    pub fn is(self, value: Complex64) -> bool {
        matches!(self, Self::Known(known) if known == value)
    }

    /// Also false for one on the device.
    pub fn is_not(self, value: Complex64) -> bool {
        matches!(self, Self::Known(known) if known != value)
    }

    pub fn read(self, routine: &mut Routine) -> ffi::Result<Complex64> {
        match self {
            Self::Known(value) => Ok(value),
            Self::OnDevice(operand) => Ok(operand.claim(routine, Mode::Read)?.first_number()),
        }
    }
}

impl Request {
    pub fn open(self) -> Result<Call> {
        ensure(!self.refuses_an_enum, Error::InvalidEnum)?;
        let settings = handle::settings(self.handle)?;
        Ok(Call {
            function: self.function,
            stream: settings.stream,
            has_device_scalars: settings.pointer_mode == 1,
            form: self.form,
            count: self.count,
        })
    }
}

impl Call {
    pub fn has_device_scalars(&self) -> bool {
        self.has_device_scalars
    }

    /// A matrix argument. Its sizes and the batch's count must have been checked.
    pub fn matrix(
        &self,
        name: &'static str,
        element: Type,
        (start, stride): (Pointer, i64),
        [rows, columns]: [i64; 2],
        leading: i64,
    ) -> Operand {
        let shape = Shape::Matrix {
            rows: rows as usize,
            columns: columns as usize,
            leading: leading as usize,
            triangle: None,
        };
        self.operand(name, element, start, stride, shape)
    }

    /// Like [`Self::matrix`].
    pub fn vector(
        &self,
        name: &'static str,
        element: Type,
        (start, stride): (Pointer, i64),
        length: i64,
        increment: i64,
    ) -> Operand {
        let length = length as usize;
        self.operand(
            name,
            element,
            start,
            stride,
            Shape::Vector { length, increment },
        )
    }

    fn operand(
        &self,
        name: &'static str,
        element: Type,
        start: Pointer,
        stride: i64,
        shape: Shape,
    ) -> Operand {
        let starts = match self.form {
            Form::Pointers => Starts::Listed(start.address()),
            Form::Single | Form::Strided => Starts::Strided(start.address(), stride),
        };
        let count = self.count as usize;
        Operand {
            name,
            element,
            shape,
            starts,
            count,
        }
    }

    pub fn scalar(&self, name: &'static str, element: Type, at: Pointer) -> Result<Scalar> {
        ensure(at.is_given(), Error::InvalidPointer)?;
        if self.has_device_scalars {
            return Ok(Scalar::OnDevice(Operand::numbers(
                name,
                element,
                at.address(),
                1,
            )));
        }
        // SAFETY: it is on the host and not null.
        Ok(Scalar::Known(unsafe { at.read(element) }))
    }

    /// A scalar's value, or `None` for a null pointer. This waits for one that is on the device.
    pub fn fetch(
        &self,
        name: &'static str,
        element: Type,
        at: Pointer,
    ) -> Result<Option<Complex64>> {
        match self.scalar(name, element, at) {
            Err(_) => Ok(None),
            Ok(Scalar::Known(value)) => Ok(Some(value)),
            Ok(scalar) => {
                ensure(
                    memory::find(Address(at.address() as *mut _)).is_some(),
                    Error::Internal,
                )?;
                self.wait_for(move |routine| scalar.read(routine)).map(Some)
            }
        }
    }

    /// Puts one number for each member of the batch where the pointer mode says.
    pub fn reduce(
        &self,
        element: Type,
        results: Pointer,
        compute: impl Fn(&mut Routine) -> ffi::Result<Vec<Complex64>> + Send + Sync + 'static,
    ) -> Result {
        ensure(results.is_given(), Error::InvalidPointer)?;
        if self.has_device_scalars {
            let results =
                Operand::numbers("result", element, results.address(), self.count as usize);
            return self.enqueue(move |routine| {
                let values = compute(routine)?;
                results.claim(routine, Mode::WriteLast)?.write(0, &values);
                Ok(())
            });
        }
        let values = self.wait_for(compute)?;
        // SAFETY: it is on the host and not null, and has room for a result of each member.
        unsafe { results.write(element, &values) };
        Ok(())
    }

    /// The results of a reduction over no elements. The host does not wait for these.
    pub fn reduce_to_zero(&self, element: Type, results: Pointer) -> Result {
        ensure(results.is_given(), Error::InvalidPointer)?;
        let zeros = vec![ZERO; self.count as usize];
        if self.has_device_scalars {
            return self.reduce(element, results, move |_| Ok(zeros.clone()));
        }
        // SAFETY: as in `reduce`.
        unsafe { results.write(element, &zeros) };
        Ok(())
    }

    pub fn enqueue(
        &self,
        work: impl Fn(&mut Routine) -> ffi::Status + Send + Sync + 'static,
    ) -> Result {
        Ok(routine::enqueue(
            self.function,
            routine::stream(self.stream)?,
            work,
        )?)
    }

    /// Runs `work` in the stream and waits for it, which a capture forbids.
    fn wait_for<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Routine) -> ffi::Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let stream = routine::stream(self.stream)?;
        capture::forbid_stream_wait(stream)?;
        schedule::may_wait()?;
        let (sender, receiver) = mpsc::channel();
        self.enqueue(move |routine| work(routine).map(|value| _ = sender.send(value)))?;
        schedule::wait(&stream.pending())?;
        // The failure stays for the program's next synchronisation, which can name it.
        ensure(stream.device.peek_fault().is_none(), Error::Internal)?;
        receiver.try_recv().map_err(|_| Error::Internal)
    }
}
