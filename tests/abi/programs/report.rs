//! Prints Rust's side of the proof: lines of a key, a tab and a value.

use std::mem::MaybeUninit;
use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The type of a constant.
pub trait Constant {
    fn report(self, key: &str);
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Constant for $number {
            fn report(self, key: &str) {
                println!("{key}\t{self}");
            }
        }
    )*};
}
// C reports a float as an integer, which is right for those that the headers have.
numbers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize f32 f64);

impl<T> Constant for *mut T {
    fn report(self, key: &str) {
        self.addr().report(key);
    }
}

impl<T> Constant for *const T {
    fn report(self, key: &str) {
        self.addr().report(key);
    }
}

impl<const LENGTH: usize> Constant for &[u8; LENGTH] {
    fn report(self, key: &str) {
        bytes(key, self);
    }
}

/// Every byte counts, so a struct with padding is passed here field by field.
pub fn bytes<T>(key: &str, value: &T) {
    // SAFETY: the range is that of `value`, which has no padding or was zeroed in place.
    let bytes = unsafe { slice::from_raw_parts((&raw const *value).cast::<u8>(), size_of::<T>()) };
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    println!("{key}\t{digits}");
}

/// Makes an argument that differs from the others, and reports it. Each byte has its top bit set, so a
/// lost byte shows; a single byte is 1 or 0 in turn, since it may be a `bool`.
///
/// # Safety
///
/// Those bytes must be a valid `T`.
pub unsafe fn sample<T>(key: &str) -> T {
    static COUNTER: AtomicUsize = AtomicUsize::new(0);
    let mut value = MaybeUninit::<T>::uninit();
    for index in 0..size_of::<T>() {
        let count = COUNTER.fetch_add(1, Ordering::Relaxed);
        let byte = match size_of::<T>() {
            1 => count % 2,
            _ => 0x80 + count % 127,
        };
        // SAFETY: the index is within the value.
        unsafe { value.as_mut_ptr().cast::<u8>().add(index).write(byte as u8) };
    }
    // SAFETY: every byte is written, and the caller vouches for them.
    let value = unsafe { value.assume_init() };
    bytes(key, &value);
    value
}
