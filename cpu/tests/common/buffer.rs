use std::ffi::c_void;
use std::marker::PhantomData;

use amdhip_sys::*;

/// Device memory that holds plain values.
pub struct Buffer<T> {
    start: *mut c_void,
    length: usize,
    element: PhantomData<T>,
}

impl<T: Copy + Default> Buffer<T> {
    pub fn new(values: &[T]) -> Self {
        let size = size_of_val(values);
        let start = get!(|out| hipMalloc(out, size));
        ok!(hipMemcpyHtoD(start, values.as_ptr().cast(), size));
        Self {
            start,
            length: values.len(),
            element: PhantomData,
        }
    }

    pub fn zeroed(length: usize) -> Self {
        Self::new(&vec![T::default(); length])
    }

    pub fn ptr(&self) -> *mut c_void {
        self.start
    }

    /// The address of an element, which may be past the end.
    pub fn at(&self, index: usize) -> *mut c_void {
        self.start.wrapping_byte_add(index * size_of::<T>())
    }

    /// Waits for the null stream and the blocking streams, as `hipMemcpy` does.
    pub fn read(&self) -> Vec<T> {
        let mut values = vec![T::default(); self.length];
        let size = size_of_val(&values[..]);
        ok!(hipMemcpyDtoH(values.as_mut_ptr().cast(), self.start, size));
        values
    }
}

impl<T> Drop for Buffer<T> {
    fn drop(&mut self) {
        // A second panic would hide the message of a test that is already failing.
        let _ = status!(hipFree(self.start));
    }
}

/// The properties for a pool, or for a graph's allocation, on the first device.
pub fn pool_properties() -> hipMemPoolProps {
    hipMemPoolProps {
        allocType: hipMemAllocationTypePinned,
        location: hipMemLocation {
            type_: hipMemLocationTypeDevice,
            id: 0,
        },
        ..Default::default()
    }
}
