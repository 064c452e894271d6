// Each macro compiles only while the item that it is given has that name and that type.

use std::error::Error;
use std::ffi::*;
use std::fmt::Debug;
use std::hash::Hash;

macro_rules! implements {
    ($type:ty: $($bound:ident)*) => {
        const _: () = {
            const fn check<T: $($bound +)*>() {}
            check::<$type>()
        };
    };
}

macro_rules! constant {
    ($name:path: $type:ty) => {
        const _: $type = $name;
    };
}
use constant as method;

macro_rules! function {
    ($name:ident $($signature:tt)*) => {
        const _: unsafe extern "C" fn $($signature)* = $name;
    };
}

macro_rules! alias {
    ($name:ident = $type:ty) => {
        const _: fn(*mut $name) -> *mut $type = |pointer| pointer;
    };
}

macro_rules! enumeration {
    ($name:ident($number:ty): $($enumerator:ident)*) => {
        implements!($name: Copy Debug Default Eq Hash);
        const _: fn($number) -> $name = $name;
        const _: &[$name] = &[$($enumerator, $name::$enumerator),*];
    };
}

macro_rules! fields {
    ($name:ident: $($bound:ident)* { $($field:ident: $type:ty),* }) => {
        implements!($name: $($bound)*);
        $(const _: fn(&$name) -> *const $type = |value| unsafe { &raw const value.$field };)*
    };
}

/// A program may have written every field in a literal, so none may be added either.
macro_rules! structure {
    ($name:ident: $($bound:ident)* { $($field:ident: $type:ty),* }) => {
        fields!($name: $($bound)* { $($field: $type),* });
        const _: fn($name) = |$name { $($field: _),* }| ();
    };
}

macro_rules! status {
    ($name:ident) => {
        implements!($name: Error Send Sync);
        const _: Result<(), $name> = $name(0).ok();
    };
}

/// With `dynamic-loading` the item is a static, which dereferences to the function.
macro_rules! variadic {
    ($name:ident $($signature:tt)*) => {
        #[cfg(feature = "loaded")]
        const _: fn() -> unsafe extern "C" fn $($signature)* = || *$name;
        #[cfg(not(feature = "loaded"))]
        function!($name $($signature)*);
    };
}
