//! Reads the offload bundles in which clang keeps the code for each GPU.

use std::collections::BTreeMap;

const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";

/// The code for each GPU in the first bundle of a code object or a library.
pub fn code_by_gpu(file: &[u8]) -> BTreeMap<&str, &[u8]> {
    let bundle = &file[find(file, MAGIC).expect("there is no bundle")..];
    let number = |at: usize| usize::from_le_bytes(bundle[at..at + 8].try_into().unwrap());
    let (mut code, mut at) = (BTreeMap::new(), MAGIC.len() + 8);
    for _ in 0..number(MAGIC.len()) {
        let [start, size, name_length] = [0, 8, 16].map(|offset| number(at + offset));
        let name = str::from_utf8(&bundle[at + 24..][..name_length]).unwrap();
        if let Some((_, gpu)) = name.split_once("amdhsa--") {
            code.insert(gpu, &bundle[start..start + size]);
        }
        at += 24 + name_length;
    }
    code
}

pub fn gpus(file: &[u8]) -> String {
    Vec::from_iter(code_by_gpu(file).into_keys()).join(" ")
}

pub fn mentions(bytes: &[u8], text: &str) -> bool {
    find(bytes, text.as_bytes()).is_some()
}

fn find(bytes: &[u8], part: &[u8]) -> Option<usize> {
    bytes.windows(part.len()).position(|it| it == part)
}
