//! The product of a matrix and a vector.

use super::call::{ONE, Request, ZERO};
use super::number::Type;
use super::parameter::{Pointer, Transpose};
use super::product::Product;
use super::{Error, Result, ensure};

/// `y = alpha·op(A)·x + beta·y`.
pub fn gemv(
    request: Request,
    trans: Transpose,
    m: i64,
    n: i64,
    alpha: Pointer,
    a: Pointer,
    lda: i64,
    stride_a: i64,
    x: Pointer,
    incx: i64,
    stride_x: i64,
    beta: Pointer,
    y: Pointer,
    incy: i64,
    stride_y: i64,
    element: Type,
) -> Result {
    let call = request.open()?;
    let [length_of_y, length_of_x] = trans.stored(m, n)?;
    let least = m.min(n).min(call.count);
    ensure(
        least >= 0 && lda >= m.max(1) && incx != 0 && incy != 0,
        Error::InvalidSize,
    )?;
    if least == 0 {
        return Ok(());
    }
    let alpha = call.scalar("alpha", element, alpha)?;
    let beta = call.scalar("beta", element, beta)?;
    if alpha.is(ZERO) && beta.is(ONE) {
        return Ok(());
    }
    let has_factors = alpha.is(ZERO) || (a.is_given() && x.is_given());
    ensure(
        call.has_device_scalars() || (y.is_given() && has_factors),
        Error::InvalidPointer,
    )?;
    let y = call.vector("y", element, (y, stride_y), length_of_y, incy);
    let product = Product {
        alpha,
        beta,
        factors: [
            (trans, call.matrix("A", element, (a, stride_a), [m, n], lda)),
            (
                Transpose::NONE,
                call.vector("x", element, (x, stride_x), length_of_x, incx),
            ),
        ],
        c: y,
        d: y,
        compute: element,
    };
    call.enqueue(move |routine| product.run(routine))
}
