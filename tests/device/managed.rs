//! A `__managed__` variable, which is registered before `main`, does not start the driver.

use super::rig::*;
use support::fetched::on_releases;

// A linked program on HIP 6 starts the driver before `main`, so there is nothing to compare with.
on_releases!(main_can_still_hide_the_gpu {
    hip_6_3: check_hidden("6.3"),
    hip_6_4: check_hidden("6.4"),
    hip_7_2: check_hidden("7.2"),
});

fn check_hidden(release: &'static str) {
    let steps = ["increment", "hide", "count", "increment"];
    assert_eq!(
        Gpu::new(release, MATCHING).run(WITH_MANAGED.loading(), &steps),
        [
            MAIN_STARTS,
            "managed: 41, in place",
            DRIVER_STARTS,
            "count: hipErrorNoDevice 0",
            "managed: 42, in place",
        ]
    );
}

#[test]
#[ignore = "fetches clang and HIP 7.2"]
fn on_hip_7_2_it_keeps_its_address_and_all_is_as_when_linked() {
    for architecture in [MATCHING, MISMATCHED] {
        let gpu = Gpu::new("7.2", architecture);
        let linked = WITH_MANAGED.linked(&gpu);
        for steps in [
            &["increment"][..],
            &["increment", "count", "attributes", "increment"],
            &["hide", "increment", "count", "attributes", "increment"],
        ] {
            let said = gpu.run(WITH_MANAGED.loading(), steps);
            assert_eq!(said, gpu.run(&linked, steps));
            assert!(said.last().unwrap().ends_with("in place"), "{said:?}");
        }
    }
}
