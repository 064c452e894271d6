//! Writes the lines after a file's host code, which register its code object and what that holds.
//!
//! They name kernels and variables in assembly, since C++ cannot name them all.
//! `include/amdhip/host/registration.h` reads the table.

use super::host::Managed;
use crate::{Built, Failure};

/// The kind of an entry in the table. It matches `Symbol::Kind` in the header.
#[derive(Clone, Copy)]
enum Kind {
    Kernel = 1,
    Variable,
    Managed,
}

pub struct Entry<'a> {
    kind: Kind,
    host: &'a str,
    device: &'a str,
    size: usize,
}

pub fn entries<'a>(device: &'a Built, managed: &'a [Managed]) -> Result<Vec<Entry<'a>>, Failure> {
    let entry = |kind, symbol: &'a String, size| Entry {
        kind,
        host: symbol,
        device: symbol,
        size,
    };
    let variables = device.variables.iter();
    let variables = variables.map(|(symbol, size)| entry(Kind::Variable, symbol, *size));
    let mut entries: Vec<_> = variables.collect();
    for Managed { name, pointer } in managed {
        let mut namesakes = entries.iter_mut().filter(|it| is_called(it.device, name));
        let (Some(only), None) = (namesakes.next(), namesakes.next()) else {
            let need = "a __managed__ variable needs a name that no other device variable has";
            return Err(format!("{name}: on the CPU {need}").into());
        };
        (only.kind, only.host) = (Kind::Managed, pointer);
    }
    entries.extend(device.kernels.iter().map(|it| entry(Kind::Kernel, it, 0)));
    Ok(entries)
}

/// Whether a variable's symbol, which may be mangled, has this name as its last part.
fn is_called(symbol: &str, name: &str) -> bool {
    let mangled = format!("{}{name}", name.len());
    let in_namespace = symbol.starts_with("_ZN") && symbol.ends_with(&format!("{mangled}E"));
    symbol == name || symbol == format!("_ZL{mangled}") || in_namespace
}

/// Files with the same `binary_id` share one load of the image.
pub fn lines(entries: &[Entry], binary_id: &str) -> String {
    let mut table = String::new();
    let mut names = String::new();
    for (index, entry) in entries.iter().enumerate() {
        let (host, device, kind, size) = (entry.host, entry.device, entry.kind as u8, entry.size);
        // The weak reference is null if `__HIP_DEVICE_COMPILE__` hides the symbol from the host.
        table += &format!(".weakref .Lamdhip_host_{index}, {host}\n");
        table += &format!(".dc.a {kind}, .Lamdhip_host_{index}, .Lamdhip_name_{index}, {size}\n");
        names += &format!(".Lamdhip_name_{index}: .asciz \"{device}\"\n");
    }
    format!(
        r#"
# 1 "registration"
asm(R"(
.pushsection .rodata.amdhip, "a"
{names}.popsection
.pushsection .data.rel.ro.amdhip, "aw"
.balign 8
__amdhip_symbols:
{table}.dc.a 0, 0, 0, 0
.popsection)");
extern "C" __attribute__((visibility("hidden"))) const char __amdhip_image_{binary_id}[];
struct __amdhip_binary_{binary_id};
static ::__amdhip::Registration<__amdhip_binary_{binary_id}> __amdhip_registration
    __attribute__((init_priority(101))) {{__amdhip_image_{binary_id}}};
"#
    )
}

/// Assembly that defines the image which [`lines`] refers to, as the bytes of `file`.
pub fn embedding(file: &str, binary_id: &str) -> String {
    format!(
        r#"
.section .rodata.amdhip, "a"
.balign 4096
.globl __amdhip_image_{binary_id}
.hidden __amdhip_image_{binary_id}
__amdhip_image_{binary_id}: .incbin "{file}"
.section .note.GNU-stack, "", %progbits
"#
    )
}
