//! Arguments of every plain type, through `kernelParams` and through `extra`.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::process::on_the_cpu;
use crate::common::*;

const SOURCE: &str = r#"
    struct Mixed { char tag; double scale; short parts[3]; };
    struct alignas(64) Wide { int numbers[300]; };
    struct Nothing {};
    enum class Colour : short { red = -3 };

    extern "C" __global__ void k(bool flag, Mixed mixed, Nothing, Colour colour, float4 vector,
                                 __half half, double *__restrict__ out, Wide wide, char last) {
        // Each thread has its own copy.
        wide.numbers[299] += 1;
        const double seen[] = {double(flag), double(mixed.tag), mixed.scale,
                               double(mixed.parts[2]), double(colour), vector.w, float(half),
                               double(wide.numbers[299]), double(last)};
        out[threadIdx.x] = seen[threadIdx.x];
    }
    __device__ int calls;
    extern "C" __global__ void bare() { calls++; }
"#;
const EXPECTED: [f64; 9] = [1.0, 9.0, 2.25, -5.0, -3.0, 4.0, 1.5, 301.0, 77.0];

#[repr(C)]
struct Mixed(u8, f64, [i16; 3]);
#[repr(C, align(16))]
struct Float4([f32; 4]);
#[repr(C, align(64))]
struct Wide([i32; 300]);
#[repr(C)]
struct Packed(bool, Mixed, u8, i16, Float4, u16, *mut c_void, Wide, u8);

fn packed(out: &Buffer<f64>) -> Packed {
    let (mixed, vector) = (Mixed(9, 2.25, [3, 4, -5]), Float4([1.0, 2.0, 3.0, 4.0]));
    let wide = Wide(std::array::from_fn(|index| index as i32 + 1));
    Packed(true, mixed, 0, -3, vector, 0x3e00, out.ptr(), wide, 77)
}

fn launch_packed(kernel: Function, arguments: &Packed, size: usize) -> hipError_t {
    let mut extra = [
        HIP_LAUNCH_PARAM_BUFFER_POINTER,
        std::ptr::from_ref(arguments).cast_mut().cast(),
        HIP_LAUNCH_PARAM_BUFFER_SIZE,
        (&raw const size).cast_mut().cast(),
        HIP_LAUNCH_PARAM_END,
    ];
    let (stream, extra) = (null_mut(), extra.as_mut_ptr());
    status!(hipModuleLaunchKernel(
        kernel.0,
        1,
        1,
        1,
        9,
        1,
        1,
        0,
        stream,
        null_mut(),
        extra
    ))
}

#[test]
fn arrive_by_value() {
    let _device = init();
    let module = Module::compile(SOURCE);
    let kernel = module.function(c"k");

    let out = Buffer::zeroed(9);
    let a = packed(&out);
    let params = params![a.0, a.1, a.2, a.3, a.4, a.5, a.6, a.7, a.8];
    kernel.launch(1, 9, 0, null_mut(), params).ok().unwrap();
    assert_eq!(out.read(), EXPECTED);

    let out = Buffer::zeroed(9);
    launch_packed(kernel, &packed(&out), size_of::<Packed>())
        .ok()
        .unwrap();
    assert_eq!(out.read(), EXPECTED);

    let (bare, none) = (module.function(c"bare").0, null_mut());
    ok!(hipModuleLaunchKernel(
        bare,
        1,
        1,
        1,
        1,
        1,
        1,
        0,
        null_mut(),
        none,
        none
    ));
    let calls: i32 = get!(|out| hipMemcpyDtoH(out as _, module.global(c"calls").0, 4));
    assert_eq!(calls, 1);
}

#[test]
fn missing_ones_are_refused() {
    on_the_cpu(|| {
        let module = Module::compile(SOURCE);
        let (kernel, none) = (module.function(c"k"), null_mut());
        let out = Buffer::zeroed(9);
        let mut only_the_end = [HIP_LAUNCH_PARAM_END];
        let ended = only_the_end.as_mut_ptr();
        let (null_entries, short_buffer) = (
            kernel.launch(1, 9, 0, null_mut(), &[null(); 9]),
            launch_packed(kernel, &packed(&out), 64),
        );
        assert_eq!([null_entries, short_buffer], [hipErrorInvalidValue; 2]);
        fails!(
            hipErrorInvalidValue,
            hipModuleLaunchKernel(kernel.0, 1, 1, 1, 9, 1, 1, 0, null_mut(), none, none),
            hipModuleLaunchKernel(kernel.0, 1, 1, 1, 9, 1, 1, 0, null_mut(), none, ended),
        );
        assert_eq!(out.read(), [0.0; 9]);
    });
}
