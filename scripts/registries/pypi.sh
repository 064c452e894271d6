# shellcheck shell=bash
# Recipes of scripts/fetch for PyPI.

# triton_headers VERSION: the HIP and HSA headers that this Triton release carries.
triton_headers() {
    if ! pip download --no-deps --no-cache-dir --only-binary :all: --python-version 3.11 \
        --platform manylinux2014_x86_64 --platform manylinux_2_28_x86_64 "triton==$1" 2>&1 | tee output; then
        # pip lists no version at all when it cannot reach the index.
        if grep -q 'from versions: [0-9]' output; then
            dropped "PyPI lacks triton $1"
        fi
        return 1
    fi
    unzip -q triton-*.whl 'triton/backends/amd/include/*'
    mv triton/backends/amd "${folder:?}"
}

# python_packages REQUIREMENT...: a folder for PYTHONPATH with these packages, for `python3`.
python_packages() {
    python3 -m pip install --no-deps --no-cache-dir --only-binary :all: --target "${folder:?}" "$@"
}
