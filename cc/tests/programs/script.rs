//! A build script that takes its build from arguments: `compile|code_object NAME`, and then files,
//! flags and `targets=LIST`.

fn main() {
    let arguments: Vec<_> = std::env::args_os().collect();
    let mut build = amdhip_cc::Build::new();
    for argument in &arguments[3..] {
        let text = argument.to_string_lossy();
        match text.strip_prefix("targets=") {
            Some(list) => build.targets(list.split(',')),
            None if text.starts_with('-') => build.flag(argument),
            None => build.file(argument),
        };
    }
    let name = arguments[2].to_str().unwrap();
    if arguments[1] == "compile" {
        build.compile(name);
    } else {
        println!("wrote {}", build.code_object(name).display());
    }
}
