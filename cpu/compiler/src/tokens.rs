//! The tokens of preprocessed C++, and edits to them that leave every token on its line.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Failure;

/// How line markers name the folder of the built-in headers.
pub const BUILTIN_FOLDER: &str = "../builtin";

/// `<` and `>` are never joined to each other, since they also close template arguments.
const OPERATORS: [&str; 17] = [
    "...", "::", "->", "&&", "||", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=",
];

/// How deeply braces, statements and functions may nest. Clang has the same limit for braces.
pub const MOST_NESTING: usize = 256;
/// How deeply brackets of all kinds may nest together.
const MOST_BRACKETS: usize = 2048;

/// These pragmas are dropped. They must directly precede their loop, the macros in them are no
/// longer defined, and they change no result.
const LOOP_PRAGMAS: [&str; 5] = [
    "unroll",
    "nounroll",
    "clang loop",
    "GCC unroll",
    "GCC ivdep",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    User,
    System,
    Builtin,
}

struct Token<'a> {
    text: &'a str,
    bytes: Range<usize>,
    line: usize,
    partner: usize,
}

/// Where the text after a line marker comes from.
struct LineMarker {
    offset: usize,
    file: String,
    origin: Origin,
}

pub struct Tokens<'a> {
    source: &'a [u8],
    tokens: Vec<Token<'a>>,
    markers: Vec<LineMarker>,
    loop_pragmas: Vec<Range<usize>>,
    is_balanced: bool,
    /// Whether a pragma gives functions to the device without `__device__`.
    pub has_implicit_device_code: bool,
}

impl<'a> Tokens<'a> {
    /// Fails if brackets nest too deeply.
    pub fn new(source: &'a [u8]) -> Result<Self, Failure> {
        let mut this = Self {
            source,
            tokens: Vec::new(),
            markers: Vec::new(),
            loop_pragmas: Vec::new(),
            is_balanced: true,
            has_implicit_device_code: false,
        };
        let (mut at, mut line) = (0, 1);
        while at < source.len() {
            let rest = &source[at..];
            let length = if rest[0].is_ascii_whitespace() {
                1
            } else if rest[0] == b'#' && (at == 0 || source[at - 1] == b'\n') {
                let length = span(rest, |byte| byte != b'\n');
                let next_line = this.note_directive(at..at + length);
                line = next_line.unwrap_or(line + 1);
                at += length + 1;
                continue;
            } else {
                let length = token_length(rest);
                this.tokens.push(Token {
                    // Only a literal can contain bytes that are not UTF-8.
                    text: str::from_utf8(&rest[..length]).map_or("\"\"", usual_spelling),
                    bytes: at..at + length,
                    line,
                    partner: this.tokens.len(),
                });
                length
            };
            line += rest[..length].iter().filter(|&&byte| byte == b'\n').count();
            at += length;
        }
        this.match_brackets()?;
        Ok(this)
    }

    /// Returns the number that a line marker gives the next line.
    fn note_directive(&mut self, bytes: Range<usize>) -> Option<usize> {
        let text = String::from_utf8_lossy(&self.source[bytes.start + 1..bytes.end]);
        let (first, rest) = text.trim_start().split_once(' ').unwrap_or_default();
        self.has_implicit_device_code |= first == "pragma"
            && (rest.contains("force_cuda_host_device") || rest.starts_with("clang attribute"));
        if first == "pragma" && LOOP_PRAGMAS.iter().any(|name| rest.starts_with(name)) {
            self.loop_pragmas.push(bytes);
        } else if let (Ok(line), Some((file, flags))) =
            (first.parse::<u32>(), rest.rsplit_once('"'))
        {
            let file = file.trim_start_matches('"').to_owned();
            let origin = if file.trim_start_matches("./").starts_with(BUILTIN_FOLDER) {
                Origin::Builtin
            } else if flags.contains('3') {
                Origin::System
            } else {
                Origin::User
            };
            let offset = bytes.end + 1;
            self.markers.push(LineMarker {
                offset,
                file,
                origin,
            });
            return Some(line as usize);
        }
        None
    }

    fn match_brackets(&mut self) -> Result<(), Failure> {
        let (mut open, mut braces) = (Vec::new(), 0_usize);
        for index in 0..self.tokens.len() {
            let opener = match self.text(index) {
                "{" if braces == MOST_NESTING => return Err(self.too_deep(index, "braces")),
                "(" | "[" | "{" if open.len() == MOST_BRACKETS => {
                    let place = self.location(index);
                    return Err(
                        format!("{place}: brackets nest more than {MOST_BRACKETS} deep").into(),
                    );
                }
                text @ ("(" | "[" | "{") => {
                    braces += usize::from(text == "{");
                    open.push(index);
                    continue;
                }
                ")" => "(",
                "]" => "[",
                "}" => "{",
                _ => continue,
            };
            braces = braces.saturating_sub(usize::from(opener == "{"));
            match open.pop() {
                Some(partner) if self.text(partner) == opener => {
                    self.tokens[index].partner = partner;
                    self.tokens[partner].partner = index;
                }
                _ => self.is_balanced = false,
            }
        }
        self.is_balanced &= open.is_empty();
        Ok(())
    }

    /// The failure for `things` that pass [`MOST_NESTING`] at this token.
    pub fn too_deep(&self, index: usize, things: &str) -> Failure {
        let place = self.location(index);
        format!("{place}: {things} nest more than {MOST_NESTING} deep").into()
    }

    #[expect(clippy::len_without_is_empty, reason = "no caller asks")]
    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Whether every bracket has its partner.
    pub fn is_balanced(&self) -> bool {
        self.is_balanced
    }

    /// Empty for an index that is out of range.
    pub fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before this one.
    pub fn previous(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    /// Whether the token is an identifier or a keyword.
    pub fn is_word(&self, index: usize) -> bool {
        let text = self.text(index).as_bytes();
        text.first().is_some_and(|first| !first.is_ascii_digit())
            && text.iter().all(|&byte| is_word_byte(byte))
    }

    /// The matching bracket. Any other token is its own partner.
    pub fn partner(&self, index: usize) -> usize {
        self.tokens.get(index).map_or(index, |token| token.partner)
    }

    /// The token after this one, or after the brackets that it opens.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens of a range, without those inside brackets and the closing brackets.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&index| Some(self.skip(index)))
            .take_while(move |&index| index < range.end)
    }

    /// The first outermost token of a range with this text.
    pub fn find(&self, range: Range<usize>, text: &str) -> Option<usize> {
        self.outermost(range).find(|&at| self.text(at) == text)
    }

    fn marker(&self, index: usize) -> Option<&LineMarker> {
        let offset = self.tokens.get(index)?.bytes.start;
        let after = (self.markers).partition_point(|marker| marker.offset <= offset);
        self.markers[..after].last()
    }

    pub fn origin(&self, index: usize) -> Origin {
        self.marker(index).map_or(Origin::User, |it| it.origin)
    }

    /// The token's file and line, for a message.
    pub fn location(&self, index: usize) -> String {
        let place = |it: &LineMarker| format!("{}:{}", it.file, self.tokens[index].line);
        self.marker(index).map(place).unwrap_or_default()
    }

    /// Whether no space separates the token from the next.
    pub fn touches_next(&self, index: usize) -> bool {
        let pair = self.tokens.get(index..index + 2);
        pair.is_some_and(|pair| pair[0].bytes.end == pair[1].bytes.start)
    }

    /// Whether this token and the next spell an operator such as `++` together.
    pub fn is_doubled(&self, index: usize, text: &str) -> bool {
        self.text(index) == text && self.text(index + 1) == text && self.touches_next(index)
    }

    /// The tokens as one line.
    pub fn spell(&self, range: Range<usize>) -> String {
        let gap = |index| if self.touches_next(index) { "" } else { " " };
        range.flat_map(|at| [self.text(at), gap(at)]).collect()
    }

    /// Text that puts a user's token back in its column, so that diagnostics point at it.
    fn realignment(&self, index: usize) -> String {
        const WIDEST: usize = 200;
        let token = &self.tokens[index];
        let mut earlier = self.source[..token.bytes.start].iter().rev().take(WIDEST);
        match earlier.position(|&byte| byte == b'\n') {
            Some(column) if self.origin(index) == Origin::User => {
                format!("\n# {}\n{:column$}", token.line, "")
            }
            _ => String::new(),
        }
    }

    /// The source with these edits made.
    pub fn apply(&self, edits: &Edits) -> Vec<u8> {
        let blank = Edit {
            replacement: Some(" ".into()),
            ..Edit::default()
        };
        let mut all: BTreeMap<_, _> = edits.by_token.iter().map(|(&at, it)| (at, it)).collect();
        all.extend(
            edits
                .hidden
                .iter()
                .cloned()
                .flatten()
                .map(|at| (at, &blank)),
        );
        let edited = all.into_iter().filter_map(|(index, edit)| {
            let bytes = self.tokens.get(index)?.bytes.clone();
            let own = &self.source[bytes.clone()];
            let text = edit.replacement.as_ref().map_or(own, String::as_bytes);
            let realignment = if edit.before.is_empty() {
                String::new()
            } else {
                self.realignment(index)
            };
            let parts = [
                edit.before.as_bytes(),
                realignment.as_bytes(),
                text,
                edit.after.as_bytes(),
            ];
            Some((bytes, parts.concat()))
        });
        let pragmas = (self.loop_pragmas.iter()).map(|bytes| (bytes.clone(), Vec::new()));
        let mut changes: Vec<_> = edited.chain(pragmas).collect();
        changes.sort_by_key(|(bytes, _)| bytes.start);

        let (mut output, mut copied) = (Vec::new(), 0);
        for (bytes, text) in changes {
            output.extend_from_slice(&self.source[copied..bytes.start]);
            output.extend(text);
            copied = bytes.end;
        }
        output.extend_from_slice(&self.source[copied..]);
        output
    }
}

#[derive(Clone, Default)]
struct Edit {
    before: String,
    replacement: Option<String>,
    after: String,
}

/// Changes to tokens, by index. Texts that are added at the same place appear in the order of the
/// calls.
#[derive(Clone, Default)]
pub struct Edits {
    by_token: BTreeMap<usize, Edit>,
    hidden: Vec<Range<usize>>,
}

impl Edits {
    pub fn before(&mut self, index: usize, text: impl AsRef<str>) {
        (self.by_token.entry(index).or_default().before).extend([" ", text.as_ref(), " "]);
    }

    pub fn after(&mut self, index: usize, text: impl AsRef<str>) {
        (self.by_token.entry(index).or_default().after).extend([" ", text.as_ref(), " "]);
    }

    pub fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.by_token.entry(index).or_default().replacement = Some(text.into());
    }

    /// Adds edits whose text goes closer to the tokens than the text that is already there.
    pub fn add_inner(&mut self, inner: &Self) {
        self.hidden.extend_from_slice(&inner.hidden);
        for (&index, inner) in &inner.by_token {
            let edit = self.by_token.entry(index).or_default();
            edit.before += &inner.before;
            edit.after.insert_str(0, &inner.after);
            edit.replacement = inner.replacement.clone().or(edit.replacement.take());
        }
    }

    /// Removes the tokens, and what earlier edits have added to them.
    pub fn erase(&mut self, range: Range<usize>) {
        range
            .clone()
            .for_each(|index| drop(self.by_token.remove(&index)));
        self.remove(range);
    }

    /// Removes whole declarations, and whatever earlier or later edits add to them.
    pub fn hide(&mut self, declarations: Vec<Range<usize>>) {
        self.hidden.extend(declarations);
    }

    pub fn remove(&mut self, range: Range<usize>) {
        range.for_each(|index| self.replace(index, " "));
    }
}

fn usual_spelling(token: &str) -> &str {
    match token {
        "and" => "&&",
        "bitand" => "&",
        "compl" => "~",
        "not" => "!",
        "or" => "||",
        _ => token,
    }
}

fn is_word_byte(byte: u8) -> bool {
    // g++ spells letters outside ASCII as in `\U000000e4`.
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'\\' | 0x80..)
}

fn span(bytes: &[u8], holds: impl Fn(u8) -> bool) -> usize {
    let end = bytes.iter().position(|&byte| !holds(byte));
    end.unwrap_or(bytes.len())
}

fn token_length(rest: &[u8]) -> usize {
    if rest[0].is_ascii_digit() {
        return span(rest, |byte| {
            is_word_byte(byte) || byte == b'.' || byte == b'\''
        });
    }
    let word = span(rest, is_word_byte);
    match (&rest[..word], rest.get(word)) {
        (b"R" | b"LR" | b"uR" | b"UR" | b"u8R", Some(b'"')) => word + raw_length(&rest[word..]),
        (b"" | b"L" | b"u" | b"U" | b"u8", Some(b'"' | b'\'')) => {
            word + quoted_length(&rest[word..])
        }
        (b"", _) if b"(){}[];,".contains(&rest[0]) => 1,
        (b"", _) => {
            let operator = OPERATORS.iter().find(|it| rest.starts_with(it.as_bytes()));
            operator.map_or(1, |operator| operator.len())
        }
        _ => word,
    }
}

fn quoted_length(rest: &[u8]) -> usize {
    let mut at = 1;
    while at < rest.len() && rest[at] != rest[0] && rest[at] != b'\n' {
        at += if rest[at] == b'\\' { 2 } else { 1 };
    }
    rest.len().min(at + 1)
}

fn raw_length(rest: &[u8]) -> usize {
    let delimiter = &rest[1..span(rest, |byte| byte != b'(')];
    let end = [b")", delimiter, b"\""].concat();
    let found = rest.windows(end.len()).position(|window| window == end);
    found.map_or(rest.len(), |at| at + end.len())
}
