//! Launches the kernels of sample.hip, from a library and from a code object.

#![deny(warnings)]

use std::ptr::{null, null_mut};

use amdhip_sys::*;

include!(concat!(env!("OUT_DIR"), "/sample.rs"));

mod from_module {
    include!(concat!(env!("OUT_DIR"), "/in-module.rs"));
}

/// A kernel has a parameter of this name.
const N: i32 = 7;

fn shared<T: Copy>(value: T) -> *mut T {
    let mut memory = null_mut();
    // SAFETY: the new memory has room for the value.
    unsafe {
        assert_eq!(hipMallocManaged(&mut memory, size_of::<T>(), 1), hipSuccess);
        memory.cast::<T>().write(value);
    }
    memory.cast()
}

/// What a launch leaves in a buffer that holds `start`.
fn result<T: Copy, E>(start: T, launch: impl FnOnce(*mut E) -> hipError_t) -> T {
    let out = shared(start);
    assert_eq!(launch(out.cast()), hipSuccess);
    // SAFETY: the kernel has finished with the buffer.
    unsafe {
        assert_eq!(hipDeviceSynchronize(), hipSuccess);
        *out
    }
}

/// Launches one thread, with the buffer of [`result`] as the last argument.
macro_rules! run {
    ($start:expr, $launcher:path $(, $argument:expr)*) => {
        // SAFETY: each kernel writes no more than `$start` holds.
        result($start, |out| unsafe { $launcher(1.into(), 1.into(), 0, null_mut(), $($argument,)* out) })
    };
}

fn main() {
    if option_env!("GPU_TARGETS") == Some("cpu") {
        amdhip_cpu::install().unwrap();
    }
    scalars();
    aggregates();
    code_object();
    println!("all right");
}

fn scalars() {
    let x = shared(3.0_f32);
    assert_eq!(run!(1.0_f32, saxpy, 1, 2.0, x), 7.0);
    assert_eq!(run!(0, fill_size_t, usize::MAX), usize::MAX);
    assert_eq!(run!(0, fill_uint8_t, 200_u8), 200_u8);
    assert_eq!(run!(0, names, 1, 2, 3, 4, 5, 0, 6, N), 7_654_321);

    let (grid, given) = (dim3 { x: 1, y: 2, z: 1 }, dim3 { x: 0, y: 0, z: 4 });
    // SAFETY: there are four bytes of shared memory for each thread.
    let launch = |out| unsafe { shape(grid, 3.into(), 12, null_mut(), given, out) };
    assert_eq!(result(0, launch), 234);
    // SAFETY: the kernel does nothing.
    let launch = |block: u32| unsafe { nothing(1.into(), block.into(), 0, null_mut()) };
    assert_eq!(launch(1), hipSuccess);
    assert_ne!(launch(5000), hipSuccess);

    let [one, two] = [0x3c00, 0x4000].map(|bits| half { bits });
    let (pair, three) = (half2 { x: one, y: two }, __hip_bfloat16 { bits: 0x4040 });
    let (z, c) = (
        hipDoubleComplex { x: 0.0, y: 4.0 },
        char3 { x: 0, y: 0, z: 5 },
    );
    let got = run!(
        [0.0_f32; 5],
        numbers,
        one,
        pair,
        three,
        z,
        c,
        Default::default()
    );
    assert_eq!(got, [1.0, 2.0, 3.0, 4.0, 5.0]);
}

fn aggregates() {
    let mut particle = physics::Particle {
        sign: physics::Sign::Minus,
        position: float4 {
            x: 100.0,
            y: 0.0,
            z: 0.0,
            w: 2.0,
        },
        spin: physics::Particle_Spin {
            turns: [[0; 3], [0, 0, 30]],
        },
        next: null(),
    };
    particle.next = shared(particle);
    assert_eq!(run!(0.0_f32, physics::step::follow, particle), 128.0);

    let derived = Derived {
        base: Tagged { tag: 4 },
        far: 5,
        ..Default::default()
    };
    let mut either = Either::default();
    (either.anonymous0.whole, either.inner.c) = (8, 9);
    let got = run!(
        [0.0; 9],
        structs,
        Range { low: 0, high: 1 },
        Direction::UP,
        Row {
            values: [0.0, 0.0, 3.0_f64]
        },
        Empty::default(),
        derived,
        Packed { a: 0, b: 6 },
        either,
        shared(Tile_short_2 { values: [0, 10] }),
        null_mut::<Flags>(),
        null_mut::<Unknown>()
    );
    assert_eq!(got, [1.0, 7.0, 3.0, 4.0, 5.0, 6.0, 8.0, 9.0, 10.0]);
    assert_eq!(size_of::<Flags>(), 4);
    assert_eq!(
        run!(
            0,
            standard,
            std_::array_int_2 { _M_elems: [0, 40] },
            2_usize
        ),
        42
    );
}

fn code_object() {
    let image = include_bytes!(concat!(env!("OUT_DIR"), "/in-module.co"));
    let (mut module, one, stream) = (null_mut(), dim3::from(1), null_mut());
    // SAFETY: the image is a code object, and the buffers have one element each.
    unsafe {
        assert_eq!(
            hipModuleLoadData(&mut module, image.as_ptr().cast()),
            hipSuccess
        );
        let launch = |y| from_module::saxpy(module, one, one, 0, stream, 1, 2.0, shared(3.0), y);
        assert_eq!(result(1.0_f32, launch), 7.0);
        let launch =
            |out| from_module::names(module, one, one, 0, stream, 1, 0, 0, 0, 0, 0, 6, 0, out);
        assert_eq!(result(0, launch), 600_001);
        assert_eq!(
            from_module::nothing(module, one, one, 0, stream),
            hipSuccess
        );
        let status = from_module::nothing(module, one, one, 1 << 32, stream);
        assert_eq!(status, hipErrorInvalidValue);
    }
}
