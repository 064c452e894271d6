//! The work that `gemm` and `gemv` give to their stream.

use num_complex::Complex64;

use super::call::{ONE, Scalar, ZERO};
use super::number::{Number, Type, with_number};
use super::operand::{Members, Operand};
use super::parameter::Transpose;
use crate::check::routine::Mode;
use crate::ffi::Status;
use crate::libraries::routine::Routine;

/// `D = alpha·op(A)·op(B) + beta·C`, for each member of a batch.
pub struct Product {
    pub alpha: Scalar,
    pub beta: Scalar,
    pub factors: [(Transpose, Operand); 2],
    pub c: Operand,
    pub d: Operand,
    pub compute: Type,
}

impl Product {
    /// A scalar of zero means that its operands are not read at all.
    pub fn run(&self, routine: &mut Routine) -> Status {
        let (alpha, beta) = (self.alpha.read(routine)?, self.beta.read(routine)?);
        let is_in_place = self.c.is_same(&self.d);
        if alpha == ZERO && beta == ONE && is_in_place {
            return Ok(());
        }
        let mut input = |operand: Operand, is_read: bool| {
            is_read
                .then(|| operand.claim(routine, Mode::Read))
                .transpose()
        };
        let [(trans_a, a), (trans_b, b)] = self.factors;
        let factors = input(a, alpha != ZERO)?.zip(input(b, alpha != ZERO)?);
        let c = input(self.c, beta != ZERO && !is_in_place)?;
        let updates = beta != ZERO && is_in_place;
        let d = (self.d).claim(
            routine,
            if updates {
                Mode::ReadAndWrite
            } else {
                Mode::Write
            },
        )?;
        let c = if updates { Some(&d) } else { c.as_ref() };
        with_number!(self.compute, T => for index in 0..self.d.count {
            let product = factors.as_ref().map(|(a, b)| {
                T::product(trans_a.apply(a.read(index)), trans_b.apply(b.read(index)))
            });
            let sums = product.unwrap_or_else(|| vec![T::default(); d.element_count()]);
            d.write(index, &combine(alpha, sums, beta, c, index));
        });
        Ok(())
    }
}

/// `alpha·sums + beta·C`.
fn combine<T: Number>(
    alpha: Complex64,
    mut sums: Vec<T>,
    beta: Complex64,
    c: Option<&Members>,
    index: usize,
) -> Vec<T> {
    if alpha != ONE {
        let alpha = T::narrow(alpha);
        sums.iter_mut().for_each(|sum| *sum = alpha * *sum);
    }
    if let Some(c) = c {
        let (beta, c) = (T::narrow(beta), c.read::<T>(index));
        (sums.iter_mut().zip(c.values())).for_each(|(sum, &old)| *sum = *sum + beta * old);
    }
    sums
}
