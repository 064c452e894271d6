//! A list of functions, expanded to the C symbols of `export-symbols`.

macro_rules! export {
    (from hip; $($list:tt)*) => { c_symbols! { $($list)* } };
    (from rtc; $($list:tt)*) => { c_symbols! { $($list)* } };
    (from $library:ident; $($list:tt)*) => {};
}

/// Each symbol is a jump through the first word of a `Symbol`, which leaves the arguments alone.
///
/// - It is weak, so a program may define the function itself.
/// - It has a section of its own, which the linker drops if nothing calls it.
/// - Rust does not know of it, so it is local to a `cdylib`.
/// - It is protected, so that objects call the copy of the crate that they are linked with. If it
///   were hidden, a program's own definition would become hidden too.
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
macro_rules! c_symbols {
    ($(fn $name:ident $arguments:tt $(-> $output:ty)?;)*) => {
        $(::core::arch::global_asm!(
            concat!(".pushsection .text.", stringify!($name), ",\"ax\",%progbits"),
            ".p2align 2",
            concat!(".weak ", label!($name)),
            concat!(".protected ", label!($name)),
            concat!(".type ", label!($name), ",%function"),
            concat!(label!($name), ":"),
            jump!(),
            concat!(".size ", label!($name), ",.-", label!($name)),
            ".popsection",
            sym $crate::exports::$name,
        );)*

        /// Makes the linker keep this module's object file, even if the callers come later in the link.
        #[used]
        static LINKED: u8 = 0;
    };
}

/// The trailing NUL avoids a duplicate-symbol error under LTO, if the program defines the function
/// too. The assembler sees two names, but in the object file the NUL only ends the string.
#[allow(unused_macros, reason = "not every target has the assembly")]
macro_rules! label {
    ($name:ident) => {
        concat!("\"", stringify!($name), "\0\"")
    };
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
macro_rules! jump {
    () => {
        "mov r11, [rip + {0}@GOTPCREL]; jmp [r11]"
    };
}

#[cfg(all(target_os = "linux", target_arch = "aarch64"))]
macro_rules! jump {
    () => {
        "adrp x16, :got:{0}; ldr x16, [x16, :got_lo12:{0}]; ldar x16, [x16]; br x16"
    };
}

/// On other targets the symbols are ordinary functions.
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
macro_rules! c_symbols {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)?;)*) => {$(
        const _: () = {
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($argument: $type),*) $(-> $output)? {
                type Function = unsafe extern "C" fn($($type),*) $(-> $output)?;
                let address = $crate::exports::$name.address();
                // SAFETY: the address is of a function of this type, and the caller's promise holds.
                unsafe { ::core::mem::transmute::<*mut ::core::ffi::c_void, Function>(address)($($argument),*) }
            }
        };
    )*};
}
