//! Holds `docs/cpu-functions.md` to what the runtime does.

use std::collections::BTreeMap;
use std::ffi::CString;

use amdhip_sys::*;

use crate::alone;

const BINDINGS: &str = include_str!("../../../src/generated/hip.rs");
const TABLES: &str = include_str!("../../../docs/cpu-functions.md");

/// Each function of the shipped bindings, and whether it returns a `hipError_t`.
pub fn bound() -> BTreeMap<&'static str, bool> {
    let declarations = BINDINGS.split("pub fn ").filter_map(|rest| {
        let (name, rest) = rest.split_once('(')?;
        let is_hip = name.trim_start_matches('_').starts_with("hip");
        is_hip.then(|| {
            (
                name,
                rest.split(';').next().unwrap().ends_with("-> hipError_t"),
            )
        })
    });
    declarations.collect()
}

/// The names in the tables of the implemented functions, and of the others.
fn documented() -> [Vec<&'static str>; 2] {
    let (implemented, unsupported) = TABLES.split_once("\n## Not supported").unwrap();
    [implemented, unsupported].map(|part| {
        let rows = part.lines().filter(|line| line.starts_with('|'));
        rows.flat_map(|row| row.split('`').skip(1).step_by(2))
            .collect()
    })
}

#[test]
fn every_function_is_there_and_is_listed_once() {
    let _device = alone();
    let mut listed = documented().concat();
    listed.sort();
    assert_eq!(listed, Vec::from_iter(bound().into_keys()));
    let missing = Vec::from_iter(listed.into_iter().filter(|name| !loader::has_symbol(name)));
    assert_eq!(missing, [""; 0]);
}

/// Also shows that no function crashes on null pointers, null handles and sizes of zero.
#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn exactly_the_functions_listed_as_unsupported_say_so() {
    /// Fills the six argument registers, and more stack than any function's arguments take.
    type Zeros =
        unsafe extern "C" fn(usize, usize, usize, usize, usize, usize, Stack) -> hipError_t;
    #[repr(C)]
    struct Stack([usize; 16]);

    let _device = alone();
    let [_, mut unsupported] = documented();
    unsupported.sort();
    let mut refused = Vec::new();
    for (name, _) in bound().into_iter().filter(|(_, has_status)| *has_status) {
        let symbol = CString::new(name).unwrap();
        let address: *mut std::ffi::c_void =
            get!(|out| hipGetDriverEntryPoint(symbol.as_ptr(), out, 0, std::ptr::null_mut()));
        let _ = status!(hipGetLastError());
        // SAFETY: on this target, such a call gives zero for every argument of any HIP function.
        let status = unsafe {
            std::mem::transmute::<*mut std::ffi::c_void, Zeros>(address)(
                0,
                0,
                0,
                0,
                0,
                0,
                Stack([0; 16]),
            )
        };
        // One of the calls begins a capture, which would change what the others answer.
        let _ = status!(hipStreamEndCapture(
            hipStreamPerThread,
            &mut std::ptr::null_mut()
        ));
        if status == hipErrorNotSupported {
            refused.push(name);
        }
    }
    assert_eq!(refused, unsupported);
}
