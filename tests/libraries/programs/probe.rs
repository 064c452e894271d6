//! Takes the steps that its arguments name, and prints a line for each.

use std::ffi::{CStr, c_void};
use std::ptr::{NonNull, null, null_mut};

use amdhip_sys::hipblaslt::*;
use amdhip_sys::loader::LoadError;
use amdhip_sys::{amdsmi::*, miopen::*, rocsolver::*, rocsparse::*};
use amdhip_sys::{hipfft::*, hiprand::*, rccl::*, rocblas::*, roctx::*, *};

type Module = (fn() -> Result<(), LoadError>, fn(&str) -> bool);

fn module(name: &str) -> Module {
    macro_rules! modules {
        ($($module:ident)*) => {
            match name {
                $(stringify!($module) => ($module::load, $module::has_symbol),)*
                _ => panic!("no module {name}"),
            }
        };
    }
    modules!(rocblas hipblas hipblaslt hipfft hiprand rccl roctx rocsolver rocsparse miopen amdsmi)
}

unsafe extern "C" fn version(version: *mut i32) -> i32 {
    unsafe { *version = 70_200_000 };
    0
}

/// Calls a function of the module that needs no device, and gives its result.
unsafe fn call(module: &str) -> String {
    let (mut number, mut size) = (0, 0);
    unsafe {
        match module {
            "rocblas" => rocblas_get_version_string_size(&mut size).to_string(),
            "hipblas" => hipblasDestroy(null_mut()).to_string(),
            "hipblaslt" => hipblasLtDestroy(null_mut()).to_string(),
            "hipfft" => hipfftGetVersion(&mut number).to_string(),
            "hiprand" => hiprandGetVersion(&mut number).to_string(),
            "rccl" => ncclGetVersion(&mut number).to_string(),
            "rocsolver" => rocsolver_get_version_string_size(&mut size).to_string(),
            "rocsparse" => rocsparse_create_mat_descr(&mut null_mut()).to_string(),
            "miopen" => miopenGetVersion(&mut size, &mut 0, &mut 0).to_string(),
            "amdsmi" => amdsmi_get_lib_version(&mut Default::default()).to_string(),
            _ => {
                roctxMark(c"mark".as_ptr());
                roctxRangeStop(roctxRangeStart(c"range".as_ptr()));
                let levels = [c"outer", c"inner"].map(|name| roctxRangePush(name.as_ptr()));
                format!("{levels:?} {}", roctxRangePop())
            }
        }
    }
}

unsafe fn gemm_ex() -> String {
    let (handle, op, data, compute) = (null_mut(), HIPBLAS_OP_N, HIP_R_16F, HIPBLAS_COMPUTE_32F);
    let algorithm = HIPBLAS_GEMM_DEFAULT;
    macro_rules! gemm {
        ($function:ident) => {
            $function(
                handle,
                op,
                op,
                1,
                1,
                1,
                null(),
                null(),
                data,
                1,
                null(),
                data,
                1,
                null(),
                null_mut(),
                data,
                1,
                compute,
                algorithm,
            )
        };
    }
    unsafe { format!("{:?}", [gemm!(hipblasGemmEx), gemm!(hipblasGemmEx_64)]) }
}

/// The status of a query, a field that every version has, the newer ones, and what follows the struct.
unsafe fn smi_queries() -> String {
    let mut asic = [amdsmi_asic_info_t::default(); 2];
    let mut ids = amdsmi_enumeration_info_t::default();
    let (mut power, mut metrics) = (amdsmi_power_info_t::default(), Default::default());
    let statuses = unsafe {
        [
            amdsmi_get_gpu_asic_info(null_mut(), asic.as_mut_ptr()),
            amdsmi_get_gpu_enumeration_info(null_mut(), &mut ids),
            amdsmi_get_power_info(null_mut(), &mut power),
            amdsmi_get_gpu_metrics_info(null_mut(), &mut metrics),
            amdsmi_get_gpu_asic_info(null_mut(), null_mut()),
        ]
    };
    let old = [asic[0].vendor_id, ids.hip_id, power.power_limit];
    let new = [
        asic[0].chip_rev_id,
        ids.oam_id,
        ids.physical_acc_id,
        power.ubb_power,
    ];
    let statuses = statuses.map(|status| status.0);
    format!("{statuses:?} {old:x?} {new:x?} {}", asic[1].market_name[0])
}

unsafe fn set_epilogue(number: u32) -> hipblasStatus_t {
    let (attribute, value) = (HIPBLASLT_MATMUL_DESC_EPILOGUE, (&raw const number).cast());
    unsafe { hipblasLtMatmulDescSetAttribute(null_mut(), attribute, value, 4) }
}

unsafe fn all_to_all() -> ncclResult_t {
    unsafe { ncclAlltoAll(null(), null_mut(), 12, ncclInt8, null_mut(), null_mut()) }
}

fn main() {
    for step in std::env::args().skip(1) {
        let words: Vec<&str> = step.splitn(3, '|').collect();
        let text = |text| {
            unsafe { CStr::from_ptr(text) }
                .to_string_lossy()
                .into_owned()
        };
        let line = unsafe {
            match words[..] {
                ["load", name] => match module(name).0() {
                    Ok(()) => "loaded".into(),
                    Err(error) => format!("{:?}: {error}", error.kind()),
                },
                ["call", name] => call(name),
                ["has", name, symbol] => module(name).1(symbol).to_string(),
                ["has-of", name, list] => {
                    let names = std::fs::read_to_string(list).unwrap();
                    let found = names.lines().filter(|symbol| module(name).1(symbol));
                    found.collect::<Vec<_>>().join("\n")
                }
                ["smi-queries"] => smi_queries(),
                ["smi-text", number] => {
                    let (status, mut place) = (amdsmi_status_t(number.parse().unwrap()), null());
                    amdsmi_status_code_to_string(status, &mut place)
                        .ok()
                        .unwrap();
                    text(place)
                }
                ["epilogue", number] => set_epilogue(number.parse().unwrap()).0.to_string(),
                ["all-to-all"] => all_to_all().to_string(),
                ["rccl-status", number] => ncclResult_t(number.parse().unwrap()).to_string(),
                ["gemm-ex"] => gemm_ex(),
                ["variadic"] => {
                    rocblas_set_optimal_device_memory_size_impl(null_mut(), 2, 30usize, 12usize)
                        .to_string()
                }
                ["abort"] => format!("{:?}", rocblas_abort()),
                ["text", number] => text(rocblas_status_to_string(rocblas_status(
                    number.parse().unwrap(),
                ))),
                ["set", variable, value] => format!("{:?}", std::env::set_var(variable, value)),
                ["load-from", file] => loader::load_from(file).is_ok().to_string(),
                ["load-with"] => {
                    let resolve = |_: &CStr| NonNull::new(version as *mut c_void);
                    loader::load_with(resolve).is_ok().to_string()
                }
                ["load-with", functions] => {
                    let names = format!("hipRuntimeGetVersion {functions}");
                    let resolve = move |name: &CStr| {
                        let has_it = names.split(' ').any(|it| it.as_bytes() == name.to_bytes());
                        NonNull::new(version as *mut c_void).filter(|_| has_it)
                    };
                    loader::load_with(resolve).is_ok().to_string()
                }
                _ => panic!("no step {step}"),
            }
        };
        println!("{line}");
    }
}
