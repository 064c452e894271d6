# shellcheck shell=bash
# Recipes of scripts/fetch for Debian. apt runs on lists of its own and believes that nothing is
# installed, so it can download from any suite and leaves the system alone.

# debian_headers VERSION SUITE...: HIP's and HSA's headers.
debian_headers() {
    choose_suite "$@"
    apt-get download libamdhip64-dev libhsa-runtime-dev
    unpack_debs
    # It holds only links to libraries that are not here.
    rm -r "${folder:?}/lib"
}

# debian_runtime VERSION SUITE...: the headers, the libraries and all that they depend on.
debian_runtime() {
    choose_suite "$@"
    apt-get install --yes --download-only --no-install-recommends libamdhip64-dev
    unpack_debs
}

# debian_hipcc VERSION SUITE...: `debian_runtime`, and hipcc with all that it runs.
debian_hipcc() {
    choose_suite "$@"
    apt-get install --yes --download-only --no-install-recommends hipcc patchelf
    unpack_debs
    # These programs start each other, so each must name the newer glibc that came with them.
    local lib=${folder:?}/lib/x86_64-linux-gnu llvm=("$folder"/lib/llvm-*)
    local loader=$lib/ld-linux-x86-64.so.2
    local patchelf=("$loader" --library-path "$lib" "$folder/bin/patchelf")
    "${patchelf[@]}" --set-interpreter "$loader" --force-rpath --set-rpath "$lib:${llvm[0]}/lib" \
        "$folder"/bin/{hipcc,hipconfig} \
        "${llvm[0]}"/bin/{clang,clang-linker-wrapper,clang-offload-bundler,lld,llvm-{mc,objcopy,offload-binary},offload-arch}
    # A library with a search path of its own would ignore the program's.
    "${patchelf[@]}" --remove-rpath "$lib"/lib{LLVM,clang-cpp}.so.*
}

# debian_library_headers LIBRARY,... VERSION SUITE...: the headers of HIP, HSA and those libraries.
debian_library_headers() {
    local libraries
    IFS=, read -ra libraries <<<"amdhip64,hsa-runtime,hipblas-common,rocrand,$1"
    choose_suite "${@:2}"
    libraries=("${libraries[@]/#/lib}")
    apt-get download "${libraries[@]/%/-dev}"
    unpack_debs
    rm -r "${folder:?}/lib"
}

# debian_libraries LIBRARY,... VERSION SUITE...: `debian_runtime`, and those libraries too.
debian_libraries() {
    local libraries
    IFS=, read -ra libraries <<<"amdhip64,$1"
    choose_suite "${@:2}"
    libraries=("${libraries[@]/#/lib}")
    apt-get install --yes --download-only --no-install-recommends "${libraries[@]/%/-dev}"
    unpack_debs
}

unpack_debs() {
    local package
    for package in ./*.deb; do
        dpkg-deb --extract "$package" root
    done
    mv root/usr "${folder:?}"
}

# choose_suite VERSION SUITE...: points apt at the first suite whose HIP version starts with VERSION.
choose_suite() {
    local wanted=$1 mirror suite version offers=()
    shift
    # shellcheck disable=SC2016 # apt expands $(REPO_URI).
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror; run apt-get update first"
        return 1
    fi
    lock debian
    for suite; do
        use_suite "$mirror" "$suite"
        version=$(apt-cache policy libamdhip64-dev | sed -n 's/^ *Candidate: //p')
        if [[ $version == "$wanted"* && $version == [0-9]* ]]; then
            return
        fi
        offers+=("${version:-none} in $suite")
    done
    dropped "Debian has no HIP $wanted (${offers[*]})"
}

# use_suite MIRROR SUITE
use_suite() {
    local mirror=$1 suite=$2 lists=${cache:?}/.state/debian/$2
    local source="deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror"
    mkdir -p "$lists/partial" partial
    echo "$source $suite main" >sources.list
    if [[ $suite == experimental ]]; then
        # It is an overlay on sid, and only ROCm is wanted from it.
        echo "$source sid main" >>sources.list
    fi
    cat >preferences <<END
Package: hipcc* rocm* libamdhip64* libhip* libhsa* libamd-comgr* libroc* librccl* libmiopen*
Pin: release a=experimental
Pin-Priority: 500
END
    # The system's download settings, such as a proxy, hold; its hooks and extra indexes do not.
    env -u APT_CONFIG apt-config dump --no-empty Acquire | grep -v '^Acquire::IndexTargets' >apt.conf
    cat >>apt.conf <<END
APT::Architecture "amd64";
APT::Architectures { "amd64"; };
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
Acquire::Retries "3";
Debug::NoLocking "true";
Dir::Cache "$PWD";
Dir::Cache::archives "$PWD";
Dir::Etc "$PWD";
Dir::Etc::netrc "/etc/apt/auth.conf";
Dir::Etc::netrcparts "/etc/apt/auth.conf.d";
Dir::Log "$PWD";
Dir::State "$PWD";
Dir::State::lists "$lists";
Dir::State::status "/dev/null";
END
    mkdir -p apt.conf.d preferences.d sources.list.d
    export APT_CONFIG=$PWD/apt.conf
    if ! apt-get update --error-on=any 2>&1 | tee output; then
        if grep -A1 "^Err.* $suite Release" output | grep -q '^ *404 '; then
            dropped "the Debian mirror no longer has $suite"
        fi
        return 1
    fi
}
