//! hipRTC's programs.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int};
use std::sync::{Arc, Mutex};

use amdhip_cpu_compiler::{Failure, Options, Source, path_of};
use amdhip_sys::{hiprtcProgram, hiprtcResult};

use super::rtc::{RtcError, RtcStatus};
use crate::compile;
use crate::ffi::{self, In, InOut, Out, Text, valid};
use crate::runtime::handle::{Handle, Table};
use crate::runtime::lock;

type ProgramId = Handle<hiprtcProgram>;

const INVALID_PROGRAM: RtcError = RtcError(hiprtcResult::HIPRTC_ERROR_INVALID_PROGRAM);

/// Each program has its own lock, so that several can compile at once.
static PROGRAMS: Table<ProgramId, Arc<Mutex<Program>>> = Table::new();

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
        let is_relocatable = options.is_relocatable;
        let built = compile::compile(&self.source, options, &mut self.log)?;
        for (expression, name) in self.source.name_expressions.iter().zip(built.lowered) {
            let name = CString::new(name)?;
            let known = self.lowered.entry(lookup_key(expression)).or_default();
            if *known != name {
                *known = name;
            }
        }
        if is_relocatable {
            self.bitcode = built.image;
        } else {
            self.code = built.image;
        }
        Ok(())
    }

    fn bitcode(&self) -> Result<&[u8], RtcError> {
        let bitcode = Some(&*self.bitcode).filter(|bytes| !bytes.is_empty());
        bitcode.ok_or(INVALID_PROGRAM)
    }
}

/// `&k<1, 2>` and `k<1,2>` ask for the same name.
fn lookup_key(expression: &str) -> String {
    let named = expression.trim_start().trim_start_matches('&');
    named.split_whitespace().collect()
}

fn with_program(id: ProgramId, action: impl FnOnce(&mut Program) -> RtcStatus) -> RtcStatus {
    action(&mut lock(&*PROGRAMS.get(id).ok_or(INVALID_PROGRAM)?))
}

/// # Safety
/// `count` is the length that the caller of the entry point gave for the list.
unsafe fn texts(list: &In<Text>, count: c_int) -> ffi::Result<&[Text]> {
    valid(count >= 0)?;
    // SAFETY: passed on from this function's contract.
    unsafe { list.slice(count as usize) }
}

/// # Safety
/// The caller of the entry point gave room for the size that it was told, which is that of `bytes`.
unsafe fn copy_out(to: Out<c_char>, bytes: &[u8]) -> RtcStatus {
    valid(to.is_given())?;
    // SAFETY: passed on from this function's contract.
    unsafe { to.fill(bytes.iter().map(|byte| *byte as c_char)) };
    Ok(())
}

entry_points!(
    fn hiprtcCreateProgram(
        out: Out<ProgramId>,
        text: Text,
        name: Text,
        header_count: c_int,
        headers: In<Text>,
        header_names: In<Text>,
    ) -> RtcStatus {
        if !out.is_given() {
            return Err(INVALID_PROGRAM);
        }
        // SAFETY: `header_count` is the length of both lists.
        let (names, headers) = unsafe {
            (
                texts(&header_names, header_count)?,
                texts(&headers, header_count)?,
            )
        };
        let header = |(name, text): (&Text, &Text)| {
            Ok((
                path_of(name.get()?.to_bytes()),
                text.get()?.to_bytes().into(),
            ))
        };
        let source = Source {
            name: path_of(name.get().unwrap_or_default().to_bytes()),
            text: text.get()?.to_bytes().into(),
            headers: names
                .iter()
                .zip(headers)
                .map(header)
                .collect::<ffi::Result<_>>()?,
            name_expressions: Vec::new(),
        };
        let (id, program) = (
            ProgramId::fresh(),
            Program {
                source,
                ..Program::default()
            },
        );
        PROGRAMS.insert(id, Arc::new(Mutex::new(program)));
        Ok(out.set(id)?)
    }

    fn hiprtcDestroyProgram(program: InOut<ProgramId>) -> RtcStatus {
        PROGRAMS
            .remove(program.get()?)
            .map(drop)
            .ok_or(INVALID_PROGRAM)
    }

    fn hiprtcAddNameExpression(program: ProgramId, expression: Text) -> RtcStatus {
        with_program(program, |program| {
            let expression = expression.get()?.to_string_lossy();
            program.source.name_expressions.push(expression.into());
            Ok(())
        })
    }

    fn hiprtcCompileProgram(program: ProgramId, count: c_int, options: In<Text>) -> RtcStatus {
        with_program(program, |program| {
            // SAFETY: `count` is the length of the list.
            let options = unsafe { texts(&options, count) }?.iter();
            let options: ffi::Result<Vec<_>> = options
                .map(|option| Ok(option.possibly_empty()?.to_bytes()))
                .collect();
            program.compile(&options?).map_err(|failure| {
                program.log += &format!("error: {failure}\n");
                RtcError(hiprtcResult::HIPRTC_ERROR_COMPILATION)
            })
        })
    }

    fn hiprtcGetLoweredName(
        program: ProgramId,
        expression: Text,
        lowered: Out<*const c_char>,
    ) -> RtcStatus {
        with_program(program, |program| {
            valid(lowered.is_given())?;
            let key = lookup_key(&expression.possibly_empty()?.to_string_lossy());
            let unknown = RtcError(hiprtcResult::HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
            Ok(lowered.set(program.lowered.get(&key).ok_or(unknown)?.as_ptr())?)
        })
    }

    /// As on AMD's hipRTC, the log has no terminating zero.
    fn hiprtcGetProgramLogSize(program: ProgramId, size: Out<usize>) -> RtcStatus {
        with_program(program, |program| Ok(size.set(program.log.len())?))
    }

    fn hiprtcGetProgramLog(program: ProgramId, to: Out<c_char>) -> RtcStatus {
        // SAFETY: the function above gave the size.
        with_program(program, |program| unsafe {
            copy_out(to, program.log.as_bytes())
        })
    }

    fn hiprtcGetCodeSize(program: ProgramId, size: Out<usize>) -> RtcStatus {
        with_program(program, |program| Ok(size.set(program.code.len())?))
    }

    fn hiprtcGetCode(program: ProgramId, to: Out<c_char>) -> RtcStatus {
        // SAFETY: the function above gave the size.
        with_program(program, |program| unsafe { copy_out(to, &program.code) })
    }

    fn hiprtcGetBitcodeSize(program: ProgramId, size: Out<usize>) -> RtcStatus {
        with_program(program, |program| Ok(size.set(program.bitcode()?.len())?))
    }

    fn hiprtcGetBitcode(program: ProgramId, to: Out<c_char>) -> RtcStatus {
        // SAFETY: the function above gave the size.
        with_program(program, |program| unsafe {
            copy_out(to, program.bitcode()?)
        })
    }
);
