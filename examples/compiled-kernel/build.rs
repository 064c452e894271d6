fn main() {
    amdhip_cc::Build::new()
        .file("src/saxpy.hip")
        .launchers(true)
        .compile("saxpy");

    // Lets a linked program start without LD_LIBRARY_PATH.
    if cfg!(all(unix, not(feature = "export-symbols")))
        && let Ok(lib) = std::env::var("DEP_AMDHIP64_LIB")
    {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{lib}");
    }
}
