# shellcheck shell=bash
# Recipes of scripts/fetch for Cargo's registry.

# crate_source NAME VERSION: the files of one crate.
crate_source() {
    cargo init --lib --vcs none --name fetched
    cargo add "$1@=$2"
    cargo vendor
    mv "vendor/$1" "${folder:?}"
}
