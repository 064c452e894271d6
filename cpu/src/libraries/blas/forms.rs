//! Gives one routine its six entry points in a library: single, batched and strided, each with
//! 32-bit and with 64-bit integers.

/// Takes the words of the name before and after the form's own, and the function that does the work
/// with its last, constant arguments. Then come the parameters, each group followed by the stride that the
/// strided form has there, and last those that follow the batch's count.
macro_rules! forms {
    (
        $library:ident, $stem:ident [$($suffix:ident)*], $function:path [$($constant:expr),*],
        [$(($($name:ident: $type:ty),*) $stride:ident)*] ($($last:ident: $last_type:ty),*)
    ) => {
        &[
            form!($library [$stem $($suffix)*] [], Single, 1,
                ($($($name: $type,)*)* $($last: $last_type,)*),
                $function [$($($name.into(),)* 0,)* $($last,)* $($constant,)*]),
            form!($library [$stem $($suffix)*] [_64], Single, 1,
                ($($($name: $type,)*)* $($last: $last_type,)*),
                $function [$($($name.into(),)* 0,)* $($last,)* $($constant,)*]),
            form!($library [$stem batched $($suffix)*] [], Pointers, count,
                ($($($name: $type,)*)* count: Int, $($last: $last_type,)*),
                $function [$($($name.into(),)* 0,)* $($last,)* $($constant,)*]),
            form!($library [$stem batched $($suffix)*] [_64], Pointers, count,
                ($($($name: $type,)*)* count: Int, $($last: $last_type,)*),
                $function [$($($name.into(),)* 0,)* $($last,)* $($constant,)*]),
            form!($library [$stem strided batched $($suffix)*] [], Strided, count,
                ($($($name: $type,)* $stride: i64,)* count: Int, $($last: $last_type,)*),
                $function [$($($name.into(),)* $stride,)* $($last,)* $($constant,)*]),
            form!($library [$stem strided batched $($suffix)*] [_64], Strided, count,
                ($($($name: $type,)* $stride: i64,)* count: Int, $($last: $last_type,)*),
                $function [$($($name.into(),)* $stride,)* $($last,)* $($constant,)*]),
        ]
    };
}

/// Spells a name in the library's style, and defines that entry point.
macro_rules! form {
    (rocblas [$($word:ident)*] [$($wide:ident)?], $($rest:tt)*) => {
        pastey::paste! { form!(rocblas::[<rocblas $(_ $word)* $($wide)?>] [$($wide)?], $($rest)*) }
    };
    (hipblas [$($word:ident)*] [$($wide:ident)?], $($rest:tt)*) => {
        pastey::paste! { form!(hipblas::[<hipblas $($word:camel)* $($wide)?>] [$($wide)?], $($rest)*) }
    };
    (
        $library:ident::$name:ident $width:tt, $form:ident, $count:expr,
        ($($parameter:ident: $type:ty,)*), $function:path [$($argument:tt)*]
    ) => {{
        use crate::libraries::blas::call::{Form, Request};
        use crate::libraries::blas::{handle::HandleId, parameter::Parameter, $library};

        type Int = integer!($width);
        function!($library::$name(handle: HandleId, $($parameter: $type),*) -> $library::Status {
            let request = Request {
                function: stringify!($name),
                handle,
                form: Form::$form,
                count: $count.into(),
                refuses_an_enum: $library::CHECKS_ENUMS && [$($parameter.is_unknown()),*].contains(&true),
            };
            $library::status($function(request, $($argument)*))
        })
    }};
}

macro_rules! integer {
    ([]) => {
        i32
    };
    ([_64]) => {
        i64
    };
}
