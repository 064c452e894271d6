//! With `export-symbols`, compiled files can call each library that is turned on.

use super::{amdsmi, fake, log, with_runtime};
use support::consumer::Consumer;
use support::fake::Fake;
use support::machine::Machine;
use support::native::Native;
use support::process::{Run, command};
use support::{assert_mentions, temp_dir};

const MAIN: &str = r#"
use amdhip_sys as _;
unsafe extern "C" { safe fn call_libraries(); }
fn main() { call_libraries() }"#;

#[test]
fn a_c_file_links_starts_without_rocm_and_reaches_the_libraries() {
    let folder = temp_dir();
    let caller = Native::c(include_str!("programs/caller.c")).arg("-c");
    let object = caller.program(folder.path().join("caller.o"));
    let features = ["export-symbols", "hipfft", "rocblas", "amdsmi", "hsa"];
    let consumer = Consumer::new("c-calls-libraries", MAIN).features(&features);
    let link_object = format!("-Clink-arg={}", object.display());
    let mut cargo = consumer.cargo("rustc");
    cargo.args(["--", &link_object]).succeeds();
    let program = consumer.program();

    let printed = |machine: &Machine| machine.command(&program).succeeds().stdout;
    assert_eq!(printed(&Machine::default()), "7 4 4096 6\n");

    let mut machine = with_runtime();
    let hsa = Fake::new("int hsa_init(void) { return 0; }");
    machine
        .install("rocm/lib/libhipfft.so.0", fake())
        .install("rocm/lib/librocblas.so.5", fake())
        .install("rocm/lib/libamd_smi.so.27", amdsmi::fake([27, 1], 0))
        .install("rocm/lib/libhsa-runtime64.so.1", hsa);
    assert_eq!(printed(&machine), "0 0 0 0\n");
    let sizes: String = (1..=7).map(|size| format!("size {size}\n")).collect();
    assert_mentions(&log(&machine), &["hipfftGetVersion in", &sizes]);

    // Neither the symbol of a function that nothing calls nor its stub is in the program.
    let symbols = command("nm").arg(&program).succeeds().stdout;
    assert_mentions(&symbols, &["hipfftGetVersion"]);
    for unused in ["hipfftPlan1d", "rocblas_sgemm", "amdsmi_reset_gpu"] {
        assert!(!symbols.contains(unused), "{unused}");
    }
}
