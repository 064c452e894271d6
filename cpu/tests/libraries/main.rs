//! rocBLAS, hipBLAS and hipRAND. Apart from `cpu_only`, the tests run on the CPU, or on this
//! machine's GPU and AMD's libraries with `AMDHIP_TEST_GPU=1`.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod call;
mod cpu_only;
mod data;
mod precision;
mod random;
mod results;
mod statuses;
mod streams;
