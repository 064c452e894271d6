//! The product of two matrices.

use num_complex::Complex64;

use super::call::{Call, Form, ONE, Request, Scalar, ZERO};
use super::number::Type::{self, *};
use super::parameter::{Pointer, Transpose};
use super::product::Product;
use super::{Error, Result, ensure};

/// The types of `A` and `B`, of `C` and `D`, and of the sums and scalars.
#[derive(Clone, Copy, PartialEq)]
pub struct Types(pub Type, pub Type, pub Type);

/// What the `Ex` forms accept.
pub const MIXED_TYPES: [Types; 10] = [
    Types(F16, F16, F16),
    Types(F16, F16, F32),
    Types(F16, F32, F32),
    Types(BF16, BF16, F32),
    Types(BF16, F32, F32),
    Types(F32, F32, F32),
    Types(F64, F64, F64),
    Types(I8, I32, I32),
    Types(C32, C32, C32),
    Types(C64, C64, C64),
];

/// A matrix as a call gives it: its pointer, leading dimension and stride.
#[derive(Clone, Copy)]
pub struct Given(pub Pointer, pub i64, pub i64);

/// The arguments of `D = alpha·op(A)·op(B) + beta·C`.
pub struct Gemm {
    pub transposes: [Transpose; 2],
    pub sizes: [i64; 3],
    pub alpha: Pointer,
    pub beta: Pointer,
    pub a: Given,
    pub b: Given,
    pub c: Given,
    pub d: Given,
}

pub fn gemm(
    request: Request,
    trans_a: Transpose,
    trans_b: Transpose,
    m: i64,
    n: i64,
    k: i64,
    alpha: Pointer,
    a: Pointer,
    lda: i64,
    stride_a: i64,
    b: Pointer,
    ldb: i64,
    stride_b: i64,
    beta: Pointer,
    c: Pointer,
    ldc: i64,
    stride_c: i64,
    element: Type,
) -> Result {
    let call = request.open()?;
    let gemm = Gemm {
        transposes: [trans_a, trans_b],
        sizes: [m, n, k],
        alpha,
        beta,
        a: Given(a, lda, stride_a),
        b: Given(b, ldb, stride_b),
        c: Given(c, ldc, stride_c),
        d: Given(c, ldc, stride_c),
    };
    let [alpha, beta] = gemm.scalars(&call, element)?;
    if !gemm.has_work(&call)? {
        return Ok(());
    }
    let (alpha, beta) = alpha.zip(beta).ok_or(Error::InvalidPointer)?;
    if alpha == ZERO && beta == ONE {
        return Ok(());
    }
    ensure(
        c.is_given() && gemm.has_factors(alpha),
        Error::InvalidPointer,
    )?;
    gemm.enqueue(&call, Types(element, element, element), alpha, beta)
}

impl Gemm {
    /// The `Ex` form. `types` is `None` for a mix that AMD's library does not have.
    pub fn mixed(
        &self,
        call: &Call,
        compute: Type,
        types: Option<Types>,
        has_one_output_type: bool,
    ) -> Result {
        let [alpha, beta] = self.scalars(call, compute)?;
        if !self.has_work(call)? {
            return Ok(());
        }
        let (alpha, beta) = alpha.zip(beta).ok_or(Error::InvalidPointer)?;
        let (Given(c, ldc, stride_c), Given(d, ldd, stride_d)) = (self.c, self.d);
        let has_c = c.is_given() || beta == ZERO;
        ensure(
            d.is_given() && has_c && self.has_factors(alpha),
            Error::InvalidPointer,
        )?;
        if c == d {
            ensure(ldc == ldd, Error::InvalidSize)?;
            ensure(has_one_output_type, Error::InvalidValue)?;
            ensure(stride_c == stride_d, Error::InvalidSize)?;
        }
        let types @ Types(input, output, _) = types.ok_or(Error::NotImplemented)?;
        let is_aligned = |(matrix, element): (Given, Type)| match call.form {
            Form::Pointers => matrix.0.address().is_multiple_of(size_of::<Pointer>()),
            _ => matrix.0.address().is_multiple_of(element.size()),
        };
        let matrices = [
            (self.a, input),
            (self.b, input),
            (self.c, output),
            (self.d, output),
        ];
        ensure(matrices.into_iter().all(is_aligned), Error::InvalidSize)?;
        self.enqueue(call, types, alpha, beta)
    }

    /// Like AMD's library, this waits for scalars that are on the device, before any other check.
    fn scalars(&self, call: &Call, compute: Type) -> Result<[Option<Complex64>; 2]> {
        let alpha = match self.sizes {
            [_, _, 0] => Some(ZERO),
            _ => call.fetch("alpha", compute, self.alpha)?,
        };
        Ok([alpha, call.fetch("beta", compute, self.beta)?])
    }

    /// The rows and columns of `A`, `B`, `C` and `D` in memory.
    fn shapes(&self) -> Result<[[i64; 2]; 4]> {
        let ([trans_a, trans_b], [m, n, k]) = (self.transposes, self.sizes);
        Ok([trans_a.stored(m, k)?, trans_b.stored(k, n)?, [m, n], [m, n]])
    }

    /// Checks the transposes and the sizes.
    fn has_work(&self, call: &Call) -> Result<bool> {
        let (shapes, [m, n, k]) = (self.shapes()?, self.sizes);
        let mut matrices = [self.a, self.b, self.c, self.d].into_iter().zip(shapes);
        let fits = matrices.all(|(Given(_, leading, _), [rows, _])| leading >= rows);
        ensure(
            m.min(n).min(k).min(call.count) >= 0 && fits,
            Error::InvalidSize,
        )?;
        Ok(m.min(n).min(call.count) > 0)
    }

    fn has_factors(&self, alpha: Complex64) -> bool {
        alpha == ZERO || (self.a.0.is_given() && self.b.0.is_given())
    }

    fn enqueue(&self, call: &Call, types: Types, alpha: Complex64, beta: Complex64) -> Result {
        let (Types(input, output, compute), [a, b, c, d]) = (types, self.shapes()?);
        let operand = |name, element, Given(start, leading, stride), shape| {
            call.matrix(name, element, (start, stride), shape, leading)
        };
        let name_of_d = if self.c.0 == self.d.0 { "C" } else { "D" };
        let product = Product {
            alpha: Scalar::Known(alpha),
            beta: Scalar::Known(beta),
            factors: [
                (self.transposes[0], operand("A", input, self.a, a)),
                (self.transposes[1], operand("B", input, self.b, b)),
            ],
            c: operand("C", output, self.c, c),
            d: operand(name_of_d, output, self.d, d),
            compute,
        };
        call.enqueue(move |routine| product.run(routine))
    }
}
