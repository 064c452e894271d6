//! The matrices and vectors in the device's memory that a call names, a batch at a time.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;
use std::sync::Arc;

use num_complex::Complex64;

use super::matrix::Matrix;
use super::number::{Element, Type, with_element};
use super::shape::Shape;
use crate::check::routine::{Argument, Mode};
use crate::ffi::Result;
use crate::libraries::routine::Routine;
use crate::runtime::memory::Allocation;

/// Where the members of a batch start.
#[derive(Clone, Copy, PartialEq)]
pub enum Starts {
    /// The address of the first, and the elements from each to the next.
    Strided(usize, i64),
    /// The address of an array of pointers.
    Listed(usize),
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub name: &'static str,
    pub element: Type,
    pub shape: Shape,
    pub starts: Starts,
    pub count: usize,
}

/// An operand whose members have been found to lie in the device's memory.
pub struct Members {
    element: Type,
    shape: Shape,
    /// Each member's start, and the allocation that this keeps mapped. One may stand for all.
    located: Vec<(usize, Arc<Allocation>)>,
}

impl Display for Operand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let letter = self.name.to_lowercase();
        match self.shape {
            Shape::Matrix {
                rows,
                columns,
                leading,
                ..
            } => write!(
                out,
                "a {rows} x {columns} matrix with `ld{letter}` = {leading}"
            ),
            Shape::Vector { length: 1, .. } => write!(out, "one number"),
            Shape::Vector {
                length,
                increment: 1,
            } => write!(out, "a vector of {length}"),
            Shape::Vector { length, increment } => {
                write!(out, "a vector of {length} with `inc{letter}` = {increment}")
            }
        }?;
        match (self.starts, self.count) {
            (Starts::Strided(..), 1) => Ok(()),
            (Starts::Strided(_, stride), count) => {
                write!(out, ", in a batch of {count} with stride {stride}")
            }
            (Starts::Listed(_), count) => write!(out, ", in a batch of {count}"),
        }
    }
}

impl Operand {
    /// Adjacent numbers that are no batch: a scalar, or the results of a reduction.
    pub fn numbers(name: &'static str, element: Type, address: usize, count: usize) -> Self {
        Self {
            name,
            element,
            shape: Shape::vector(count),
            starts: Starts::Strided(address, 0),
            count: 1,
        }
    }

    /// Whether both name the same elements, so that a routine works in place.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.starts, self.shape) == (other.starts, other.shape)
    }

    /// Finds the members, and has the checker see their use. A routine claims its output last.
    pub fn claim(&self, routine: &mut Routine, mode: Mode) -> Result<Members> {
        let size = self.element.size();
        let argument = Argument {
            name: self.name,
            shape: self,
            element_size: size,
            mode,
        };
        let span = self.shape.span().saturating_mul(size);
        let locate = |routine: &Routine, start: usize| {
            let bytes = start..start.saturating_add(span);
            Ok((start, routine.locate(&argument, bytes)?))
        };
        let located: Vec<_> = match self.starts {
            Starts::Strided(first, 0) if mode == Mode::Read => vec![locate(routine, first)?],
            Starts::Strided(first, stride) => {
                let step = (stride as isize).saturating_mul(size as isize);
                let offsets = (0..self.count as isize).map(|index| index.saturating_mul(step));
                let starts = offsets.map(|offset| first.saturating_add_signed(offset));
                (starts.map(|start| locate(routine, start))).collect::<Result<_>>()?
            }
            Starts::Listed(array) => {
                let starts = self.read_pointers(routine, array)?.into_iter();
                (starts.map(|start| locate(routine, start))).collect::<Result<_>>()?
            }
        };
        let checked =
            (located.iter()).filter_map(|(start, it)| Some((start, it.checked.as_deref()?)));
        let runs = checked.flat_map(|(start, buffer)| {
            let bytes = move |run: Range<usize>| start + run.start * size..start + run.end * size;
            (self.shape.runs()).map(move |(_, run)| (buffer, bytes(run)))
        });
        routine.checker.access(&argument, runs)?;
        Ok(Members {
            element: self.element,
            shape: self.shape,
            located,
        })
    }

    fn read_pointers(&self, routine: &mut Routine, array: usize) -> Result<Vec<usize>> {
        let argument = Argument {
            name: self.name,
            shape: &format!("an array of {} pointers", self.count),
            element_size: size_of::<usize>(),
            mode: Mode::Read,
        };
        let _mapped = routine.claim(&argument, array, self.count)?;
        // SAFETY: the array lies in an allocation, which stays mapped.
        let read = |index| unsafe { (array as *const usize).add(index).read_unaligned() };
        Ok((0..self.count).map(read).collect())
    }
}

impl Members {
    fn start<E>(&self, index: usize) -> *mut E {
        self.located[index % self.located.len()].0 as *mut E
    }

    /// A copy of one member. The elements outside a triangle are zero.
    pub fn read<T: Element + Default>(&self, index: usize) -> Matrix<T> {
        let [rows, columns] = self.shape.sides();
        let mut values = Vec::with_capacity(rows * columns);
        with_element!(self.element, E => {
            let start = self.start::<E>(index);
            // SAFETY: every run lies in the member's allocation, and any bits are an element.
            let read = |offset| unsafe { start.add(offset).read_unaligned() }.convert::<T>();
            for (first, run) in self.shape.runs() {
                values.resize(first, T::default());
                values.extend(run.map(read));
            }
        });
        values.resize(rows * columns, T::default());
        Matrix::new(rows, columns, values)
    }

    pub fn first_number(&self) -> Complex64 {
        self.read(0).values()[0]
    }

    /// Replaces one member with `values`, which go column by column.
    pub fn write<T: Element>(&self, index: usize, values: &[T]) {
        with_element!(self.element, E => {
            let start = self.start::<E>(index);
            for (first, run) in self.shape.runs() {
                for (offset, value) in run.zip(&values[first..]) {
                    // SAFETY: every run lies in the member's allocation, which is writable.
                    unsafe { start.add(offset).write_unaligned(value.convert()) }
                }
            }
        });
    }

    pub fn element_count(&self) -> usize {
        self.shape.sides().iter().product()
    }
}
