//! Each routine in every form, with random shapes, transposes, padding and batches, against plain
//! loops. The numbers are small integers, so the results are exact in any order of additions.

use amdhip_sys::hipDeviceSynchronize;
use fastrand::Rng;
use num_complex::Complex64;

use crate::call::*;
use crate::common::{Buffer, init};
use crate::data::Type::{self, *};
use crate::data::{Batch, Uploaded};

const ZERO: Complex64 = Complex64::ZERO;

/// One call, as it is being made up.
struct Case {
    seed: u64,
    random: Rng,
    function: Function,
    arguments: Arguments,
    count: usize,
    has_device_scalars: bool,
    /// The memory that the arguments point to.
    kept: Vec<(Vec<u8>, Buffer<u8>)>,
    inputs: Vec<Uploaded>,
}

/// Gives each seed one of the routines, in turn, and one of its twelve entry points.
fn for_each_case<T: Copy>(routines: &[(&'static str, T)], test: impl Fn(&mut Case, T)) {
    let _device = init();
    let handle = Handle::new();
    for seed in support::random::seeds(0..36 * routines.len() as u64) {
        let (stem, types) = routines[seed as usize % routines.len()];
        let (turn, mut random) = (seed as usize / routines.len(), Rng::with_seed(seed));
        let function = Function {
            stem,
            form: FORMS[turn % 3],
            library: LIBRARIES[turn / 3 % 2],
            is_wide: turn / 6 % 2 == 1,
        };
        let count = if function.form == Form::Single {
            1
        } else {
            random.usize(1..=3)
        };
        let has_device_scalars = random.bool();
        handle.use_device_scalars(has_device_scalars);
        let arguments = Arguments {
            handle: handle.0 as i64,
            count: count as i64,
            ..Arguments::default()
        };
        let mut case = Case {
            seed,
            random,
            function,
            arguments,
            count,
            has_device_scalars,
            kept: Vec::new(),
            inputs: Vec::new(),
        };
        test(&mut case, types);
    }
}

fn small(random: &mut Rng, element: Type) -> Complex64 {
    let [real, imaginary] = [(); 2].map(|()| f64::from(random.i8(-2..=2)));
    Complex64::new(real, if element.is_complex() { imaginary } else { 0.0 })
}

/// An element of `op(A)`.
fn applied(a: &Batch, transpose: i64, [member, row, column]: [usize; 3]) -> Complex64 {
    match transpose {
        NONE => a.at([member, row, column]),
        TRANSPOSE => a.at([member, column, row]),
        _ => a.at([member, column, row]).conj(),
    }
}

/// A term whose operands are not read if its scalar is zero.
fn times(scalar: Complex64, value: Complex64) -> Complex64 {
    if scalar == ZERO { ZERO } else { scalar * value }
}

impl Case {
    fn choose(&mut self, options: &[i64]) -> i64 {
        options[self.random.usize(..options.len())]
    }

    fn transpose(&mut self) -> i64 {
        self.choose(&[NONE, TRANSPOSE, CONJUGATE])
    }

    /// Puts numbers where the pointer mode wants them.
    fn place(&mut self, element: Type, values: &[Complex64]) -> i64 {
        let bytes = Vec::from_iter(values.iter().flat_map(|it| element.encode(*it)));
        self.kept.push((bytes, element.upload(values)));
        let (host, device) = self.kept.last_mut().unwrap();
        if self.has_device_scalars {
            device.ptr() as i64
        } else {
            host.as_mut_ptr() as i64
        }
    }

    fn scalar(&mut self, element: Type) -> (Complex64, i64) {
        let value = match self.random.u8(..4) {
            0 => f64::from(self.random.u8(..2)).into(),
            _ => small(&mut self.random, element),
        };
        (value, self.place(element, &[value]))
    }

    /// A matrix with these sides after `transpose`. It holds poison unless it is read.
    fn matrix(
        &mut self,
        element: Type,
        transpose: i64,
        [rows, columns]: [usize; 2],
        is_read: bool,
    ) -> Batch {
        let sides = if transpose == NONE {
            [rows, columns]
        } else {
            [columns, rows]
        };
        let (ld, gap) = (
            sides[0].max(1) + self.random.usize(..3),
            self.random.usize(..3),
        );
        let batch = Batch::new(element, sides, ld as i64, false, gap, self.count);
        self.filled(batch, is_read)
    }

    fn vector(&mut self, element: Type, length: usize, increments: &[i64], is_read: bool) -> Batch {
        let (increment, gap) = (self.choose(increments), self.random.usize(..3));
        let batch = Batch::new(element, [length, 1], increment, true, gap, self.count);
        self.filled(batch, is_read)
    }

    fn filled(&mut self, mut batch: Batch, is_read: bool) -> Batch {
        let element = batch.element;
        if is_read {
            batch.fill(|_| small(&mut self.random, element));
        }
        batch
    }

    fn input(&mut self, batch: &Batch) -> Operand {
        self.inputs.push(batch.upload(self.function.form));
        self.inputs.last().unwrap().operand
    }

    fn call(&self) {
        assert_eq!(
            self.function.call(&self.arguments),
            0,
            "{}",
            self.describe()
        );
        ok!(hipDeviceSynchronize());
    }

    fn describe(&self) -> String {
        format!(
            "seed {}: {:?} {:?}",
            self.seed, self.function, self.arguments
        )
    }

    /// Compares all of an output's memory, so its gaps must still hold poison.
    fn compare(&self, found: &[Complex64], expected: &[Complex64]) {
        let agree = |(found, expected): (&Complex64, &Complex64)| {
            (found - expected).norm() < 1e-3 || (found.is_nan() && expected.is_nan())
        };
        let case = self.describe();
        assert!(
            found.iter().zip(expected).all(agree),
            "{case}\n{found:?}\n{expected:?}"
        );
    }

    /// Makes the call, after which `output` must hold what `value` gives.
    fn expect(
        &self,
        mut output: Batch,
        uploaded: &Uploaded,
        value: impl Fn(&Batch, [usize; 3]) -> Complex64,
    ) {
        self.call();
        let before = output.clone();
        output.fill(|place| value(&before, place));
        self.compare(&output.element.download(&uploaded.buffer), &output.values);
    }

    /// Makes the call of a reduction.
    fn expect_results(&mut self, element: Type, value: impl Fn(usize) -> Complex64) {
        self.arguments.d.start = self.place(element, &vec![element.poison(); self.count]);
        self.call();
        let (host, device) = self.kept.last().unwrap();
        let bytes = if self.has_device_scalars {
            &device.read()
        } else {
            host
        };
        let found = Vec::from_iter(bytes.chunks(element.size()).map(|it| element.decode(it)));
        self.compare(&found, &Vec::from_iter((0..self.count).map(value)));
    }
}

const ANY: &[i64] = &[1, 1, 3, -1, -2];
const POSITIVE: &[i64] = &[1, 1, 3];

fn gemm(case: &mut Case, types @ [input, output, compute]: [Type; 3]) {
    // A bfloat16 holds the integers up to 256.
    let largest = if output == BF16 || case.random.u8(..8) > 0 {
        12
    } else {
        40
    };
    let [m, n, k] = [(); 3].map(|()| case.random.usize(..=largest));
    let (trans_a, trans_b) = (case.transpose(), case.transpose());
    let ((alpha, alpha_at), (beta, beta_at)) = (case.scalar(compute), case.scalar(compute));
    let a = case.matrix(input, trans_a, [m, k], alpha != ZERO);
    let b = case.matrix(input, trans_b, [k, n], alpha != ZERO);
    let c = case.matrix(output, NONE, [m, n], beta != ZERO);
    let Function {
        stem,
        library,
        form,
        ..
    } = case.function;
    let has_d = stem.contains("_ex") && library == Library::Rocblas && case.random.bool();
    let d = if has_d {
        case.matrix(output, NONE, [m, n], false)
    } else {
        c.clone()
    };
    let uploaded = d.upload(form);
    case.arguments = Arguments {
        trans_a,
        trans_b,
        m: m as i64,
        n: n as i64,
        k: k as i64,
        alpha: alpha_at,
        beta: beta_at,
        a: case.input(&a),
        b: case.input(&b),
        c: if has_d {
            case.input(&c)
        } else {
            uploaded.operand
        },
        d: uploaded.operand,
        ..case.arguments
    };
    case.arguments.set_types(library, types);
    case.expect(d, &uploaded, |_, [member, row, column]| {
        let term =
            |l| applied(&a, trans_a, [member, row, l]) * applied(&b, trans_b, [member, l, column]);
        times(alpha, (0..k).map(term).sum()) + times(beta, c.at([member, row, column]))
    });
}

#[test]
fn gemm_agrees_with_a_triple_loop() {
    let routines = [
        ("hgemm", F16),
        ("sgemm", F32),
        ("dgemm", F64),
        ("cgemm", C32),
        ("zgemm", C64),
    ];
    for_each_case(&routines, |case, element| gemm(case, [element; 3]));
}

#[test]
fn gemm_of_mixed_types_agrees_with_a_triple_loop() {
    let mixed = [
        [F16, F16, F32],
        [F16, F32, F32],
        [BF16, BF16, F32],
        [BF16, F32, F32],
        [I8, I32, I32],
    ];
    let uniform = [F16, F32, F64, C32, C64].map(|element| [element; 3]);
    let all = mixed
        .into_iter()
        .chain(uniform)
        .map(|types| ("gemm_ex", types));
    for_each_case(
        &Vec::from_iter(all.chain([("gemm_ex_with_flags", mixed[1])])),
        gemm,
    );
}

#[test]
fn gemv_agrees_with_a_double_loop() {
    let routines = [
        ("sgemv", F32),
        ("dgemv", F64),
        ("cgemv", C32),
        ("zgemv", C64),
    ];
    for_each_case(&routines, |case, element| {
        let (lengths @ [rows, columns], trans_a) =
            ([(); 2].map(|()| case.random.usize(1..20)), case.transpose());
        let ((alpha, alpha_at), (beta, beta_at)) = (case.scalar(element), case.scalar(element));
        let a = case.matrix(element, trans_a, lengths, alpha != ZERO);
        let x = case.vector(element, columns, ANY, alpha != ZERO);
        let y = case.vector(element, rows, ANY, beta != ZERO);
        let uploaded = y.upload(case.function.form);
        case.arguments = Arguments {
            trans_a,
            m: a.sides[0] as i64,
            n: a.sides[1] as i64,
            alpha: alpha_at,
            beta: beta_at,
            a: case.input(&a),
            b: case.input(&x),
            c: uploaded.operand,
            ..case.arguments
        };
        case.expect(y, &uploaded, |y, place @ [member, row, _]| {
            let term = |l| applied(&a, trans_a, [member, row, l]) * x.at([member, l, 0]);
            times(alpha, (0..columns).map(term).sum()) + times(beta, y.at(place))
        });
    });
}

#[test]
fn trsm_undoes_a_product_and_reads_only_its_triangle() {
    let routines = [
        ("strsm", F32),
        ("dtrsm", F64),
        ("ctrsm", C32),
        ("ztrsm", C64),
    ];
    for_each_case(&routines, |case, element| {
        let sides @ [m, n] = [(); 2].map(|()| case.random.usize(1..7));
        let (side, fill) = (case.choose(&[LEFT, RIGHT]), case.choose(&[UPPER, LOWER]));
        let (trans_a, diagonal) = (case.transpose(), case.choose(&[NON_UNIT, UNIT]));
        let order = if side == LEFT { m } else { n };
        let mut a = case.matrix(element, NONE, [order; 2], true);
        let (mut whole, numbers) = (a.clone(), a.clone());
        let is_outside = |row, column| row != column && (row < column) == (fill == LOWER);
        whole.fill(|place @ [_, row, column]| match numbers.at(place) {
            _ if is_outside(row, column) => ZERO,
            value if row == column && (diagonal == UNIT || value == ZERO) => Complex64::ONE,
            value => value,
        });
        a.fill(|place @ [_, row, column]| {
            let is_unused = is_outside(row, column) || (row == column && diagonal == UNIT);
            if is_unused {
                element.poison()
            } else {
                whole.at(place)
            }
        });
        let (x, (alpha, alpha_at)) = (
            case.matrix(element, NONE, sides, true),
            case.scalar(element),
        );
        let mut b = x.clone();
        b.fill(|[member, row, column]| {
            let term = |l| match side {
                LEFT => applied(&whole, trans_a, [member, row, l]) * x.at([member, l, column]),
                _ => x.at([member, row, l]) * applied(&whole, trans_a, [member, l, column]),
            };
            (0..order).map(term).sum()
        });
        let uploaded = b.upload(case.function.form);
        case.arguments = Arguments {
            side,
            fill,
            trans_a,
            diagonal,
            m: m as i64,
            n: n as i64,
            alpha: alpha_at,
            a: case.input(&a),
            c: uploaded.operand,
            ..case.arguments
        };
        case.expect(b, &uploaded, |_, place| alpha * x.at(place));
    });
}

#[test]
fn axpy_adds_a_multiple() {
    let routines = [
        ("haxpy", F16),
        ("saxpy", F32),
        ("daxpy", F64),
        ("caxpy", C32),
        ("zaxpy", C64),
    ];
    for_each_case(&routines, |case, element| {
        let (n, (alpha, alpha_at)) = (case.random.usize(..40), case.scalar(element));
        let (x, y) = (
            case.vector(element, n, ANY, true),
            case.vector(element, n, ANY, true),
        );
        let uploaded = y.upload(case.function.form);
        (case.arguments.n, case.arguments.alpha) = (n as i64, alpha_at);
        (case.arguments.b, case.arguments.c) = (case.input(&x), uploaded.operand);
        case.expect(y, &uploaded, |y, place| alpha * x.at(place) + y.at(place));
    });
}

#[test]
fn scal_multiplies() {
    let uniform = [
        ("sscal", [F32; 2]),
        ("dscal", [F64; 2]),
        ("cscal", [C32; 2]),
        ("zscal", [C64; 2]),
    ];
    let routines = [
        &uniform[..],
        &[("csscal", [C32, F32]), ("zdscal", [C64, F64])],
    ]
    .concat();
    for_each_case(&routines, |case, [element, of_alpha]| {
        let (n, (alpha, alpha_at)) = (case.random.usize(..40), case.scalar(of_alpha));
        let x = case.vector(element, n, POSITIVE, true);
        let uploaded = x.upload(case.function.form);
        (case.arguments.n, case.arguments.alpha, case.arguments.c) =
            (n as i64, alpha_at, uploaded.operand);
        case.expect(x, &uploaded, |x, place| alpha * x.at(place));
    });
}

#[test]
fn dot_sums_products() {
    let real = [("hdot", F16), ("bfdot", BF16), ("sdot", F32), ("ddot", F64)];
    let complex = [
        ("cdotu", C32),
        ("zdotu", C64),
        ("cdotc", C32),
        ("zdotc", C64),
    ];
    for_each_case(&[real, complex].concat(), |case, element| {
        let n = case.random.usize(..40);
        let (x, y) = (
            case.vector(element, n, &[1, 1, 0, -2], true),
            case.vector(element, n, ANY, true),
        );
        (case.arguments.n, case.arguments.b, case.arguments.c) =
            (n as i64, case.input(&x), case.input(&y));
        let transpose = if case.function.stem.ends_with('c') {
            CONJUGATE
        } else {
            TRANSPOSE
        };
        case.expect_results(element, |member| {
            (0..n)
                .map(|l| applied(&x, transpose, [member, 0, l]) * y.at([member, l, 0]))
                .sum()
        });
    });
}

#[test]
fn nrm2_is_the_euclidean_length() {
    let routines = [
        ("snrm2", [F32; 2]),
        ("dnrm2", [F64; 2]),
        ("scnrm2", [C32, F32]),
        ("dznrm2", [C64, F64]),
    ];
    for_each_case(&routines, |case, [element, real]| {
        let n = case.random.usize(..40);
        let x = case.vector(element, n, POSITIVE, true);
        (case.arguments.n, case.arguments.b) = (n as i64, case.input(&x));
        case.expect_results(real, |member| {
            (0..n)
                .map(|l| x.at([member, l, 0]).norm_sqr())
                .sum::<f64>()
                .sqrt()
                .into()
        });
    });
}
