//! Solves a linear system with rocSOLVER, multiplies by a sparse matrix with rocSPARSE and applies an
//! activation with MIOpen, and checks each against the host's numbers. Needs an AMD GPU.
//!
//!     cargo run --example numerics --features rocsolver,rocsparse,miopen

use std::error::Error;
use std::process::ExitCode;
use std::ptr::null_mut;

use amdhip_sys::{miopen::*, rocsolver::*, rocsparse::*, *};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match solve().and_then(|()| multiply()).and_then(|()| activate()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn solve() -> Result {
    // The first call would load it too, but this says why if it cannot.
    rocsolver::load()?;
    // The matrix is stored column by column. It starts with a zero, so rows must be exchanged.
    let matrix: [f32; 9] = [0.0, 4.0, 1.0, 2.0, 1.0, 3.0, 1.0, 2.0, 5.0];
    let x: [f32; 3] = [1.0, -2.0, 3.0];
    let b = [0, 1, 2].map(|row| (0..3).map(|k| matrix[row + 3 * k] * x[k]).sum::<f32>());
    let (a, b) = (Buffer::new(matrix)?, Buffer::new(b)?);
    let (pivots, singular_at) = (Buffer::new([0; 3])?, Buffer::new([0])?);
    let (mut handle, as_it_is) = (null_mut(), rocblas_operation_none);
    // SAFETY: each buffer has the size that a system of three equations needs.
    unsafe {
        rocblas_create_handle(&mut handle).ok()?;
        rocsolver_sgetrf(handle, 3, 3, a.0, 3, pivots.0, singular_at.0).ok()?;
        rocsolver_sgetrs(handle, as_it_is, 3, 1, a.0, 3, pivots.0, b.0, 3).ok()?;
        check("the LU solve", b.read()?, x)?;
        Ok(rocblas_destroy_handle(handle).ok()?)
    }
}

fn multiply() -> Result {
    rocsparse::load()?;
    // A 3 × 4 matrix in compressed rows.
    let (starts, columns) = ([0, 2, 3, 5], [0, 3, 1, 0, 2]);
    let (values, x) = ([1.0, 2.0, 3.0, 4.0, 5.0], [1.0, -2.0, 3.0, 0.5]);
    let expected = [0, 1, 2].map(|row| {
        let entries = starts[row] as usize..starts[row + 1] as usize;
        entries.map(|at| values[at] * x[columns[at] as usize]).sum()
    });
    let (starts, columns) = (Buffer::new(starts)?, Buffer::new(columns)?);
    let (values, x) = (Buffer::new(values)?, Buffer::new(x)?);
    let y = Buffer::new([0.0; 3])?;
    let (mut handle, mut descriptor) = (null_mut(), null_mut());
    // SAFETY: the buffers have the sizes that the call is given.
    unsafe {
        rocsparse_create_handle(&mut handle).ok()?;
        rocsparse_create_mat_descr(&mut descriptor).ok()?;
        #[rustfmt::skip]
        rocsparse_scsrmv(
            handle, rocsparse_operation_none, 3, 4, 5, &1.0, descriptor,
            values.0, starts.0, columns.0, null_mut(), x.0, &0.0, y.0,
        ).ok()?;
        check("the sparse product", y.read()?, expected)?;
        rocsparse_destroy_mat_descr(descriptor).ok()?;
        Ok(rocsparse_destroy_handle(handle).ok()?)
    }
}

fn activate() -> Result {
    miopen::load()?;
    let x: [f32; 4] = [-2.0, -0.5, 0.0, 3.0];
    let expected = x.map(|x| 1.0 / (1.0 + (-x).exp()));
    let (x, y) = (Buffer::new(x)?, Buffer::new([0.0; 4])?);
    let (mut handle, mut shape, mut activation) = (null_mut(), null_mut(), null_mut());
    let (one, zero): (*const f32, *const f32) = (&1.0, &0.0);
    // SAFETY: both buffers have the shape's four elements.
    unsafe {
        miopenCreate(&mut handle).ok()?;
        miopenCreateTensorDescriptor(&mut shape).ok()?;
        miopenSet4dTensorDescriptor(shape, miopenFloat, 1, 1, 2, 2).ok()?;
        miopenCreateActivationDescriptor(&mut activation).ok()?;
        miopenSetActivationDescriptor(activation, miopenActivationLOGISTIC, 0.0, 0.0, 0.0).ok()?;
        #[rustfmt::skip]
        miopenActivationForward(
            handle, activation, one.cast(), shape, x.0.cast(), zero.cast(), shape, y.0.cast(),
        ).ok()?;
        hipDeviceSynchronize().ok()?;
        check("the activation", y.read()?, expected)?;
        miopenDestroyActivationDescriptor(activation).ok()?;
        miopenDestroyTensorDescriptor(shape).ok()?;
        Ok(miopenDestroy(handle).ok()?)
    }
}

fn check<const N: usize>(what: &str, found: [f32; N], expected: [f32; N]) -> Result {
    if !(0..N).all(|at| (found[at] - expected[at]).abs() < 1e-5) {
        return Err(format!("{what} gave {found:?}, not {expected:?}").into());
    }
    println!("ok: {what} gave {found:?}");
    Ok(())
}

/// `N` numbers in device memory.
struct Buffer<T, const N: usize>(*mut T);

impl<T: Copy + Default, const N: usize> Buffer<T, N> {
    fn new(numbers: [T; N]) -> Result<Self> {
        let (mut buffer, bytes) = (Self(null_mut()), size_of_val(&numbers));
        // SAFETY: the new buffer and the array both hold `bytes` bytes.
        unsafe {
            hipMalloc((&raw mut buffer.0).cast(), bytes).ok()?;
            hipMemcpyHtoD(buffer.0.cast(), numbers.as_ptr().cast(), bytes).ok()?;
        }
        Ok(buffer)
    }

    fn read(&self) -> Result<[T; N]> {
        let mut numbers = [T::default(); N];
        let bytes = size_of_val(&numbers);
        // SAFETY: as in `new`.
        unsafe { hipMemcpyDtoH(numbers.as_mut_ptr().cast(), self.0.cast(), bytes) }.ok()?;
        Ok(numbers)
    }
}

impl<T, const N: usize> Drop for Buffer<T, N> {
    fn drop(&mut self) {
        // SAFETY: the buffer is ours, and `hipFree` waits for the work that uses it.
        let _ = unsafe { hipFree(self.0.cast()) };
    }
}
