//! A list of functions, expanded to the C symbols of `export-symbols`.

/// `symbols` is the module with the `Symbol` that each one jumps through.
macro_rules! export {
    (from hip; $($list:tt)*) => {
        use $crate::exports as symbols;
        c_symbols! { jump; $($list)* }
    };
    (from rtc; $($list:tt)*) => { export! { from hip; $($list)* } };
    (from $library:ident; $($list:tt)*) => {
        use super::$library as symbols;
        c_symbols! { jump; $($list)* }
    };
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
    ($jump:ident; $(fn $name:ident $arguments:tt $(-> $output:ty)?;)*) => {
        $(::core::arch::global_asm!(
            concat!(".pushsection .text.", stringify!($name), ",\"ax\",%progbits"),
            ".p2align 2",
            concat!(".weak ", label!($name)),
            concat!(".protected ", label!($name)),
            concat!(".type ", label!($name), ",%function"),
            concat!(label!($name), ":"),
            $jump!(),
            concat!(".size ", label!($name), ",.-", label!($name)),
            ".popsection",
            sym symbols::$name,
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

/// For a variadic function, whose stub cannot pass arguments on: calls a function that gives the
/// address, and jumps there. It keeps the integer registers, since all the arguments are integers.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[allow(unused_macros, reason = "not every library has such functions")]
macro_rules! ask_and_jump {
    () => {
        "push rdi; push rsi; push rdx; push rcx; push r8; push r9; push rax
         call [rip + {0}@GOTPCREL]; mov r11, rax
         pop rax; pop r9; pop r8; pop rcx; pop rdx; pop rsi; pop rdi; jmp r11"
    };
}

#[cfg(all(target_os = "linux", target_arch = "aarch64"))]
#[allow(unused_macros, reason = "not every library has such functions")]
macro_rules! ask_and_jump {
    () => {
        "stp x29, x30, [sp, -80]!
         stp x0, x1, [sp, 16]; stp x2, x3, [sp, 32]; stp x4, x5, [sp, 48]; stp x6, x7, [sp, 64]
         bl {0}; mov x16, x0
         ldp x0, x1, [sp, 16]; ldp x2, x3, [sp, 32]; ldp x4, x5, [sp, 48]; ldp x6, x7, [sp, 64]
         ldp x29, x30, [sp], 80; br x16"
    };
}

/// On other targets the symbols are ordinary functions, and there are no variadic ones.
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
macro_rules! c_symbols {
    (ask_and_jump; $($list:tt)*) => {};
    (jump; $(fn $name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)?;)*) => {$(
        const _: () = {
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($argument: $type),*) $(-> $output)? {
                type Function = unsafe extern "C" fn($($type),*) $(-> $output)?;
                let address = symbols::$name.address();
                // SAFETY: the address is of a function of this type, and the caller's promise holds.
                unsafe { ::core::mem::transmute::<*mut ::core::ffi::c_void, Function>(address)($($argument),*) }
            }
        };
    )*};
}
