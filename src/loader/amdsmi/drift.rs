//! Corrects or refuses the functions whose types or units differ before AMD SMI 27.1.

use std::ffi::{CStr, c_void};

use crate::amdsmi::{amdsmi_asic_info_t, amdsmi_enumeration_info_t, amdsmi_status_t};
use crate::amdsmi::{amdsmi_npm_info_t, amdsmi_power_info_t};
use crate::loader::loaded::LoadedLibrary;
use crate::loader::os::SharedObject;
use crate::loader::shim::{Wrap, wrapper};

/// What AMD SMI puts in a field that it has no value for.
const NOT_SUPPORTED: u32 = u32::MAX;

/// Each function, the first version in whose every build it is as the bindings declare it, and the
/// correction for earlier versions. Without one it is refused there. The first row that applies counts.
const CHANGES: &[(&CStr, [u32; 2], Option<Wrap>)] = &[
    // Fields were added.
    (c"amdsmi_get_gpu_asic_info", [27, 1], Some(asic)),
    (c"amdsmi_get_gpu_enumeration_info", [26, 5], Some(ids_26)),
    (c"amdsmi_get_gpu_enumeration_info", [27, 1], Some(ids_27)),
    (c"amdsmi_get_npm_info", [26, 4], Some(node_power)),
    (c"amdsmi_get_power_info", [26, 4], Some(power)),
    // Fields moved.
    (c"amdsmi_get_gpu_fabric_info", [27, 0], None),
    (c"amdsmi_get_gpu_metrics_info", [27, 0], None),
    (c"amdsmi_get_gpu_od_volt_info", [26, 5], None),
    (c"amdsmi_get_gpu_partition_metrics_info", [27, 0], None),
    (c"amdsmi_get_link_metrics", [26, 3], None),
    // The parameters changed.
    (c"amdsmi_fabric_telem_id_to_string", [27, 0], None),
    (c"amdsmi_set_cpu_df_pstate_range", [26, 4], None),
    (c"amdsmi_set_cpu_pwr_efficiency_mode", [26, 4], None),
    (c"amdsmi_set_cpu_rail_isofreq_policy", [26, 4], None),
    // Watts became milliwatts.
    (c"amdsmi_get_cpu_core_ccd_power", [26, 5], None),
    (c"amdsmi_get_cpu_pwr_efficiency_mode", [26, 5], None),
    (c"amdsmi_get_cpu_sdps_limit", [26, 5], None),
    (c"amdsmi_get_cpu_socket_power", [26, 5], None),
    (c"amdsmi_get_cpu_socket_power_cap", [26, 5], None),
    (c"amdsmi_get_cpu_socket_power_cap_max", [26, 5], None),
];

/// The library's own functions, as the bindings declare them.
pub(super) fn adapted(object: SharedObject, version: [u32; 2]) -> LoadedLibrary {
    LoadedLibrary::Resolver(Box::new(move |name| {
        let function = object.symbol(name).filter(|it| object.holds(*it))?;
        match CHANGES.iter().find(|it| it.0 == name && version < it.1) {
            Some((_, _, correction)) => correction.map(|wrap| wrap(function).0),
            None => Some(function.0),
        }
    }))
}

/// Has `query` fill a copy, with room to spare because one version's struct is larger than ours.
/// `complete` then sets the fields that the library does not know.
///
/// # Safety
///
/// `place` must be null or valid for a write.
unsafe fn through_copy<T: Copy + Default>(
    place: *mut T,
    query: impl FnOnce(*mut T) -> amdsmi_status_t,
    complete: impl FnOnce(&mut T),
) -> amdsmi_status_t {
    if place.is_null() {
        return query(place);
    }
    let mut room = [T::default(); 2];
    let status = query(room.as_mut_ptr());
    if status.ok().is_ok() {
        complete(&mut room[0]);
        // SAFETY: the caller's promise.
        unsafe { place.write(room[0]) };
    }
    status
}

/// Defines a correction for each query, which reports the named fields as not supported.
macro_rules! without_fields {
    ($($name:ident($type:ty): $($field:ident),+;)*) => {wrapper! {$(
        fn $name(real; handle: *mut c_void, info: *mut $type) -> amdsmi_status_t {
            let complete = |info: &mut $type| { $(info.$field = NOT_SUPPORTED;)+ };
            // SAFETY: the caller vouches for the handle and the pointer.
            unsafe { through_copy(info, |copy| real(handle, copy), complete) }
        }
    )*}};
}

without_fields! {
    asic(amdsmi_asic_info_t): physical_acc_id, chip_rev_id, external_rev_id;
    ids_26(amdsmi_enumeration_info_t): oam_id, physical_acc_id;
    ids_27(amdsmi_enumeration_info_t): physical_acc_id;
    node_power(amdsmi_npm_info_t): ubb_power_threshold;
    power(amdsmi_power_info_t): ubb_power;
}
