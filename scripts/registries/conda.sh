# shellcheck shell=bash
# Recipes of scripts/fetch for conda-forge.

# conda_packages SPEC...: an environment with those packages.
conda_packages() {
    lock conda
    # micromamba lists each environment it makes in ~/.conda.
    HOME=$PWD micromamba create --yes --no-rc --root-prefix "${cache:?}/.state/conda" --prefix "${folder:?}" \
        --override-channels --channel conda-forge "$@" 2>&1 | tee output && return
    # The solver says this only once it has read the channel's index.
    if grep -q 'does not exist (perhaps a typo' output; then
        dropped "conda-forge lacks $* or a dependency"
    fi
    return 1
}
