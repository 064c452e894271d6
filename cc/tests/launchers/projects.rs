//! Launchers for the kernels of real projects.

use super::{generate, launchers};
use crate::script::{Package, registry_crate};

#[test]
#[ignore = "needs libclang, and fetches mwa_hyperbeam"]
fn each_kernel_of_hyperbeam_gets_one() {
    let sources = registry_crate("mwa_hyperbeam", "0.13.1").join("src");
    let [fee, analytic, common] = ["fee/gpu/fee.cu", "analytic/gpu/analytic.cu", "gpu_common"]
        .map(|name| sources.join(name).display().to_string());
    let (file, warnings) = generate(
        &Package::new(&[]),
        &[&fee, &analytic, &format!("-I{common}")],
    );
    assert_eq!(warnings, [""; 0]);
    assert_eq!(launchers(&file), ["analytic_kernel", "fee_kernel"]);
}
