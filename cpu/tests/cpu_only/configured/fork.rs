use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use amdhip_sys::*;

use super::with_config;
use crate::common::*;

/// Fails if `body` panics or hangs in a forked child.
fn in_forked_child(body: impl FnOnce()) {
    // SAFETY: the child runs only `body` and then ends, and the parent waits for that child.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(60);
            libc::_exit(catch_unwind(AssertUnwindSafe(body)).is_err().into());
        }
        let mut status = -1;
        assert_eq!((libc::waitpid(child, &mut status, 0), status), (child, 0));
    }
}

#[test]
fn a_child_gets_a_status_once_its_parent_has_queued_work() {
    with_config(
        |config| config,
        || {
            static HOST: u8 = 0;
            let (digits, binary) = (Digits::new(), Registration::new(&CODE));
            ok!(hipGetFuncBySymbol(
                &mut null_mut(),
                binary.function(&HOST, c"add")
            ));
            in_forked_child(|| {
                digits.append(null_mut(), 1);
                assert_eq!(digits.value(), 1);
            });
            let mut binary = Some(binary);
            let gate = Gate::close(null_mut());
            digits.append(null_mut(), 2);
            in_forked_child(|| {
                fails!(
                    hipErrorNotInitialized,
                    hipDeviceSynchronize(),
                    hipMalloc(&mut null_mut(), 1)
                );
                // Exit handlers do this.
                drop(binary.take());
            });
            gate.open();
            assert_eq!(digits.value(), 2);
        },
    );
}
