//! Lists the HSA agents and their memory pools.
//!
//! `cargo run --example hsa_agents --features hsa`

use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr;

use amdhip_sys::hsa::*;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(status) => {
            eprintln!("error: {status}\n{}", explanation(status));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), hsa_status_t> {
    // SAFETY: `hsa_init` has no preconditions.
    unsafe { hsa_init() }.ok()?;
    let mut agents: Vec<hsa_agent_t> = Vec::new();
    // SAFETY: `collect` gets a vector of the items that it is called with.
    unsafe { hsa_iterate_agents(Some(collect), (&raw mut agents).cast()) }.ok()?;
    for agent in agents {
        print_agent(agent)?;
        let mut pools: Vec<hsa_amd_memory_pool_t> = Vec::new();
        // SAFETY: as above.
        unsafe {
            hsa_amd_agent_iterate_memory_pools(agent, Some(collect), (&raw mut pools).cast())
        }
        .ok()?;
        pools.into_iter().try_for_each(print_pool)?;
    }
    // SAFETY: nothing of HSA is in use any more.
    unsafe { hsa_shut_down() }.ok()
}

/// # Safety
///
/// `items` must point to a `Vec<T>` that nothing else uses during the call.
unsafe extern "C" fn collect<T>(item: T, items: *mut c_void) -> hsa_status_t {
    // SAFETY: the caller's promise.
    unsafe { (*items.cast::<Vec<T>>()).push(item) };
    HSA_STATUS_SUCCESS
}

fn print_agent(agent: hsa_agent_t) -> Result<(), hsa_status_t> {
    let mut name = [0_u8; 64];
    let mut device = hsa_device_type_t::default();
    // SAFETY: each place has the type that hsa.h gives its attribute.
    unsafe {
        hsa_agent_get_info(agent, HSA_AGENT_INFO_NAME, (&raw mut name).cast()).ok()?;
        hsa_agent_get_info(agent, HSA_AGENT_INFO_DEVICE, (&raw mut device).cast()).ok()?;
    }
    let name = String::from_utf8_lossy(&name);
    println!("{} ({device:?})", name.trim_end_matches('\0'));
    Ok(())
}

fn print_pool(pool: hsa_amd_memory_pool_t) -> Result<(), hsa_status_t> {
    let mut segment = hsa_amd_segment_t::default();
    let mut size = 0_usize;
    let mut can_allocate = false;
    for (attribute, place) in [
        (HSA_AMD_MEMORY_POOL_INFO_SEGMENT, (&raw mut segment).cast()),
        (HSA_AMD_MEMORY_POOL_INFO_SIZE, (&raw mut size).cast()),
        (
            HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED,
            (&raw mut can_allocate).cast(),
        ),
    ] {
        // SAFETY: each place has the type that hsa_ext_amd.h gives its attribute.
        unsafe { hsa_amd_memory_pool_get_info(pool, attribute, place) }.ok()?;
    }
    let usage = if can_allocate { ", allocatable" } else { "" };
    println!("  {segment:?}: {} KiB{usage}", size / 1024);
    Ok(())
}

/// The runtime's words for a status, or the loader's report if there is no runtime.
fn explanation(status: hsa_status_t) -> String {
    let mut text = ptr::null();
    // SAFETY: `text` is a valid place, and on success it holds a string that is never freed.
    unsafe {
        match hsa_status_string(status, &mut text).ok() {
            Ok(()) => CStr::from_ptr(text).to_string_lossy().into_owned(),
            Err(_) => String::from("the runtime has no text for this status"),
        }
    }
}
