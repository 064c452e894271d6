//! The manual's first page, followed as a new user would.

use support::consumer::Consumer;
use support::process::Run;
use support::{assert_mentions, checkout, read};

use crate::script::{cc_with_launchers, dependency};
use crate::toolchain::Toolchain;

#[test]
#[ignore = "needs libclang, and fetches clang"]
fn the_project_checks_passes_its_test_reports_its_bug_and_builds_for_a_gpu() {
    let page = read(checkout().join("docs/first-kernel.md"));
    let blocks = page.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks.map(|it| it.split_once('\n').unwrap().1).collect();
    let [_, kernel, script, main, _, report, _] = blocks[..] else {
        panic!("the page has other blocks of code");
    };
    let project = Consumer::new("cc_first_kernel", main)
        .features(&["export-symbols"])
        .manifest(&format!("[build-dependencies]\n{}", cc_with_launchers()))
        .manifest(&format!("[dev-dependencies]\n{}", dependency("cpu")))
        .file("build.rs", script)
        .file("src/scale.hip", kernel);
    project.cargo("check").succeeds();

    let mut test = project.cargo("test");
    test.env("GPU_TARGETS", "cpu").env("AMDHIP_CPU_CHECK", "1");
    assert_mentions(&test.succeeds().stdout, &["ok. 1 passed"]);
    let project = project.file("src/scale.hip", &kernel.replace("if (i < count)", ""));
    assert_mentions(&test.fails().stderr, &Vec::from_iter(report.split('…')));

    Toolchain::Hipcc
        .configure(project)
        .env("GPU_TARGETS", "gfx1201")
        .build();
}
