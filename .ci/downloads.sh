# shellcheck shell=bash
# The steps of .ci/run that need something from scripts/fetch. When a registry has dropped it,
# the check is listed as not run; any other trouble with a download fails.

not_run=()

report_not_run() {
    if ((${#not_run[@]} > 0)); then
        printf 'NOT RUN %s\n' "${not_run[@]}"
    fi
}

# fetch NAME CHECK: sets `folder`, or else records that CHECK cannot run and returns 1.
fetch() {
    local status=0
    folder=$(scripts/fetch "$1") || status=$?
    case $status in
    0) ;;
    3) not_run+=("$2: $1 is no longer available") && return 1 ;;
    *) exit "$status" ;;
    esac
}

# Regenerates the bindings in a copy of the checkout. They must equal the shipped ones; from newer
# headers, they must compile.
shipped_bindings() {
    local copy=${scratch:?}/checkout headers=cpu/compiler/include/amdhip/host
    local -x CARGO_TARGET_DIR=${lint_target:?}
    mkdir "$copy"
    git ls-files -z | xargs -0 cp --parents --target-directory "$copy"
    if fetch library-headers-7.2 "the comparison of the shipped bindings with regenerated ones"; then
        # They are emptied and not removed, because the generator's table includes the bindings.
        truncate --size 0 "$copy"/src/generated/*.rs "$copy/$headers"/{declarations,hipblas,hiprand,rocblas}.h
        (cd "$copy" && cargo refresh-bindings "$folder/include")
        diff --recursive --unified src/generated "$copy/src/generated"
        diff --recursive --unified "$headers" "$copy/$headers"
    elif fetch headers-newest "generating bindings from the newest headers"; then
        grep 'define HIP_VERSION_' "$folder/include/hip/hip_version.h"
        (cd "$copy" && cargo refresh-bindings "$folder/include")
        (cd "$copy" && cargo check --target-dir target --no-default-features --features dynamic-loading,hsa)
    fi
}

lint_compiled_kernel() {
    local check="clippy on the example with a compiled kernel"
    fetch headers-6.4 "$check" || return 0
    local -x ROCM_PATH=$folder
    fetch clang-19 "$check" || return 0
    HIPCC=$folder/bin/clang++ HIP_DEVICE_LIB_PATH=$folder/lib/amdgcn/bitcode GPU_TARGETS=gfx1100 \
        clippy --manifest-path examples/compiled-kernel/Cargo.toml --features export-symbols
}

lint_windows() {
    fetch rust-1.95 "clippy on the code for Windows" || return 0
    PATH=$folder/bin:$PATH lint_target=target/windows clippy --target x86_64-pc-windows-msvc \
        --no-default-features --features export-symbols,hsa,hipfft,roctx
}

# What tests/package, which runs the root's features on this Rust, leaves out.
oldest_rust() {
    if fetch rust-1.88 "the build with the oldest supported Rust"; then
        local -x PATH=$folder/bin:$PATH CARGO_TARGET_DIR=target/oldest-rust
        cargo check --no-default-features --features hsa
        cargo check --package amdhip-cpu --all-features
        cargo check --package amdhip-cc --all-features
    fi
}

# A test whose package is gone fails with `NOT RUN name: reason`. The rest must pass without it.
ignored_tests() {
    local log=${scratch:?}/ignored line skips=()
    if cargo test --workspace --tests --no-fail-fast -- --ignored 2>&1 | tee "$log"; then
        return
    fi
    while read -r line; do
        not_run+=("$line")
        skips+=(--skip "${line%%: *}")
    done < <(sed -n 's/^NOT RUN //p' "$log")
    ((${#skips[@]} > 0))
    cargo test --workspace --tests --no-fail-fast -- --ignored --exact "${skips[@]}"
}
