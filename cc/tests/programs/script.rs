//! A build script that takes its build from arguments: the method that makes it, its name, and then
//! files, flags, `launchers` and `targets=LIST`.

fn main() -> Result<(), amdhip_cc::Error> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let mut build = amdhip_cc::Build::new();
    for argument in &arguments[3..] {
        let text = argument.to_string_lossy();
        match text.strip_prefix("targets=") {
            Some(list) => build.targets(list.split(',')),
            None if text == "launchers" => build.launchers(true),
            None if text.starts_with('-') => build.flag(argument),
            None => build.file(argument),
        };
    }
    let name = arguments[2].to_str().unwrap();
    match arguments[1].to_str().unwrap() {
        "compile" => build.compile(name),
        "try_compile" => build.try_compile(name)?,
        "code_object" => println!("wrote {}", build.code_object(name).display()),
        _ => println!("wrote {}", build.try_code_object(name)?.display()),
    }
    Ok(())
}
