//! Solves a triangular system for many right-hand sides.

use super::call::{Request, ZERO};
use super::matrix::Matrix;
use super::number::{Element, Number, Type, with_number};
use super::parameter::{Diagonal, Fill, Pointer, Side, Transpose};
use super::shape::{Shape, Triangle};
use super::{Error, Result, ensure};
use crate::check::routine::Mode;

/// Replaces `B` with the `X` for which `op(A)·X` or `X·op(A)` is `alpha·B`.
pub fn trsm(
    request: Request,
    side: Side,
    fill: Fill,
    trans: Transpose,
    diagonal: Diagonal,
    m: i64,
    n: i64,
    alpha: Pointer,
    a: Pointer,
    lda: i64,
    stride_a: i64,
    b: Pointer,
    ldb: i64,
    stride_b: i64,
    element: Type,
) -> Result {
    let call = request.open()?;
    let (is_left, is_upper) = (side.is_first()?, fill.is_first()?);
    let order = if is_left { m } else { n };
    let (shape, has_diagonal) = (trans.stored(order, order)?, diagonal.is_first()?);
    let least = m.min(n).min(call.count);
    ensure(least >= 0 && lda >= order && ldb >= m, Error::InvalidSize)?;
    if least == 0 {
        return Ok(());
    }
    let alpha = call.scalar("alpha", element, alpha)?;
    ensure(
        b.is_given() && (a.is_given() || !alpha.is_not(ZERO)),
        Error::InvalidPointer,
    )?;
    let mut a = call.matrix("A", element, (a, stride_a), shape, lda);
    let stored = Triangle {
        is_lower: !is_upper,
        has_diagonal,
    };
    if let Shape::Matrix { triangle, .. } = &mut a.shape {
        *triangle = Some(stored);
    }
    let b = call.matrix("B", element, (b, stride_b), [m, n], ldb);
    // `X·op(A) = B` is solved as its transpose, and each transpose moves the triangle.
    let solved = Triangle {
        is_lower: stored.is_lower ^ (trans != Transpose::NONE) ^ !is_left,
        has_diagonal,
    };
    call.enqueue(move |routine| {
        let (alpha, count) = (alpha.read(routine)?, b.count);
        if alpha == ZERO {
            let b = b.claim(routine, Mode::Write)?;
            let zeros = vec![0.0_f32; b.element_count()];
            (0..count).for_each(|index| b.write(index, &zeros));
            return Ok(());
        }
        let (a, b) = (
            a.claim(routine, Mode::Read)?,
            b.claim(routine, Mode::ReadAndWrite)?,
        );
        with_number!(element, T => for index in 0..count {
            let turn = |matrix: Matrix<T>| if is_left { matrix } else { matrix.transposed() };
            let scaled = b.read(index).map(|value: T| T::narrow(alpha) * value);
            let x = solve(turn(trans.apply(a.read(index))), solved, turn(scaled));
            b.write(index, &turn(x).into_values());
        });
        Ok(())
    })
}

/// The `X` for which `A·X` is `B`, by substitution.
fn solve<T: Number>(a: Matrix<T>, triangle: Triangle, b: Matrix<T>) -> Matrix<T> {
    let [order, columns] = b.shape();
    let (a, mut b) = (a.into_values(), b.into_values());
    for x in b.chunks_mut(order) {
        for step in 0..order {
            let (pivot, rest) = match triangle.is_lower {
                true => (step, step + 1..order),
                false => (order - 1 - step, 0..order - 1 - step),
            };
            let column = &a[pivot * order..];
            if triangle.has_diagonal {
                x[pivot] = x[pivot].divide(column[pivot]);
            }
            let known = x[pivot];
            for (unknown, &factor) in x[rest.clone()].iter_mut().zip(&column[rest]) {
                *unknown = *unknown - factor * known;
            }
        }
    }
    Matrix::new(order, columns, b)
}
