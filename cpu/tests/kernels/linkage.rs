//! Every way to declare a kernel or a variable, and the names that they get.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::program::{Program, value_of};
use crate::common::*;

#[test]
fn kernels_are_found_under_their_lowered_names() {
    let _device = init();
    let module = Module::compile(
        r#"
        __global__ void f(int *out) { *out = 1; }
        __global__ void twin(int *out) { *out = 2; }
        __global__ void twin(unsigned *out) { *out = 3; }
        static __global__ void hidden(int *out) { *out = 4; }
        namespace { __global__ void unnamed(int *out) { *out = 5; } }
        namespace outer { namespace inner {
            struct Pair { __device__ int add() { return 7; } };
            void __global__ nested(int *out) { *out = 6; }
            extern "C" __global__ void add(int *out) { *out = Pair().add(); }
        } }
        enum class Mode { fast = 8 };
        template <class T, Mode mode, int offset, bool flag>
        __global__ void shaped(T *out) { out->x = int(mode) + offset + flag; }
        template __global__ void shaped<int1, Mode::fast, -1, true>(int1 *);
        extern "C" { __device__ int helper(int x) { return x; } }
        extern "C" __global__ void i(int *out) { *out = helper(9); }
        "#,
    );
    let names = [
        c"_Z1fPi",
        c"_Z4twinPi",
        c"_Z4twinPj",
        c"_ZL6hiddenPi",
        c"_ZN12_GLOBAL__N_17unnamedEPi",
        c"_ZN5outer5inner6nestedEPi",
        c"add",
        c"_Z6shapedI15HIP_vector_typeIiLj1EEL4Mode8ELin1ELb1EEvPT_",
        c"i",
    ];
    assert_eq!(
        names.map(|name| value_of(&module, name)),
        [1, 2, 3, 4, 5, 6, 7, 8, 9]
    );
    let mut found = null_mut();
    fails!(
        hipErrorNotFound,
        hipModuleGetFunction(&mut found, module.0, c"helper".as_ptr()),
        hipModuleGetFunction(&mut found, module.0, c"f".as_ptr()),
    );
}

fn write(module: &Module, variable: &CStr, value: i32) {
    let value: *const c_void = (&raw const value).cast();
    ok!(hipMemcpyHtoD(module.global(variable).0, value, 4));
}

#[test]
fn name_expressions_instantiate_and_lower() {
    let _device = init();
    let program = Program::new(
        r#"
        namespace space {
        __constant__ int scale;
        static __device__ int offset = 1;
        template <class T> __device__ T bias = 0;
        template <class... T> __global__ void sizes(int *out) {
            *out = (sizeof(T) + ...) * scale + offset + bias<int>;
        }
        }
        auto lambda = [] { return 0; };
        template <class F> static __global__ void with(int *out) { *out = 5; }
        "#,
    );
    let [kernel, local] = ["space::sizes<char, float2>", "&with<decltype(lambda)>"];
    let variables = ["&space::scale", "space::offset", "&space::bias<int>"];
    [kernel, local]
        .iter()
        .chain(&variables)
        .for_each(|name| program.name(name));
    let module = program.load(&["-std=c++17"]);

    assert_eq!(program.lowered("space::scale"), c"_ZN5space5scaleE");
    for (variable, value) in variables.into_iter().zip([100, 20, 3]) {
        write(&module, program.lowered(variable), value);
    }
    assert_eq!(value_of(&module, program.lowered(kernel)), 923);
    assert_eq!(value_of(&module, program.lowered(local)), 5);
}

#[test]
fn each_load_has_its_own_variables() {
    let _device = init();
    let code = compile(
        r#"
        __device__ int count = 10;
        __managed__ int step = 1;
        template <class T> __device__ T extra;
        __constant__ double table[5];
        extern "C" __global__ void k(int *out) {
            static int calls;
            *out = (count += step) + extra<int> + 1000 * ++calls;
        }
        "#,
    );
    let (first, second) = (Module::load(&code), Module::load(&code));
    assert_eq!(first.global(c"table").1, 40);
    write(&second, c"step", 5);
    write(&second, c"_Z5extraIiE", 100);
    let counts = [&first, &first, &second].map(|module| value_of(module, c"k"));
    assert_eq!(counts, [1011, 2012, 1115]);
    drop(first);
    assert_eq!(value_of(&Module::load(&code), c"k"), 1011);
}

#[test]
fn kernels_of_all_kinds_share_variables() {
    let _device = init();
    for (storage, dispatch) in [("", ""), ("static", ""), ("inline", ""), ("", "virtual")] {
        let program = Program::new(&format!(
            r#"
            {storage} __device__ int count = 0;
            struct Counter {{
                int step;
                __device__ Counter(int step) : step(step) {{}}
                __device__ {dispatch} int next() {{ return count += step * blockDim.x; }}
            }};
            __device__ int next(Counter &&counter) {{ return counter.next(); }}
            extern "C" __global__ void plain(int *out) {{ *out = next(1); }}
            extern "C" __global__ void warp(int *out) {{ *out = next(__any(1) * 10); }}
            "#
        ));
        let module = program.load(&["-std=c++17"]);
        let counts = [c"plain", c"warp", c"plain"].map(|name| value_of(&module, name));
        assert_eq!(counts, [1, 11, 12], "{storage}{dispatch}");
    }
}

pub fn bitcode(source: &str) -> Vec<u8> {
    let program = Program::new(source);
    program.compile(&["-fgpu-rdc"]).unwrap();
    let mut bitcode = vec![0_u8; get!(|out| hiprtcGetBitcodeSize(program.0, out))];
    ok!(hiprtcGetBitcode(program.0, bitcode.as_mut_ptr().cast()));
    bitcode
}

pub fn link(units: &[&[u8]]) -> Result<Module, hiprtcResult> {
    let link = get!(|out| hiprtcLinkCreate(0, null_mut(), null_mut(), out));
    for unit in units {
        let (image, name) = (unit.as_ptr().cast_mut().cast(), c"unit".as_ptr());
        let kind = hipJitInputLLVMBitcode;
        ok!(hiprtcLinkAddData(
            link,
            kind,
            image,
            unit.len(),
            name,
            0,
            null_mut(),
            null_mut()
        ));
    }
    let (mut code, mut size) = (null_mut(), 0);
    let linked = status!(hiprtcLinkComplete(link, &mut code, &mut size)).ok();
    let module = linked.map(|()| Module(get!(|out| hipModuleLoadData(out, code))));
    ok!(hiprtcLinkDestroy(link));
    module
}

#[test]
fn relocatable_programs_link() {
    let _device = init();
    let caller = bitcode(
        r#"
        __device__ int count_odd();
        extern __device__ int base;
        extern "C" __global__ void k(int *out) { out[threadIdx.x] = base + count_odd(); }
        "#,
    );
    let callee = bitcode(
        "__device__ int base = 100;
         __device__ int count_odd() { return __syncthreads_count(threadIdx.x % 2); }",
    );
    let module = link(&[&caller, &callee]).unwrap();
    let out = Buffer::<i32>::zeroed(6);
    module
        .function(c"k")
        .launch(1, 6, 0, null_mut(), params![out.ptr()])
        .ok()
        .unwrap();
    assert_eq!(out.read(), [103; 6]);
    assert_eq!(link(&[&caller]).err(), Some(HIPRTC_ERROR_LINKING));
    assert_eq!(link(&[b"junk"]).err(), Some(HIPRTC_ERROR_LINKING));
}

#[test]
fn lanes_keep_in_step_through_another_programs_shared_memory() {
    let _device = init();
    let caller = bitcode(
        r#"
        __device__ int swap(int *staged);
        extern "C" __global__ void k(int *out) {
            __shared__ int staged[4];
            out[threadIdx.x] = swap(staged);
        }
        "#,
    );
    let callee = bitcode(
        "__device__ int swap(int *staged) {
             volatile int *seen = staged;
             seen[threadIdx.x] = threadIdx.x + 1;
             return seen[threadIdx.x ^ 1];
         }",
    );
    let module = link(&[&caller, &callee]).unwrap();
    let out = Buffer::<i32>::zeroed(4);
    let kernel = module.function(c"k");
    assert_eq!(
        kernel.launch(1, 4, 0, null_mut(), params![out.ptr()]),
        hipSuccess
    );
    assert_eq!(out.read(), [2, 1, 4, 3]);
}
