//! Reads the Make rules in which a compiler lists the files that it read.

use std::mem;
use std::path::PathBuf;

/// Makes a compiler print its rules. Clang compiles a file once for the host and once for each GPU,
/// and in a file each rule would replace the last.
pub const FLAGS: [&str; 5] = ["-MD", "-MF", "-", "-MT", TARGET];
pub const TARGET: &str = "amdhip-object";

/// The prerequisites of the rules in `output`, which may hold other lines too.
pub fn prerequisites(output: &[u8]) -> Vec<PathBuf> {
    let rule_start = format!("{TARGET}:");
    let lines = words_by_line(output);
    let rules = lines.iter().filter_map(|words| {
        let (target, files) = words.split_first()?;
        (target == rule_start.as_bytes()).then_some(files)
    });
    rules.flatten().map(|file| path_of(file)).collect()
}

fn path_of(bytes: &[u8]) -> PathBuf {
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
            amdhip-object: C:\\hip\\b.h \\\r\n c.h\r\n";
        let expected = ["my kernels/a.hip", "#1/$x.h", r"C:\hip\b.h", "c.h"];
        assert_eq!(prerequisites(output), expected.map(PathBuf::from));
    }
}
