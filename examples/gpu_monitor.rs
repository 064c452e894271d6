//! Lists the AMD GPUs with their memory and temperature, through AMD SMI. It needs no HIP runtime.
//!
//!     cargo run --example gpu_monitor --features amdsmi

use std::error::Error;
use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::null_mut;

use amdhip_sys::amdsmi::*;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    // The first call would load it too, but this says why if it cannot.
    load()?;
    // SAFETY: `amdsmi_init` has no preconditions.
    match unsafe { amdsmi_init(AMDSMI_INIT_AMD_GPUS.0.into()) } {
        amdsmi_status_t::AMDSMI_STATUS_DRIVER_NOT_LOADED => {
            println!("There are no AMD GPUs: the amdgpu driver is not loaded.");
            return Ok(());
        }
        status => status.ok()?,
    }
    let mut gpus = Vec::new();
    // SAFETY: `list` passes a count and room for that many handles.
    for socket in list(|count, room| unsafe { amdsmi_get_socket_handles(count, room) })? {
        // SAFETY: as above.
        gpus.extend(list(|count, room| unsafe {
            amdsmi_get_processor_handles(socket, count, room)
        })?);
    }
    if gpus.is_empty() {
        println!("There are no AMD GPUs.");
    }
    for (index, gpu) in gpus.into_iter().enumerate() {
        // SAFETY: the handle is the library's, which has not been shut down.
        println!("GPU {index}: {}", unsafe { describe(gpu) });
    }
    // SAFETY: no handle is in use any more.
    Ok(unsafe { amdsmi_shut_down() }.ok()?)
}

/// Calls `query` for the number of handles, and then for the handles.
fn list(
    query: impl Fn(&mut u32, *mut *mut c_void) -> amdsmi_status_t,
) -> Result<Vec<*mut c_void>, amdsmi_status_t> {
    let mut count = 0;
    query(&mut count, null_mut()).ok()?;
    let mut handles = vec![null_mut(); count as usize];
    query(&mut count, handles.as_mut_ptr()).ok()?;
    handles.truncate(count as usize);
    Ok(handles)
}

/// Not every GPU answers every query, so a failure only leaves its own part unknown.
///
/// # Safety
///
/// `gpu` must be a live handle.
unsafe fn describe(gpu: amdsmi_processor_handle) -> String {
    let (mut asic, mut memory) = (amdsmi_asic_info_t::default(), Default::default());
    // SAFETY: each place has the type that the function writes, and a name ends with a NUL.
    unsafe {
        let name = match amdsmi_get_gpu_asic_info(gpu, &mut asic).ok() {
            Ok(()) => CStr::from_ptr(asic.market_name.as_ptr()).to_string_lossy(),
            Err(_) => "name unknown".into(),
        };
        let memory = match amdsmi_get_gpu_vram_usage(gpu, &mut memory).ok() {
            Ok(()) => format!("{} of {} MiB used", memory.vram_used, memory.vram_total),
            Err(_) => "memory unknown".into(),
        };
        // An MI300 has no sensor at the edge, and older GPUs have none at the hot spot.
        let sensors = [
            AMDSMI_TEMPERATURE_TYPE_EDGE,
            AMDSMI_TEMPERATURE_TYPE_HOTSPOT,
        ];
        let temperature = sensors.into_iter().find_map(|sensor| {
            let mut degrees = 0;
            let status = amdsmi_get_temp_metric(gpu, sensor, AMDSMI_TEMP_CURRENT, &mut degrees);
            status.ok().is_ok().then(|| format!("{degrees} °C"))
        });
        let temperature = temperature.as_deref().unwrap_or("temperature unknown");
        format!("{name}, {memory}, {temperature}")
    }
}
