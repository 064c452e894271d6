# shellcheck shell=bash
# The steps of .ci/run that read the code.

libraries=(rocblas hipblas hipblaslt hipfft hiprand rccl roctx rocsolver rocsparse miopen amdsmi)

# Files, not crates, since tests build some programs that belong to no crate.
formatting() {
    git ls-files -z '*.rs' ':!src/generated' | xargs -0 rustfmt --check --edition 2024
}

lint_scripts() {
    git ls-files -z '*.sh' .ci/run scripts | xargs -0 shellcheck --external-sources
    python3 -m pip install --quiet --target "${scratch:?}/python" ruff==0.14.0
    git ls-files -z '*.py' | xargs -0 "$scratch/python/bin/ruff" check --no-cache
}

# Fails on a build script's warnings too, which `-D warnings` does not reach. The one that linked
# mode gives on a machine without ROCm is meant.
clippy() {
    echo "cargo clippy $*"
    cargo clippy --target-dir "${lint_target:?}" "$@" -- -D warnings 2>&1 | tee "${scratch:?}/clippy"
    if grep '^warning' "$scratch/clippy" | grep -v 'was not found. Install ROCm'; then
        return 1
    fi
}

lint_crates() {
    clippy --workspace --all-targets
    clippy --package amdhip-sys --all-targets --test large_libraries --all-features
    clippy --package amdhip-cpu --all-targets --all-features
    local crate features
    for features in hipblas hiprand rocblas; do
        clippy --package amdhip-cpu --lib --features "$features"
    done
    for features in "" launchers cpu,launchers; do
        clippy --package amdhip-cc --no-default-features --features "$features"
    done
    for crate in tools/refresh benches/cost benches/cost/programs; do
        clippy --manifest-path "$crate/Cargo.toml" --all-targets
    done
}

# Only the library, since the tests' dependencies turn `dynamic-loading` on.
lint_features() {
    local features
    for features in {,bindgen}\ {,dynamic-loading}\ {,export-symbols}\ {,hsa}; do
        clippy --lib --no-default-features --features "$features"
    done
    # `lint_crates` has them all together with `dynamic-loading`.
    for features in "${libraries[@]/%/,dynamic-loading}" "${libraries[@]}" "${libraries[*]}"; do
        clippy --lib --no-default-features --features "$features"
    done
}

documentation() {
    local -x RUSTDOCFLAGS='-D warnings' CARGO_TARGET_DIR=${lint_target:?}
    cargo doc --no-deps --no-default-features --features hsa
    cargo doc --no-deps --all-features
    cargo doc --no-deps --package amdhip-cpu --package amdhip-cc --features amdhip-cc/launchers
}
