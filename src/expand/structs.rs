//! Defaults for structs, and the compile-time checks of their layout.

/// Implements `Default` as all zeros, except in the fields that are named.
macro_rules! zeroed_defaults {
    ($($name:ident($($field:ident),*))*) => {$(
        impl Default for $name {
            #[inline]
            fn default() -> Self {
                // SAFETY: these hold only numbers, newtypes of them, raw pointers and optional
                // function pointers, for all of which zero is valid.
                #[allow(unused_mut)]
                let mut value: Self = unsafe { ::core::mem::zeroed() };
                $(value.$field = Default::default();)*
                value
            }
        }
    )*};
}

/// Checks each struct against the size, alignment and offsets that clang computed from the headers.
macro_rules! layouts {
    ($($name:ident(size $size:literal, align $align:literal) { $($field:ident: $offset:literal,)* })*) => {$(
        #[cfg(feature = "dynamic-loading")]
        // SAFETY: as in `zeroed_defaults`.
        unsafe impl $crate::loader::fallback::Zeroable for $name {}

        // ROCm has no 32-bit runtime to agree with, but a portable program should still build.
        #[cfg(target_pointer_width = "64")]
        const _: () = {
            assert!(size_of::<$name>() == $size);
            assert!(align_of::<$name>() == $align);
            $(assert!(
                ::core::mem::offset_of!($name, $field) == $offset,
                concat!(stringify!($name), "::", stringify!($field), " is not at byte ", $offset),
            );)*
        };
    )*};
}

/// Checks each of HSA's dispatch tables against the recorded slots and size of its step version.
#[cfg(feature = "hsa")]
macro_rules! slots {
    ($($table:ident(step $step:literal, size $relation:tt $size:literal) { $($field:ident: $slot:literal,)* })*) => {$(
        #[cfg(target_pointer_width = "64")]
        const _: () = {
            $(assert!(
                ::core::mem::offset_of!($table, $field) == 8 + 8 * $slot,
                concat!(stringify!($table), "::", stringify!($field), " has moved from slot ", $slot),
            );)*
            assert!(
                size_of::<$table>() $relation $size,
                concat!(stringify!($table), " has the wrong size for step version ", $step),
            );
        };
    )*};
}
