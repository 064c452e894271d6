//! The routines that work on vectors alone.

use num_complex::Complex64;

use super::call::{ONE, Request, ZERO};
use super::number::{Element, Number, Type, with_number};
use super::parameter::Pointer;
use super::{Error, Result, ensure};
use crate::check::routine::Mode;

/// `y += alpha·x`.
pub fn axpy(
    request: Request,
    n: i64,
    alpha: Pointer,
    x: Pointer,
    incx: i64,
    stride_x: i64,
    y: Pointer,
    incy: i64,
    stride_y: i64,
    element: Type,
) -> Result {
    let call = request.open()?;
    if n <= 0 || call.count <= 0 {
        return Ok(());
    }
    let alpha = call.scalar("alpha", element, alpha)?;
    if alpha.is(ZERO) {
        return Ok(());
    }
    ensure(
        call.has_device_scalars() || (x.is_given() && y.is_given()),
        Error::InvalidPointer,
    )?;
    let x = call.vector("x", element, (x, stride_x), n, incx);
    let y = call.vector("y", element, (y, stride_y), n, incy);
    call.enqueue(move |routine| {
        let (alpha, count) = (alpha.read(routine)?, y.count);
        if alpha == ZERO {
            return Ok(());
        }
        let x = (!x.is_same(&y))
            .then(|| x.claim(routine, Mode::Read))
            .transpose()?;
        let y = y.claim(routine, Mode::ReadAndWrite)?;
        with_number!(element, T => for index in 0..count {
            let (alpha, x) = (T::narrow(alpha), x.as_ref().unwrap_or(&y).read::<T>(index));
            let mut sums = y.read::<T>(index).into_values();
            (sums.iter_mut().zip(x.values())).for_each(|(sum, &x)| *sum += alpha * x);
            y.write(index, &sums);
        });
        Ok(())
    })
}

/// `x *= alpha`. As in AMD's library, an `alpha` of zero does not clear a NaN.
pub fn scal(
    request: Request,
    n: i64,
    alpha: Pointer,
    x: Pointer,
    incx: i64,
    stride_x: i64,
    element: Type,
    type_of_alpha: Type,
) -> Result {
    let call = request.open()?;
    if n <= 0 || incx <= 0 || call.count <= 0 {
        return Ok(());
    }
    ensure(x.is_given(), Error::InvalidPointer)?;
    let alpha = call.scalar("alpha", type_of_alpha, alpha)?;
    let x = call.vector("x", element, (x, stride_x), n, incx);
    call.enqueue(move |routine| {
        let (alpha, count) = (alpha.read(routine)?, x.count);
        if alpha == ONE {
            return Ok(());
        }
        let x = x.claim(routine, Mode::ReadAndWrite)?;
        let scale = |x: Complex64| match type_of_alpha {
            Type::C32 | Type::C64 => x * alpha,
            _ => x * alpha.re,
        };
        (0..count).for_each(|index| x.write(index, x.read(index).map(scale).values()));
        Ok(())
    })
}

/// The sum of `x·y`, or of `conj(x)·y`.
pub fn dot(
    request: Request,
    n: i64,
    x: Pointer,
    incx: i64,
    stride_x: i64,
    y: Pointer,
    incy: i64,
    stride_y: i64,
    results: Pointer,
    element: Type,
    conjugates: bool,
) -> Result {
    let call = request.open()?;
    if call.count <= 0 {
        return Ok(());
    }
    if n <= 0 {
        return call.reduce_to_zero(element, results);
    }
    ensure(x.is_given() && y.is_given(), Error::InvalidPointer)?;
    let x = call.vector("x", element, (x, stride_x), n, incx);
    let y = call.vector("y", element, (y, stride_y), n, incy);
    call.reduce(element, results, move |routine| {
        let count = x.count;
        let (x, y) = (x.claim(routine, Mode::Read)?, y.claim(routine, Mode::Read)?);
        let dot = |index| {
            with_number!(element, T => {
                let x = x.read(index).map(|x: T| if conjugates { x.conjugate() } else { x });
                sum_of_products(x.values(), y.read(index).values()).widen()
            })
        };
        Ok((0..count).map(dot).collect())
    })
}

/// The Euclidean length. As in AMD's library, the squares are not scaled and may overflow.
pub fn nrm2(
    request: Request,
    n: i64,
    x: Pointer,
    incx: i64,
    stride_x: i64,
    results: Pointer,
    element: Type,
    real: Type,
) -> Result {
    let call = request.open()?;
    ensure(results.is_given(), Error::InvalidPointer)?;
    if call.count <= 0 {
        return Ok(());
    }
    if n <= 0 || incx <= 0 {
        return call.reduce_to_zero(real, results);
    }
    ensure(x.is_given(), Error::InvalidPointer)?;
    let x = call.vector("x", element, (x, stride_x), n, incx);
    call.reduce(real, results, move |routine| {
        let (count, x) = (x.count, x.claim(routine, Mode::Read)?);
        let squares = |index| {
            with_number!(element, T => {
                let conjugates = x.read(index).map(T::conjugate);
                sum_of_products(conjugates.values(), x.read(index).values()).widen()
            })
        };
        Ok((0..count)
            .map(|index| squares(index).re.sqrt().into())
            .collect())
    })
}

/// Adds in a tree, as a GPU does. One long run of additions would lose far more precision.
fn sum_of_products<T: Number>(x: &[T], y: &[T]) -> T {
    if let ([x], [y]) = (x, y) {
        return *x * *y;
    }
    let ((x, more_x), (y, more_y)) = (x.split_at(x.len() / 2), y.split_at(y.len() / 2));
    sum_of_products(x, y) + sum_of_products(more_x, more_y)
}
