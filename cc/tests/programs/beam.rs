//! Calls mwa_hyperbeam's two files. For each direction in its arguments, as `AZIMUTH,ZENITH_ANGLE`,
//! it prints the analytic beam's Jones matrix, with the delays 0, 1, 2, 3 in each row of dipoles.

use std::ffi::{CStr, c_char, c_void};
use std::{hint, ptr};

use amdhip_sys::*;

unsafe extern "C" {
    fn gpu_fee_calc_jones();
    fn gpu_analytic_calc_jones(
        kind: u32,
        dipole_height: f64,
        azimuths: *const c_void,
        zenith_angles: *const c_void,
        directions: i32,
        frequencies: *const c_void,
        frequency_count: i32,
        delays: *const c_void,
        gains: *const c_void,
        tiles: i32,
        latitude: f64,
        is_normalised: u8,
        dipoles_per_row: u8,
        results: *mut c_void,
    ) -> *const c_char;
}

fn upload<T>(values: &[T]) -> Result<*mut c_void, hipError_t> {
    let (mut buffer, bytes) = (ptr::null_mut(), size_of_val(values));
    // SAFETY: the buffer is as large as `values`.
    unsafe {
        hipMalloc(&mut buffer, bytes).ok()?;
        hipMemcpy(buffer, values.as_ptr().cast(), bytes, hipMemcpyHostToDevice).ok()?;
    }
    Ok(buffer)
}

fn jones(azimuth: f64, zenith_angle: f64) -> Result<[f64; 8], hipError_t> {
    let metres_per_step = 435e-12 * 299_792_458.0;
    let delays: Vec<f64> = (0..16)
        .map(|i| f64::from(i % 4) * metres_per_step)
        .collect();
    let (azimuth, zenith_angle) = (upload(&[azimuth])?, upload(&[zenith_angle])?);
    let (hertz, delays, gains) = (
        upload(&[180_000_000])?,
        upload(&delays)?,
        upload(&[1.0; 16])?,
    );
    let mut jones = [0.0; 8];
    let out = upload(&jones)?;
    // SAFETY: the buffers are those of one direction, one frequency and one tile.
    unsafe {
        let error = gpu_analytic_calc_jones(
            0,
            0.278,
            azimuth,
            zenith_angle,
            1,
            hertz,
            1,
            delays,
            gains,
            1,
            -0.466,
            1,
            4,
            out,
        );
        assert!(error.is_null(), "{:?}", CStr::from_ptr(error));
        hipMemcpy(jones.as_mut_ptr().cast(), out, 64, hipMemcpyDeviceToHost).ok()?;
    }
    Ok(jones)
}

fn main() {
    #[cfg(feature = "amdhip-cpu")]
    amdhip_cpu::install().unwrap();
    hint::black_box(gpu_fee_calc_jones as *const ());
    for direction in std::env::args().skip(1) {
        let (azimuth, zenith_angle) = direction.split_once(',').unwrap();
        match jones(azimuth.parse().unwrap(), zenith_angle.parse().unwrap()) {
            Ok(jones) => println!("{}", jones.map(|part| part.to_string()).join(" ")),
            Err(status) => println!("{status:?}"),
        }
    }
}
