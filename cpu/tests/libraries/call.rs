//! Calls any form of any routine, in either library, with one set of arguments.

use std::mem;

use amdhip_sys::hipblas::*;
use amdhip_sys::rocblas::*;

use crate::data::Type;

/// Each argument as an integer. The routines on vectors take `b` and `c` for `x` and `y`, with
/// their leading dimensions as increments, and `d` for a result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arguments {
    pub handle: i64,
    pub side: i64,
    pub fill: i64,
    pub diagonal: i64,
    pub trans_a: i64,
    pub trans_b: i64,
    pub m: i64,
    pub n: i64,
    pub k: i64,
    pub alpha: i64,
    pub beta: i64,
    pub a: Operand,
    pub b: Operand,
    pub c: Operand,
    pub d: Operand,
    pub count: i64,
    pub compute: i64,
    pub algorithm: i64,
    pub flags: i64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Operand {
    pub start: i64,
    pub datatype: i64,
    pub ld: i64,
    pub stride: i64,
}

pub const NONE: i64 = 111;
pub const TRANSPOSE: i64 = 112;
pub const CONJUGATE: i64 = 113;
pub const UPPER: i64 = 121;
pub const LOWER: i64 = 122;
pub const NON_UNIT: i64 = 131;
pub const UNIT: i64 = 132;
pub const LEFT: i64 = 141;
pub const RIGHT: i64 = 142;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Library {
    Rocblas,
    Hipblas,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Single,
    Pointers,
    Strided,
}

pub const LIBRARIES: [Library; 2] = [Library::Rocblas, Library::Hipblas];
pub const FORMS: [Form; 3] = [Form::Single, Form::Pointers, Form::Strided];

/// A handle, which serves both libraries.
pub struct Handle(pub rocblas_handle);

impl Handle {
    pub fn new() -> Self {
        Self(get!(|out| rocblas_create_handle(out)))
    }

    pub fn use_device_scalars(&self, is_on: bool) {
        ok!(rocblas_set_pointer_mode(
            self.0,
            rocblas_pointer_mode(is_on.into())
        ));
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let _ = status!(rocblas_destroy_handle(self.0));
    }
}

impl Arguments {
    /// Sets what the `Ex` forms take besides: the types of the inputs, the outputs and the sums.
    pub fn set_types(&mut self, library: Library, [input, output, compute]: [Type; 3]) {
        [self.a.datatype, self.b.datatype] = [input.number(library); 2];
        [self.c.datatype, self.d.datatype] = [output.number(library); 2];
        (self.compute, self.algorithm) = match library {
            Library::Rocblas => (compute.number(library), 0),
            Library::Hipblas => (compute.precision().0.into(), HIPBLAS_GEMM_DEFAULT.0.into()),
        };
    }
}

/// The integer, enum or pointer that a parameter wants.
fn parameter<T>(value: i64) -> T {
    // SAFETY: any bits are valid for those, and the low bytes come first on the tested targets.
    unsafe { mem::transmute_copy(&value) }
}

type Forms = [[fn(&Arguments) -> u32; 2]; 3];

/// The forms of a routine, each with both widths. It takes the name in parts, between which the two
/// batched forms have their own. Each group of fields is followed by its operand's stride.
macro_rules! forms {
    (
        ($($stem:tt)*) $batched:ident $strided:ident ($($suffix:tt)*),
        |$it:ident| $([$($field:expr),*] $of:ident)*; $($last:expr),*
    ) => {
        [
            forms!(@widths ($($stem)* $($suffix)*) $it; $($($field,)*)* $($last,)*),
            forms!(@widths ($($stem)* $batched $($suffix)*) $it; $($($field,)*)* $it.count, $($last,)*),
            forms!(@widths ($($stem)* $strided $($suffix)*) $it; $($($field,)* $it.$of.stride,)* $it.count, $($last,)*),
        ]
    };
    (@widths ($($part:tt)*) $it:ident; $($field:expr,)*) => {
        [
            |$it| status!(pastey::paste!([<$($part)*>])(parameter($it.handle), $(parameter($field)),*)).0,
            |$it| status!(pastey::paste!([<$($part)* _64>])(parameter($it.handle), $(parameter($field)),*)).0,
        ]
    };
}

/// Finds the forms of a routine that both libraries declare alike.
macro_rules! routines {
    ($wanted:expr, $library:expr; $($($stem:ident)* => { $($fields:tt)* })*) => {
        $(routines!(@each $wanted, $library; $($stem)* => { $($fields)* });)*
    };
    (@each $wanted:expr, $library:expr; $($stem:ident)* => $fields:tt) => {
        $(routines!(@one $wanted, $library; $stem $fields);)*
    };
    (@one $wanted:expr, $library:expr; $stem:ident { $($fields:tt)* }) => {
        match ($wanted, $library) {
            (stringify!($stem), Library::Rocblas) => {
                return forms!((rocblas_ $stem) _batched _strided_batched (), $($fields)*);
            }
            (stringify!($stem), Library::Hipblas) => {
                return forms!((hipblas $stem:camel) Batched StridedBatched (), $($fields)*);
            }
            _ => {}
        }
    };
}

fn forms(stem: &str, library: Library) -> Forms {
    routines! {
        stem, library;
        hgemm sgemm dgemm cgemm zgemm => {
            |it| [it.trans_a, it.trans_b, it.m, it.n, it.k, it.alpha, it.a.start, it.a.ld] a
                [it.b.start, it.b.ld] b [it.beta, it.c.start, it.c.ld] c;
        }
        sgemv dgemv cgemv zgemv => {
            |it| [it.trans_a, it.m, it.n, it.alpha, it.a.start, it.a.ld] a
                [it.b.start, it.b.ld] b [it.beta, it.c.start, it.c.ld] c;
        }
        strsm dtrsm ctrsm ztrsm => {
            |it| [it.side, it.fill, it.trans_a, it.diagonal, it.m, it.n, it.alpha, it.a.start, it.a.ld] a
                [it.c.start, it.c.ld] c;
        }
        haxpy saxpy daxpy caxpy zaxpy => { |it| [it.n, it.alpha, it.b.start, it.b.ld] b [it.c.start, it.c.ld] c; }
        sscal dscal cscal zscal csscal zdscal => { |it| [it.n, it.alpha, it.c.start, it.c.ld] c; }
        hdot bfdot sdot ddot cdotu zdotu cdotc zdotc => {
            |it| [it.n, it.b.start, it.b.ld] b [it.c.start, it.c.ld] c; it.d.start
        }
        snrm2 dnrm2 scnrm2 dznrm2 => { |it| [it.n, it.b.start, it.b.ld] b; it.d.start }
    }
    macro_rules! gemm_ex {
        ($name:tt $batched:ident $strided:ident $suffix:tt, |$it:ident| $($rest:tt)*) => {
            forms!($name $batched $strided $suffix, |$it|
                [$it.trans_a, $it.trans_b, $it.m, $it.n, $it.k, $it.alpha, $it.a.start, $it.a.datatype, $it.a.ld] a
                [$it.b.start, $it.b.datatype, $it.b.ld] b
                [$it.beta, $it.c.start, $it.c.datatype, $it.c.ld] c $($rest)*)
        };
    }
    match (stem, library) {
        ("gemm_ex" | "gemm_ex_with_flags", Library::Rocblas) => {
            gemm_ex!((rocblas_gemm) _batched _strided_batched (_ex),
                |it| [it.d.start, it.d.datatype, it.d.ld] d; it.compute, it.algorithm, 0, it.flags)
        }
        ("gemm_ex", Library::Hipblas) => {
            gemm_ex!((hipblasGemm) Batched StridedBatched (Ex), |it|; it.compute, it.algorithm)
        }
        ("gemm_ex_with_flags", Library::Hipblas) => {
            gemm_ex!((hipblasGemm) Batched StridedBatched (ExWithFlags), |it|; it.compute, it.algorithm, it.flags)
        }
        _ => panic!("no routine {stem}"),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub stem: &'static str,
    pub library: Library,
    pub form: Form,
    pub is_wide: bool,
}

impl Function {
    /// Returns the number of its library's status.
    pub fn call(self, arguments: &Arguments) -> u32 {
        forms(self.stem, self.library)[self.form as usize][usize::from(self.is_wide)](arguments)
    }
}
