//! TOML as people type it, and why what is left is not TOML.

use std::collections::HashSet;

use joute_files::{Reporter, Source, Span, looks_numeric};
use toml::de::DeTable;

use crate::{Problem, TomlFault};

/// The words by which the parser's English messages are told apart; the first that fits decides.
const FAULTS: [(&[&str], TomlFault); 8] = [
    (&["duplicate", "cannot extend"], TomlFault::RepeatedKey),
    (&["recurs"], TomlFault::Nesting),
    (&["no value", "missing value", "assignment"], TomlFault::NoValue),
    (&["comma"], TomlFault::Comma),
    (&["unclosed", "array opening", "table open"], TomlFault::Bracket),
    (&["string", "escape", "opening quote", "boolean"], TomlFault::Quotes),
    (&["number", "integer", "float", "zero", "sign", "digit", "radix"], TomlFault::Number),
    (&["key"], TomlFault::Key),
];

/// The text with its usual slips mended. Every byte keeps its place, so that errors point into
/// the file, and numbers are still read from the file as they were written.
pub(crate) fn mended(source: &Source) -> String {
    source.text().split_inclusive('\n').map(mended_line).collect()
}

fn mended_line(line: &str) -> String {
    if line.trim_start().starts_with("//") {
        return line.replacen("//", "# ", 1);
    }
    let Some((key, rest)) = line.split_once('=') else { return line.to_owned() };
    let value = rest.split('#').next().unwrap_or_default().trim();
    let rest = if looks_numeric(value) && value.contains([' ', ',', '%']) {
        rest.replacen(value, &"1".repeat(value.len()), 1)
    } else if ["true", "false"].iter().any(|word| value.eq_ignore_ascii_case(word)) {
        rest.replacen(value, &value.to_ascii_lowercase(), 1)
    } else if !value.contains('"') && !value.trim_start_matches(['[', ' ']).starts_with('\'') {
        rest.replace('“', "  \"").replace('”', "\"  ").replace('«', " \"").replace('»', "\" ")
    } else {
        rest.to_owned()
    };
    format!("{key}={rest}")
}

/// None once the errors of `text`, the mended source, are reported.
pub(crate) fn parse<'t>(text: &'t str, reporter: &mut Reporter<Problem>) -> Option<DeTable<'t>> {
    let (document, mut errors) = DeTable::parse_recoverable(text);
    // TOML wants quotes around `évaporation`, but the parser keeps the key, and so can we.
    errors.retain(|error| {
        let culprit = error.span().and_then(|span| text.get(span)).unwrap_or("?");
        !(error.message().starts_with("invalid unquoted key")
            && culprit.chars().all(char::is_alphabetic))
    });
    let mut broken_lines = HashSet::new();
    for error in &errors {
        let span = error.span().map(Span::from);
        // The parser's later complaints about a line follow from its first.
        if broken_lines.insert(span.map(|span| reporter.line_of(span))) {
            let reason = error.message().split(", expected").next().unwrap_or_default();
            let fits = |(words, _): &&(&[&str], _)| words.iter().any(|word| reason.contains(word));
            let fault = FAULTS.iter().find(fits).map_or(TomlFault::Other, |(_, fault)| *fault);
            reporter.error(span, "", Problem::TomlSyntax { fault });
        }
    }
    errors.is_empty().then(|| document.into_inner())
}
