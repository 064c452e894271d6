//! The kernels that are running now.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::module::Kernel;

fn kernels() -> MutexGuard<'static, Vec<Kernel>> {
    static KERNELS: Mutex<Vec<Kernel>> = Mutex::new(Vec::new());
    KERNELS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Their names as the source spells them.
pub fn running_kernels() -> Vec<String> {
    let name = |kernel: &Kernel| kernel.entry().source_name.clone();
    kernels().iter().map(name).collect()
}

pub fn while_running<R>(kernel: &Kernel, run: impl FnOnce() -> R) -> R {
    kernels().push(kernel.clone());
    let result = run();
    let is_same = |other: &Kernel| std::ptr::eq(other.entry(), kernel.entry());
    let mut kernels = kernels();
    if let Some(index) = kernels.iter().position(is_same) {
        kernels.swap_remove(index);
    }
    result
}
