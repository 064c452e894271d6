//! The headers of `include/`, embedded in the library.

use super::assembly::Assembly;
use super::tokens::{Origin, Tokens};
use super::unsupported;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../include/", $name)))),*]
    };
}

const WRITTEN: &[(&str, &str)] = embed!(
    "amdhip/abi.h" "amdhip/assert.h" "amdhip/atomics.h" "amdhip/c_library.h" "amdhip/conversions.h"
    "amdhip/entry.h" "amdhip/half.h" "amdhip/integer.h" "amdhip/maths.h" "amdhip/narrow.h"
    "amdhip/prelude.h" "amdhip/qualifiers.h" "amdhip/support.h" "amdhip/thread.h" "amdhip/traits.h"
    "amdhip/vector_types.h" "amdhip/warp.h" "hip/hip_bf16.h" "amdhip/bfloat16.h" "amdhip/complex.h"
    "amdhip/constants.h" "amdhip/cooperative_groups.h" "amdhip/volatile.h" "amdhip/position.h"
    "amdhip/unit1.h" "amdhip/check.h" "amdhip/listing.h" "amdhip/unsupported.h" "amdhip/assembly.h"
    "amdhip/amdgcn.h" "amdhip/amdgcn_lanes.h" "amdhip/device_libraries.h" "amdhip/ext_vector.h"
    "amdhip/float8.h" "amdhip/matrix.h" "amdhip/minmax.h" "amdhip/debug.h" "hip/hip_fp8.h"
);

/// These headers are empty, since the prelude already has what device code needs from them.
const EMPTY: &[&str] = &[
    "hip/device_functions.h",
    "hip/hip_bfloat16.h",
    "hip/hip_common.h",
    "hip/hip_complex.h",
    "hip/hip_cooperative_groups.h",
    "hip/hip_fp16.h",
    "hip/hip_math_constants.h",
    "hip/hip_runtime.h",
    "hip/hip_runtime_api.h",
    "hip/hip_vector_types.h",
    "hip/hip_version.h",
    "hip/math_functions.h",
];

/// Each header's name and text.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let empty = EMPTY.iter().map(|&name| (name, ""));
    WRITTEN.iter().copied().chain(empty)
}

/// Whether a source names something that the prelude has only with `__AMDHIP_BUILTINS`.
pub fn uses_builtins(tokens: &Tokens) -> bool {
    let others = ["__hip_ds_", "__hip_move_dpp", "__mbcnt_", "amd_mixed_dot"];
    (0..tokens.len()).any(|at| {
        let name = tokens.text(at);
        unsupported::is_builtin(name)
            || others.iter().any(|prefix| name.starts_with(prefix))
            || Assembly::at(tokens, at).is_some() && tokens.origin(at) != Origin::Builtin
    })
}
