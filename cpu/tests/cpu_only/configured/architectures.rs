use std::ffi::CStr;
use std::ptr::null_mut;

use amdhip_sys::*;

use super::{with_config, with_variables};
use crate::common::program::{Program, WRITE_SEVEN, check_each_kernel, value_of};
use crate::common::*;

fn on(architecture: &str, body: impl FnOnce()) {
    with_variables(&[("AMDHIP_CPU_ARCH", architecture)], || {
        cpu();
        body();
    });
}

/// The status of loading the code that hipRTC makes with this option.
fn load_status(option: &str) -> hipError_t {
    let code = Program::new(WRITE_SEVEN).code(&[option]);
    status!(hipModuleLoadData(&mut null_mut(), code.as_ptr().cast()))
}

#[test]
fn the_architecture_sets_the_properties_the_warp_size_and_the_macros() {
    for (name, version, lanes, shared_kibibytes) in [
        ("gfx90a", (9, 0), 64, 64),
        ("gfx942", (9, 4), 64, 64),
        ("gfx950", (9, 5), 64, 160),
        ("gfx1030", (10, 3), 32, 64),
        ("gfx1100", (11, 0), 32, 64),
        ("gfx1151", (11, 5), 32, 64),
        ("gfx1201", (12, 0), 32, 64),
    ] {
        on(name, || {
            let device: hipDeviceProp_t = get!(|out| hipGetDeviceProperties(out, 0));
            // SAFETY: the name is a C string within its array.
            let reported = unsafe { CStr::from_ptr(device.gcnArchName.as_ptr()) };
            assert_eq!(reported.to_str(), Ok(name));
            assert_eq!(
                ((device.major, device.minor), device.warpSize),
                (version, lanes)
            );
            assert_eq!(device.integrated == 1, name == "gfx1151");
            let shared_bytes = shared_kibibytes << 10;
            assert_eq!(device.sharedMemPerBlock, shared_bytes as usize);
            let source = format!(
                r#"static_assert(__{name}__ && __GFX{}__ && __AMDGCN__ && warpSize == {lanes});
                extern "C" __global__ void k(int *out) {{
                    extern __shared__ int all[];
                    all[{shared_bytes} / 4 - 1 - threadIdx.x] = __popcll(__ballot(1));
                    __syncthreads();
                    *out = all[{shared_bytes} / 4 - 1];
                }}"#,
                version.0
            );
            let (module, out) = (Module::compile(&source), Buffer::new(&[0]));
            let launch = |bytes| {
                module
                    .function(c"k")
                    .launch(1, 128, bytes, null_mut(), params![out.ptr()])
            };
            assert_eq!(
                (launch(shared_bytes + 1), launch(shared_bytes)),
                (hipErrorInvalidValue, hipSuccess)
            );
            assert_eq!(out.read(), [lanes]);
        });
    }
}

#[test]
fn a_reduction_written_for_64_lanes_goes_wrong_on_32() {
    const SOURCE: &str = r#"extern "C" __global__ void sum(int *fixed, int *portable) {
        int a = threadIdx.x, b = a;
        for (int offset = 32; offset > 0; offset /= 2) a += __shfl_down(a, offset);
        if (threadIdx.x % 64 == 0) atomicAdd(fixed, a);
        for (int offset = warpSize / 2; offset > 0; offset /= 2) b += __shfl_down(b, offset);
        if (threadIdx.x % warpSize == 0) atomicAdd(portable, b);
    }"#;
    // With 32 lanes, the first step doubles each value, and every second warp is left out.
    for (name, fixed) in [("gfx942", 8128), ("gfx1100", 6080)] {
        on(name, || {
            let (module, sums) = (Module::compile(SOURCE), Buffer::new(&[0, 0]));
            let kernel = module.function(c"sum");
            kernel
                .launch(1, 128, 0, null_mut(), params![sums.at(0), sums.at(1)])
                .ok()
                .unwrap();
            assert_eq!(sums.read(), [fixed, 8128]);
        });
    }
}

#[test]
fn the_builtins_follow_the_architecture() {
    on("gfx1201", || {
        check_each_kernel(include_str!("../../kernels/language/builtins.hip"));
        check_each_kernel(include_str!("../../kernels/language/float8.hip"));
    });
}

#[test]
fn each_family_has_its_matrix_instructions() {
    for architecture in ["gfx908", "gfx1100", "gfx1201"] {
        on(architecture, || {
            check_each_kernel(include_str!("../../kernels/language/matrices.hip"));
        });
    }
}

#[test]
fn code_for_another_architecture_compiles_and_does_not_load() {
    on("gfx1100", || {
        for (option, expected) in [
            ("--offload-arch=gfx942", hipErrorNoBinaryForGpu),
            ("--gpu-architecture=gfx1101", hipErrorNoBinaryForGpu),
            ("--offload-arch=gfx1010", hipErrorNoBinaryForGpu),
            ("--offload-arch=gfx90a:xnack-,gfx1100", hipSuccess),
            ("--offload-arch=gfx11-generic", hipSuccess),
        ] {
            assert_eq!(load_status(option), expected, "{option}");
        }
        let log = Program::new(WRITE_SEVEN)
            .compile(&["-mwavefrontsize64"])
            .unwrap_err();
        assert!(log.contains("-mwavefrontsize64 is not supported"), "{log}");
    });
}

#[test]
fn with_no_architecture_chosen_a_source_may_take_its_portable_branch() {
    with_config(
        |config| config,
        || {
            assert_eq!(load_status("--offload-arch=gfx1100"), hipSuccess);
            let program = Program::new(
                r#"extern "C" __global__ void k(int *out) {
            #ifdef __gfx942__
                asm("v_mov_b32 %0, 7" : "=v"(*out));
            #elif defined(__GFX9__)
                *out = 7;
            #endif
            }"#,
            );
            assert_eq!(value_of(&program.load(&[]), c"k"), 7);
            assert!(
                program.log().contains("without __gfx942__"),
                "{}",
                program.log()
            );
        },
    );
}
