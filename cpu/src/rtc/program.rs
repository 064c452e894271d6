//! hipRTC's calls on programs. Their pointers must be as hiprtc.h describes them, or null.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int};

use amdhip_cc::cpu::{self, Failure, Options, Source};
use amdhip_sys::{hiprtcProgram, hiprtcResult};

use super::handles::Handles;
use super::{INVALID_INPUT, Outcome, PLATFORM, path_of, put, required, status, text};

const INVALID_PROGRAM: hiprtcResult = hiprtcResult::HIPRTC_ERROR_INVALID_PROGRAM;

static PROGRAMS: Handles<Program> = Handles::new(INVALID_PROGRAM);

#[derive(Default)]
struct Program {
    source: Source,
    /// Callers hold pointers to these names until the program is destroyed.
    lowered: BTreeMap<String, CString>,
    log: String,
    code: Vec<u8>,
    bitcode: Vec<u8>,
}

impl Program {
    fn compile(&mut self, options: &[&[u8]]) -> Result<(), Failure> {
        self.log.clear();
        self.code.clear();
        self.bitcode.clear();
        let options = Options::parse(options)?;
        let built = cpu::compile(PLATFORM, &self.source, &options, &mut self.log)?;
        for (expression, name) in self.source.name_expressions.iter().zip(built.lowered) {
            let name = CString::new(name)?;
            let known = self.lowered.entry(lookup_key(expression)).or_default();
            if *known != name {
                *known = name;
            }
        }
        if options.is_relocatable {
            self.bitcode = built.image;
        } else {
            self.code = built.image;
        }
        Ok(())
    }

    fn bitcode(&self) -> Outcome<&[u8]> {
        let bitcode = Some(&*self.bitcode).filter(|bytes| !bytes.is_empty());
        bitcode.ok_or(INVALID_PROGRAM)
    }
}

/// `&k<1, 2>` and `k<1,2>` ask for the same name.
fn lookup_key(expression: &str) -> String {
    let named = expression.trim_start().trim_start_matches('&');
    named.split_whitespace().collect()
}

/// # Safety
/// As [`text`].
unsafe fn nonempty_text<'a>(pointer: *const c_char) -> Outcome<&'a [u8]> {
    // SAFETY: the caller's promise.
    let text = unsafe { text(pointer) }?;
    (!text.is_empty()).then_some(text).ok_or(INVALID_INPUT)
}

/// # Safety
/// `list` is null or has `count` entries.
unsafe fn entries<'a>(list: *const *const c_char, count: c_int) -> Outcome<&'a [*const c_char]> {
    match usize::try_from(count).map_err(|_| INVALID_INPUT)? {
        0 => Ok(&[]),
        // SAFETY: the caller's promise.
        count => required(list).map(|()| unsafe { std::slice::from_raw_parts(list, count) }),
    }
}

/// # Safety
/// `place` is null or has room for `bytes`.
unsafe fn put_bytes(place: *mut c_char, bytes: &[u8]) -> Outcome {
    // SAFETY: the caller's promise.
    required(place).map(|()| unsafe { place.copy_from(bytes.as_ptr().cast(), bytes.len()) })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcCreateProgram(
    program: *mut hiprtcProgram,
    source: *const c_char,
    name: *const c_char,
    header_count: c_int,
    headers: *const *const c_char,
    header_names: *const *const c_char,
) -> hiprtcResult {
    // SAFETY: the caller passes C strings, lists of `header_count` more, and a place for a handle.
    status(|| unsafe {
        required(program).map_err(|_| INVALID_PROGRAM)?;
        let names = entries(header_names, header_count)?.iter();
        let headers = names
            .zip(entries(headers, header_count)?)
            .map(|(&name, &header)| {
                Ok((path_of(nonempty_text(name)?), nonempty_text(header)?.into()))
            });
        let source = Source {
            name: path_of(text(name).unwrap_or_default()),
            text: nonempty_text(source)?.into(),
            headers: headers.collect::<Outcome<_>>()?,
            name_expressions: Vec::new(),
        };
        let created = Program {
            source,
            ..Program::default()
        };
        put(program, PROGRAMS.insert(created))
    })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcDestroyProgram(program: *mut hiprtcProgram) -> hiprtcResult {
    // SAFETY: the caller passes null or the place of a handle.
    status(|| PROGRAMS.remove(*unsafe { program.as_ref() }.ok_or(INVALID_INPUT)?))
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcAddNameExpression(
    program: hiprtcProgram,
    expression: *const c_char,
) -> hiprtcResult {
    PROGRAMS.with(program, |program| {
        // SAFETY: the caller passes null or a C string.
        let expression = String::from_utf8_lossy(unsafe { nonempty_text(expression) }?);
        program.source.name_expressions.push(expression.into());
        Ok(())
    })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcCompileProgram(
    program: hiprtcProgram,
    option_count: c_int,
    options: *const *const c_char,
) -> hiprtcResult {
    PROGRAMS.with(program, |program| {
        // SAFETY: the caller passes a list of `option_count` C strings.
        let options: Outcome<Vec<_>> = unsafe {
            let options = entries(options, option_count)?.iter();
            options.map(|&option| text(option)).collect()
        };
        program.compile(&options?).map_err(|failure| {
            program.log += &format!("error: {failure}\n");
            hiprtcResult::HIPRTC_ERROR_COMPILATION
        })
    })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcGetLoweredName(
    program: hiprtcProgram,
    expression: *const c_char,
    lowered: *mut *const c_char,
) -> hiprtcResult {
    // SAFETY: the caller passes a C string and a place for a pointer, or null.
    PROGRAMS.with(program, |program| unsafe {
        required(lowered)?;
        let key = lookup_key(&String::from_utf8_lossy(text(expression)?));
        let name = program.lowered.get(&key);
        let name = name.ok_or(hiprtcResult::HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID)?;
        put(lowered, name.as_ptr())
    })
}

/// Defines the call that gives the size of a result, and the one that copies it out.
macro_rules! getters {
    ($size:ident, $copy:ident, |$program:ident| $bytes:expr) => {
        #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
        pub unsafe extern "C" fn $size(program: hiprtcProgram, size: *mut usize) -> hiprtcResult {
            // SAFETY: the caller passes null or a place for the size.
            PROGRAMS.with(program, |$program| unsafe { put(size, $bytes.len()) })
        }

        #[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
        pub unsafe extern "C" fn $copy(program: hiprtcProgram, to: *mut c_char) -> hiprtcResult {
            // SAFETY: the caller passes null or a buffer of the size that it was told.
            PROGRAMS.with(program, |$program| unsafe { put_bytes(to, $bytes) })
        }
    };
}

// As on AMD's hipRTC, the log has no terminating zero.
getters!(hiprtcGetProgramLogSize, hiprtcGetProgramLog, |program| {
    program.log.as_bytes()
});
getters!(hiprtcGetCodeSize, hiprtcGetCode, |program| &program.code);
getters!(hiprtcGetBitcodeSize, hiprtcGetBitcode, |program| program
    .bitcode()?);
