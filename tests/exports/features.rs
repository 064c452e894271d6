//! A linked project with compiled objects, when another crate turns on one of our features.

use super::rig::*;
use support::consumer::Consumer;
use support::process::Run;
use support::{assert_mentions, checkout};

const MAIN: &str = r#"
    use amdhip_sys::hipError_t;

    unsafe extern "C" {
        safe fn count_devices(count: &mut i32) -> hipError_t;
    }

    fn main() {
        println!("{:?}", count_devices(&mut 0));
    }

    #[test]
    fn c_reaches_the_cpu() {
        amdhip_cpu::install().unwrap();
        let mut count = 0;
        assert_eq!((count_devices(&mut count), count), (hipError_t::hipSuccess, 1));
    }"#;

fn project(name: &str) -> Consumer {
    let source = format!(
        "{}\nint hipGetDeviceCount(int *);
        int count_devices(int *count) {{ return hipGetDeviceCount(count); }}",
        include_str!("fixtures/objects.c").replace("getenv(\"OBJECTS\")", "\"a\"")
    );
    with_c(Consumer::new(name, MAIN), &source)
        .file("hip.h", include_str!("fixtures/hip.h"))
        .env("ROCM_PATH", RECORDER.ancestors().nth(2).unwrap())
        .env("LD_LIBRARY_PATH", RECORDER.parent().unwrap())
}

#[test]
#[ignore = "builds amdhip-cpu"]
fn with_amdhip_cpu_it_passes_its_tests_and_is_still_linked() {
    let cpu = format!("amdhip-cpu.path = {:?}", checkout().join("cpu"));
    let project = project("exports_with_cpu").manifest(&format!("[dev-dependencies]\n{cpu}"));
    let said = project.cargo("test").succeeds().stdout;
    assert_mentions(&said, &["1 passed"]);
    assert!(!said.contains(OPENED), "{said}");

    let said = project.cargo("run").succeeds().stdout;
    assert_mentions(&said, &["#1 binary a", COUNTED, "hipSuccess"]);
    assert!(super::symbols::dynamic_section(&project.program()).contains("libamdhip64.so"));
}

#[test]
fn with_dynamic_loading_alone_the_linkers_error_names_the_feature() {
    let project = project("exports_without_symbols").features(&["dynamic-loading"]);
    let error = project.cargo("build").fails().stderr;
    assert_mentions(&error, &["undefined", "turn on the export-symbols feature"]);
}

#[test]
fn with_dynamic_loading_a_project_may_link_the_runtime_itself() {
    let script = r#"
        fn main() {
            cc::Build::new().file("own.c").warnings(false).compile("own");
            assert_eq!(std::env::var("DEP_AMDHIP64_SYMBOLS").unwrap(), "none");
            println!("cargo::rustc-link-arg={}", std::env::var("DEP_AMDHIP64_LIBRARY").unwrap());
        }"#;
    let project = project("exports_own_link").features(&["dynamic-loading"]);
    let said = project.file("build.rs", script).cargo("run").succeeds();
    assert_mentions(&said.stdout, &["#1 binary a", COUNTED, "hipSuccess"]);
}
