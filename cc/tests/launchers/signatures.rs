//! Launches kernels with random signatures, and compares the launchers with clang's code for a GPU.

use fastrand::Rng;
use support::fetched::fetch;
use support::process::{Run, command};
use support::write;

use super::{consumer, each};
use crate::bundle::code_by_gpu;
use crate::script::Package;
use crate::toolchain::Toolchain;

const KERNELS: usize = 60;
const STRUCTS: usize = 30;

const PREAMBLE: &str = "#include <hip/hip_runtime.h>
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
enum Plain { PLAIN = 127 };
enum class Small : unsigned char {};
enum class Large : long {};
template <class T> __device__ double bits(const T &value) {
    unsigned long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    return bits;
}
";

const NUMBERS: &str = "char,signed char,unsigned char,short,unsigned short,int,unsigned,long,\
    unsigned long,long long,size_t,ptrdiff_t,int8_t,uint16_t,uint64_t,float,double";
const VECTORS: &str = "char uchar short ushort int uint long ulong longlong ulonglong float double";
const NARROW: &str = "half __hip_bfloat16 hip_bfloat16 __hip_fp8_e5m2_fnuz __hip_fp8x4_e4m3_fnuz";
const POINTERS: [&str; 4] = ["float *", "const half *", "void *", "const int *const *"];

/// A C++ type, and the values in it.
#[derive(Clone)]
struct Type {
    name: String,
    leaves: Vec<Leaf>,
}

/// `@` stands for the whole value, and `#` for a number from 1 to 127.
#[derive(Clone)]
struct Leaf {
    write_in_rust: String,
    read_in_cpp: String,
}

fn leaf(write_in_rust: &str, read_in_cpp: &str) -> Leaf {
    let (write_in_rust, read_in_cpp) = (write_in_rust.into(), read_in_cpp.into());
    Leaf {
        write_in_rust,
        read_in_cpp,
    }
}

fn within(leaves: &[Leaf], place: &str) -> Vec<Leaf> {
    let moved = |it: &Leaf| {
        leaf(
            &it.write_in_rust.replace('@', place),
            &it.read_in_cpp.replace('@', place),
        )
    };
    leaves.iter().map(moved).collect()
}

fn basic_types() -> Vec<Type> {
    let ty = |name: &str, leaves: Vec<Leaf>| Type {
        name: name.into(),
        leaves,
    };
    let (number, bits) = (
        vec![leaf("@ = # as _", "@")],
        vec![leaf("@.bits = #", "bits(@)")],
    );
    let members = |leaves: &[Leaf], count: usize| {
        let places = ["@.x", "@.y", "@.z", "@.w"].into_iter().take(count);
        places.flat_map(|place| within(leaves, place)).collect()
    };
    let mut types = vec![ty(
        "bool",
        vec![leaf("@ = # % 2 == 1", "@ == # % 2 ? # : 0")],
    )];
    types.extend(NUMBERS.split(',').map(|name| ty(name, number.clone())));
    types.extend(NARROW.split(' ').map(|name| ty(name, bits.clone())));
    types.extend(["half2", "__hip_bfloat162"].map(|name| ty(name, members(&bits, 2))));
    types.extend(["Plain", "Small", "Large"].map(|name| ty(name, vec![leaf("@.0 = #", "@")])));
    types.extend(POINTERS.map(|name| ty(name, vec![leaf("@ = #_usize as _", "bits(@)")])));
    for name in VECTORS.split(' ') {
        types.extend((1..=4).map(|count| ty(&format!("{name}{count}"), members(&number, count))));
    }
    types
}

/// Returns the type and its definition.
fn random_struct(name: String, types: &[Type], random: &mut Rng) -> (Type, String) {
    let (mut fields, mut leaves) = (String::new(), Vec::new());
    for index in 0..random.usize(1..5) {
        let small = types.iter().filter(|it| it.leaves.len() < 12);
        // Half of the members are from the end of the list, where the structs are.
        let small: Vec<_> = small
            .rev()
            .take(if random.bool() { 8 } else { usize::MAX })
            .collect();
        let ty = random.choice(small).unwrap();
        fields += ["", "", "", "", "", "alignas(32) "][random.usize(..6)];
        if random.u8(..4) == 0 {
            let length = random.usize(1..4);
            fields += &format!("{} f{index}[{length}]; ", ty.name);
            leaves.extend(
                (0..length).flat_map(|at| within(&ty.leaves, &format!("@.f{index}[{at}]"))),
            );
        } else {
            fields += &format!("{} f{index}; ", ty.name);
            leaves.extend(within(&ty.leaves, &format!("@.f{index}")));
        }
    }
    let definition = format!("struct {name} {{ {fields}}};\n");
    (Type { name, leaves }, definition)
}

/// Rust learns each argument's type from the launcher, and prints its size and alignment.
const MAIN: &str = r#"
include!(concat!(env!("OUT_DIR"), "/k.rs"));
fn zeroed<T>() -> T {
    print!("{}/{} ", size_of::<T>(), align_of::<T>());
    unsafe { std::mem::zeroed() }
}
fn check(out: *mut f64, expected: &[u8]) {
    assert_eq!(unsafe { amdhip_sys::hipDeviceSynchronize() }, amdhip_sys::hipSuccess);
    let expected: Vec<f64> = expected.iter().map(|&it| it.into()).collect();
    assert_eq!(unsafe { std::slice::from_raw_parts(out, expected.len()) }, expected);
    println!();
}
fn main() { unsafe {
    amdhip_cpu::install().unwrap();
    let (mut out, one, stream) = (std::ptr::null_mut(), 1.into(), std::ptr::null_mut());
    amdhip_sys::hipMallocManaged(&mut out, 1 << 16, 1).ok().unwrap();
    let out: *mut f64 = out.cast();
"#;

/// The kernels, and a program that launches each and checks what it read.
fn sources(random: &mut Rng) -> (String, String) {
    let (mut types, mut cpp, mut rust) = (basic_types(), PREAMBLE.to_owned(), MAIN.to_owned());
    for index in 0..STRUCTS {
        let (ty, definition) = random_struct(format!("S{index}"), &types, random);
        types.push(ty);
        cpp += &definition;
    }
    // Every type comes up at least once.
    random.shuffle(&mut types);
    let mut types = types.iter().cycle();
    for kernel in 0..KERNELS {
        let (mut parameters, mut arguments, mut leaves) =
            (String::new(), String::new(), Vec::new());
        for (index, ty) in types.by_ref().take(random.usize(2..5)).enumerate() {
            parameters += &format!("{} p{index}, ", ty.name);
            arguments += &format!("p{index}, ");
            leaves.extend(within(&ty.leaves, &format!("p{index}")));
            rust += &format!("let mut p{index} = zeroed();\n");
        }
        let call = format!("k{kernel:02}(one, one, 0, stream, {arguments}out).ok().unwrap();\n");
        rust += &format!("if false {{ {call} }}\n");
        cpp += &format!("__global__ void k{kernel:02}({parameters}double *out) {{\n");
        let values: Vec<u8> = leaves.iter().map(|_| random.u8(1..128)).collect();
        for (leaf, value) in leaves.iter().zip(&values) {
            let with_value = |text: &str| text.replace('#', &value.to_string());
            rust += &format!("{};\n", with_value(&leaf.write_in_rust));
            cpp += &format!("*out++ = double({});\n", with_value(&leaf.read_in_cpp));
        }
        rust += &format!("{call}check(out, &{values:?});\n");
        cpp += "}\n";
    }
    (cpp, rust + "} }")
}

/// The offset and the size of each argument, from lines of `SIZE/ALIGNMENT` without the last pointer.
fn layouts_in_rust(printed: &str) -> Vec<Vec<(usize, usize)>> {
    let layout = |line: &str| {
        let mut end = 0_usize;
        let place = |argument: &str| {
            let (size, alignment) = argument.split_once('/').unwrap();
            let (size, offset) = (
                size.parse().unwrap(),
                end.next_multiple_of(alignment.parse().unwrap()),
            );
            end = offset + size;
            (offset, size)
        };
        line.split_whitespace().chain(["8/8"]).map(place).collect()
    };
    printed.lines().map(layout).collect()
}

fn layouts_in_metadata(package: &Package) -> Vec<Vec<(usize, usize)>> {
    let code = package.path("gfx942.o");
    write(&code, code_by_gpu(&package.read("out/k.co"))["gfx942"]);
    let mut readelf = command(fetch("clang-22").join("bin/llvm-readelf"));
    let notes = readelf.arg("--notes").arg(code).succeeds().stdout;
    let layout = |kernel: &str| {
        let numbers = |key| {
            each(kernel, key, '\n')
                .into_iter()
                .map(|it| it.trim().parse().unwrap())
        };
        let places = numbers(".offset:").zip(numbers(".size:"));
        let own = places.zip(each(kernel, ".value_kind:", '\n'));
        own.filter(|(_, kind)| !kind.contains("hidden"))
            .map(|(place, _)| place)
            .collect()
    };
    notes.split(".args:").skip(1).map(layout).collect()
}

#[test]
#[ignore = "needs libclang, and fetches clang"]
fn each_value_arrives_and_each_offset_is_that_of_clangs_code_object() {
    let (cpp, rust) = sources(&mut Rng::with_seed(21));
    let script = r#"build.file("k.hip").compile("k");"#;
    let consumer = consumer("cc_signatures", &rust, script).file("k.hip", &cpp);
    let in_rust = layouts_in_rust(&command(consumer.build()).succeeds().stdout);
    assert_eq!(in_rust.len(), KERNELS);

    for toolchain in [Toolchain::Clang19, Toolchain::Clang22] {
        let package = Package::new(&[("k.hip", &cpp)]);
        let arguments = ["code_object", "k", "launchers", "k.hip", "targets=gfx942"];
        toolchain.script(&package, &arguments).succeeds();
        assert_eq!(layouts_in_metadata(&package), in_rust);
        crate::launchers::assert_each_kernel_has_a_launcher(&package, "k");
    }
}
