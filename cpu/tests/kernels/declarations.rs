//! Valid ways to declare kernels, helpers and shared memory that a simple reading would miss.

use amdhip_sys::*;

use crate::common::process::on_the_cpu;
use crate::common::program::{Program, value_of};
use crate::common::*;

#[test]
fn attributes_mean_what_hips_keywords_do() {
    let _device = init();
    let module = Module::compile(
        r#"
        __attribute__((device, const)) __attribute__((aligned(128))) int twice(int x) { return 2 * x; }
        __attribute__((constant)) int one = 1;
        extern "C" __attribute__((global)) void __attribute__((amdgpu_flat_work_group_size(1, 64)))
        spelt_out(int *out) {
            __attribute__((shared, aligned(16))) int before[2];
            int after[2] __attribute__((shared));
            before[0] = after[1] = one;
            __syncthreads();
            *out = twice(before[0] + after[1]);
        }
        #define spelt_out 16

        template <class... T> struct alignas(T...) Storage { char byte; };
        extern "C" __global__ void aligned(int *out) {
            __shared__ alignas(64) char first[3];
            alignas(32) __shared__ char second[3];
            *out = alignof(Storage<char, double>) + size_t(first) % 64 + size_t(second) % 32;
        }

        extern "C" __global__ void __launch_bounds__(200) declared_first(int *);
        extern "C" __global__ void declared_first(int *out) { *out = sizeof __func__; }
        typedef int number;
        extern "C" __global__ void hides_its_type(number *number) { *number = 5; }
        "#,
    );
    let names = [
        c"spelt_out",
        c"aligned",
        c"declared_first",
        c"hides_its_type",
    ];
    assert_eq!(names.map(|name| value_of(&module, name)), [4, 8, 15, 5]);
    let attribute =
        |name, what| get!(|out| hipFuncGetAttribute(out, what, module.function(name).0));
    assert_eq!(
        attribute(c"spelt_out", HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
        16
    );
    assert_eq!(
        attribute(c"declared_first", HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
        200
    );
    let mut found = std::ptr::null_mut();
    fails!(
        hipErrorNotFound,
        hipModuleGetFunction(&mut found, module.0, c"_Z5twicei".as_ptr())
    );
}

#[test]
fn kernels_that_cannot_be_named_are_found() {
    let _device = init();
    let program = Program::new(
        r#"
        template <class F, class... Rest> __global__ void apply(int *out, F f, Rest...) { *out = f(); }
        inline auto instance() {
            auto three = [] __device__ { return 3; };
            return apply<decltype(three)>;
        }
        auto address = instance();

        template <int n, bool = (n < 4), class = void> __global__ void chosen(int *out) { *out = n; }
        template <> __global__ void chosen<9>(int *out) { *out = 90; }
        template <class T> auto __global__ trailing(T *out) -> void { *out = R"(})" "\"{"[1]; }
        "#,
    );
    let names = ["chosen<2>", "chosen<9>", "trailing<int>"];
    names.iter().for_each(|name| program.name(name));
    let module = program.load(&["-std=c++17"]);
    let values = names.map(|name| value_of(&module, program.lowered(name)));
    assert_eq!(values, [2, 90, i32::from(b'"')]);

    let out = Buffer::<i32>::zeroed(1);
    let kernel = module.function(c"_Z5applyIZ8instancevEUlvE_JEEvPiT_DpT0_");
    let launched = kernel.launch(1, 1, 0, std::ptr::null_mut(), params![out.ptr(), 0_u8]);
    assert_eq!((launched, out.read()), (hipSuccess, vec![3]));
}

#[test]
fn unused_device_functions_are_not_compiled() {
    on_the_cpu(|| {
        // The assembler would refuse this.
        let module = Module::compile(
            r#"__device__ void unused() { asm volatile("v_nop"); }
            extern "C" __global__ void k(int *out) { *out = 7; }"#,
        );
        assert_eq!(value_of(&module, c"k"), 7);
    });
}

#[test]
fn unmatched_brackets_get_the_compilers_own_message() {
    let _device = init();
    for source in [
        "\n__global__ void k() { if (1 { } }",
        "\n__global__ void k() { } }",
        "\n__global__ void k() { \"",
        "\ntemplate <",
    ] {
        let log = Program::new(source).compile(&[]).unwrap_err();
        assert!(log.contains(": error: "), "{log}");
    }
}
