//! What mail programs put among the lines of a message, and could be taken for part of a result code.

use std::collections::HashSet;

const MOST_INITIALS: usize = 4;
/// The starts of the headers that only programs write. Their identifiers can have the shape of a damaged code.
const MACHINE_HEADERS: &[&str] =
    &["arc-", "content-", "dkim-", "in-reply-to", "list-", "message-id", "received", "references", "return-", "x-"];

/// Without the marks of quoted lines, such as `JN>`, whose initials would break a wrapped code. A mark counts only
/// when the line before has it too, since a code's last letters can stand before a `>`.
pub fn unquoted(text: &str) -> String {
    let mut previous = "";
    let lines = text.split_inclusive('\n').map(|line| {
        let mark = quote_mark(line);
        if std::mem::replace(&mut previous, mark) == mark { &line[mark.len()..] } else { line }
    });
    lines.collect()
}

fn quote_mark(line: &str) -> &str {
    let is_initials = |word: &str| word.chars().count() <= MOST_INITIALS && word.chars().all(char::is_alphabetic);
    let parts =
        line.split_inclusive('>').take_while(|part| part.strip_suffix('>').map(str::trim).is_some_and(is_initials));
    &line[..parts.map(str::len).sum()]
}

/// The numbers, from 1, of the lines that belong to such headers. An indented line continues the one before.
pub fn machine_header_lines(text: &str) -> HashSet<usize> {
    let mut lines = HashSet::new();
    for (number, line) in (1..).zip(text.lines()) {
        let name = line.trim_start().split_once(':').map(|(name, _)| name.to_lowercase()).unwrap_or_default();
        let is_header = !name.contains(' ') && MACHINE_HEADERS.iter().any(|start| name.starts_with(start));
        let is_continued = line.starts_with([' ', '\t']) && !line.trim().is_empty() && lines.contains(&(number - 1));
        if is_header || is_continued {
            lines.insert(number);
        }
    }
    lines
}
