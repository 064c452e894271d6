//! Reads the Make rules in which a compiler lists the files that it read.

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

/// The target that a compiler is told to give its rules.
pub const TARGET: &str = "amdhip-object";

/// The prerequisites of the rules in `output`, which may hold other lines too. Each comes once.
pub fn prerequisites(output: &[u8]) -> Vec<PathBuf> {
    let last_target = format!("{TARGET}:");
    let lines = words_by_line(output);
    let rules = lines.iter().filter_map(|words| {
        let colon = words.iter().position(|it| it == last_target.as_bytes())?;
        Some(&words[colon + 1..])
    });
    let files: BTreeSet<_> = rules.flatten().collect();
    files.into_iter().map(|file| path_of(file)).collect()
}

/// The path that a compiler means by these bytes.
pub fn path_of(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

fn words_by_line(mut rest: &[u8]) -> Vec<Vec<Vec<u8>>> {
    let (mut lines, mut words, mut word) = (Vec::new(), Vec::new(), Vec::new());
    while !rest.is_empty() {
        let (length, letter) = match *rest {
            [b'\\', b'\r', b'\n', ..] => (3, None),
            [b'\\', b'\n', ..] => (2, None),
            [b'\\', letter @ (b' ' | b'\t' | b'#'), ..] | [b'$', letter @ b'$', ..] => {
                (2, Some(letter))
            }
            [b' ' | b'\r' | b'\n', ..] => (1, None),
            _ => (1, Some(rest[0])),
        };
        match letter {
            Some(letter) => word.push(letter),
            None if word.is_empty() => {}
            None => words.push(mem::take(&mut word)),
        }
        if rest[0] == b'\n' {
            lines.push(mem::take(&mut words));
        }
        rest = &rest[length..];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_continued_lines_and_other_output_are_understood() {
        let output = b"hipcc-cmd: clang a.hip\n\
            amdhip-object: my\\ kernels/a.hip \\\n  \\#1/$$x.h\n\
            a.o amdhip-object: C:\\hip\\b.h \\\r\n c.h\r\n";
        let expected = ["#1/$x.h", r"C:\hip\b.h", "c.h", "my kernels/a.hip"];
        assert_eq!(prerequisites(output), expected.map(PathBuf::from));
    }
}
