//! The variables that hide and reorder devices, read as AMD's runtime reads them.
//!
//! `ROCR_VISIBLE_DEVICES` picks from all devices, and `HIP_VISIBLE_DEVICES` from what that leaves.
//! A list ends at its first entry that names no device, so `-1` and an empty value hide them all.

use std::env;

/// The 16 characters of a device's UUID.
pub fn uuid(index: usize) -> String {
    format!("amdhip-cpu-{index:05}")
}

/// The indices of the visible devices among `count`, in the order of their ordinals.
pub fn visible(count: usize) -> Vec<usize> {
    let mut devices = Vec::from_iter(0..count);
    if let Some(list) = env::var_os("ROCR_VISIBLE_DEVICES") {
        let mut picked = Vec::new();
        for entry in list.to_string_lossy().split(',').map(str::trim) {
            match find(entry, &devices) {
                Some(device) if !picked.contains(&device) => picked.push(device),
                _ => break,
            }
        }
        devices = picked;
    }
    if let Some(list) = env::var_os("HIP_VISIBLE_DEVICES") {
        // Unlike ROCr, HIP allows no spaces, and skips a repeated entry instead of stopping there.
        let mut picked = Vec::new();
        for entry in list.to_string_lossy().split(',') {
            match find(entry, &devices) {
                Some(device) if picked.contains(&device) => {}
                Some(device) => picked.push(device),
                None => break,
            }
        }
        devices = picked;
    }
    devices
}

/// The device that an entry names, by its position in `devices` or as `GPU-` and its UUID.
fn find(entry: &str, devices: &[usize]) -> Option<usize> {
    let is_named = |&(position, &device): &(usize, &usize)| {
        entry == position.to_string() || entry.strip_prefix("GPU-") == Some(&uuid(device))
    };
    Some(*devices.iter().enumerate().find(is_named)?.1)
}
