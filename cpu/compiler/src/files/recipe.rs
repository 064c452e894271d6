//! How a code object was made from files, so that amdhip-cpu can make it again.
//!
//! A test may choose checking and the architecture when it runs, long after the build. Building
//! every combination beforehand would make each build many times slower.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::cache::Cache;
use super::{add_headers, device_pass, link};
use crate::{Compiler, Failure, Options, Platform, image, path_of};

/// The content of an [`image::FILES`].
pub struct Recipe<'a> {
    /// The code object for the options of the build.
    pub code: &'a [u8],
    pub files: Vec<PathBuf>,
    pub options: Options,
    /// The files and their headers, with the checksum of each.
    pub inputs: Vec<(PathBuf, u32)>,
    /// Where the build wrote the image. Version 0.1.1 did not record it.
    pub output: Option<PathBuf>,
}

impl<'a> Recipe<'a> {
    pub fn to_image(&self) -> Vec<u8> {
        let options = &self.options;
        let (inputs, checksums): (Vec<_>, Vec<_>) = self.inputs.iter().cloned().unzip();
        let checksums: Vec<_> = checksums.into_iter().flat_map(u32::to_le_bytes).collect();
        image::FILES.wrap(&join([
            self.code,
            &join_texts(&self.files),
            &join_texts(&options.arguments),
            &options.directives,
            &[options.is_relocatable.into()],
            &join_texts(&inputs),
            &checksums,
            &join_texts(self.output.as_slice()),
        ]))
    }

    pub fn from_image(image: &'a [u8]) -> Option<Self> {
        let fields: Vec<_> = split(image::FILES.open(image)?).collect();
        let [
            code,
            files,
            arguments,
            directives,
            is_relocatable,
            inputs,
            checksums,
            ref output @ ..,
        ] = fields[..]
        else {
            return None;
        };
        let paths = |list| split(list).map(path_of);
        let checksums = checksums.as_chunks().0.iter().copied();
        Some(Self {
            code,
            files: paths(files).collect(),
            options: Options {
                arguments: paths(arguments).map(Into::into).collect(),
                directives: directives.to_vec(),
                is_relocatable: is_relocatable == [1],
                has_host_code: true,
                ..Options::default()
            },
            inputs: paths(inputs)
                .zip(checksums.map(u32::from_le_bytes))
                .collect(),
            output: output.first().and_then(|list| paths(list).next()),
        })
    }

    /// Compiles the files with the options as they are now, unless an earlier process has left
    /// that code beside the build's.
    pub fn compile(&self, platform: Platform, log: &mut String) -> Result<Vec<u8>, Failure> {
        for (file, expected) in &self.inputs {
            if checksum(file)? != *expected {
                return Err(format!("{file:?} has changed since the program was built").into());
            }
        }
        let cache = Cache::of(self);
        if let Some(code) = cache.as_ref().and_then(Cache::read) {
            return Ok(code);
        }
        let mut compiler = Compiler::new(platform, log)?;
        add_headers(&compiler)?;
        let mut units = Vec::new();
        for file in &self.files {
            units.push(device_pass(&mut compiler, file, &self.options, &[])?.image);
        }
        let code = link(platform, units, &self.options, compiler.log)?;
        // The folder may be gone or read-only, which only costs the next process time.
        let _ = cache.map(|cache| cache.write(&code));
        Ok(code)
    }
}

pub fn checksum(file: &Path) -> Result<u32, Failure> {
    let bytes = fs::read(file).map_err(|error| format!("cannot read {file:?}: {error}"))?;
    Ok(crc32fast::hash(&bytes))
}

/// Puts its length before each field.
fn join<'a>(fields: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let with_length = |field: &[u8]| [&(field.len() as u64).to_le_bytes(), field].concat();
    fields.into_iter().flat_map(with_length).collect()
}

fn join_texts(texts: &[impl AsRef<OsStr>]) -> Vec<u8> {
    join(texts.iter().map(|text| text.as_ref().as_encoded_bytes()))
}

fn split(mut joined: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let (length, rest) = joined.split_first_chunk()?;
        let field;
        (field, joined) = rest.split_at_checked(u64::from_le_bytes(*length) as usize)?;
        Some(field)
    })
}
