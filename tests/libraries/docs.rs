//! CUDA's names lead to the libraries' functions, and the manual counts those rightly.

use std::collections::BTreeSet;

use support::bindings::{Api, Bindings, LIBRARIES};
use support::{assert_mentions, checkout, read};

#[test]
fn the_aliases_are_exactly_the_mapping() {
    let (mut aliases, mut waiting) = (BTreeSet::new(), Vec::new());
    let files = Api::Libraries.files().into_iter();
    let bindings: String = files.map(|file| read(checkout().join(file))).collect();
    for line in bindings.lines() {
        if let Some(alias) = line.strip_prefix("    #[doc(alias = \"") {
            waiting.push(alias.trim_end_matches("\")]"));
        } else if let Some(rest) = line.strip_prefix("    pub fn ") {
            let (name, _) = rest.split_once('(').unwrap();
            aliases.extend(waiting.drain(..).map(|alias| (alias, name)));
        }
    }
    let table = read(checkout().join("build/cuda-library-names.tsv"));
    let rows = table.lines().skip(1).flat_map(|row| row.split_once('\t'));
    let mapping: BTreeSet<(&str, &str)> = rows.collect();
    assert_eq!(aliases.symmetric_difference(&mapping).next(), None);
    for pair in [
        ("cublasSgemm_v2", "rocblas_sgemm"),
        ("cublasGemmEx", "hipblasGemmEx"),
        ("cublasLtMatmul", "hipblasLtMatmul"),
        ("cufftPlan1d", "hipfftPlan1d"),
        ("curandGenerateUniform", "hiprandGenerateUniform"),
        ("nvtxRangeEnd", "roctxRangeStop"),
        ("cusolverDnDgetrf", "rocsolver_dgetrf"),
        ("cusparseSpMV", "rocsparse_spmv"),
        ("cudnnConvolutionForward", "miopenConvolutionForward"),
        ("nvmlDeviceGetTemperature", "amdsmi_get_temp_metric"),
    ] {
        assert!(aliases.contains(&pair), "{pair:?}");
    }
}

#[test]
fn the_manual_has_each_librarys_number_of_functions() {
    let manual = read(checkout().join("docs/libraries.md"));
    for library in LIBRARIES {
        let start = format!("| `{library}` |");
        let row = manual.lines().find(|line| line.starts_with(&start));
        let count = Bindings::of_library(library).functions.len();
        assert_mentions(&row.unwrap().replace(',', ""), &[&format!("| {count} |")]);
    }
}
