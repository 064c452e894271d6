//! What HIP programs rely on, written against the bindings alone. The tests run on the CPU, or on
//! this machine's GPU with `AMDHIP_TEST_GPU=1`.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

mod allocation;
mod capture;
mod copies;
mod devices;
mod errors;
mod events;
mod fills;
mod graph_updates;
mod graphs;
mod launches;
mod modules;
mod pitched;
mod pools;
mod registration;
mod streams;
mod stress;
