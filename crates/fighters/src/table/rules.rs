//! Edits of a rules file, made on its text so that its comments and layout stay.
//!
//! TOML has many ways to write one key. So each likely way to make an edit is tried, and the first
//! is kept that leaves every other key as it was.

use std::ops::Range;

use joute_files::{Reporter, Source, tidy};
use toml::de::DeTable;

use super::Edit;
use crate::Problem;
use crate::rules::{keyword, quoted, syntax};

/// A key of any depth. A section has no `value`.
struct Entry {
    path: Vec<String>,
    key: Range<usize>,
    span: Range<usize>,
    value: Option<String>,
}

/// Edits of the roster are skipped.
pub fn edited_rules(text: &str, edits: &[Edit]) -> Result<String, Problem> {
    let mut text = Source::from_text("", text).text().to_owned();
    for edit in edits {
        let Edit::Rule { key, value } = edit else { continue };
        let path: Vec<_> = key.split('.').map(keyword).collect();
        let changed = match value {
            Some(value) => set(&text, &path, &literal(&tidy(value))),
            None => remove(text, &path),
        };
        text = changed.ok_or(Problem::RulesNotEditable)?;
    }
    Ok(text)
}

fn literal(value: &str) -> String {
    let is_number = value.parse::<f64>().is_ok_and(|number| number.to_string() == value);
    let is_list = value.starts_with('[') && entries(&format!("a = {value}")).is_some();
    let is_bare = (is_number && value.ends_with(|sign: char| sign.is_ascii_digit())) || is_list;
    if is_bare || ["true", "false"].contains(&value) { value.to_owned() } else { quoted(value) }
}

/// None if the text is not TOML.
fn entries(text: &str) -> Option<Vec<Entry>> {
    fn gather(table: &DeTable, parent: &[String], text: &str, all: &mut Vec<Entry>) {
        for (key, value) in table {
            let (path, inner) =
                ([parent, &[keyword(key.get_ref())]].concat(), value.get_ref().as_table());
            let written = inner.is_none().then(|| text[value.span()].to_owned());
            all.push(Entry {
                path: path.clone(),
                key: key.span(),
                span: value.span(),
                value: written,
            });
            inner.inspect(|inner| gather(inner, &path, text, all));
        }
    }
    let (source, mut all) = (Source::from_text("", text), Vec::new());
    let mended = syntax::mended(&source);
    gather(&syntax::parse(&mended, &mut Reporter::new(&source))?, &[], source.text(), &mut all);
    Some(all)
}

/// The first attempt after which `path` has this value, or is gone, and no other value has changed.
fn first_sound(
    text: &str,
    path: &[String],
    value: Option<&str>,
    attempts: Vec<(Range<usize>, String)>,
) -> Option<String> {
    let old = entries(text)?;
    let others =
        |all: &[Entry]| all.iter().filter(|own| own.value.is_some() && own.path != path).count();
    attempts.into_iter().find_map(|(span, new)| {
        let text = [&text[..span.start], &new, &text[span.end..]].concat();
        let new = entries(&text)?;
        let is_kept =
            |own: &Entry| new.iter().any(|it| (&it.path, &it.value) == (&own.path, &own.value));
        let is_sound = new.iter().find(|own| own.path == path).map(|own| own.value.as_deref())
            == value.map(Some)
            && others(&new) == others(&old)
            && old.iter().filter(|own| own.value.is_some() && own.path != path).all(is_kept);
        is_sound.then_some(text)
    })
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

fn set(text: &str, path: &[String], value: &str) -> Option<String> {
    let all = entries(text)?;
    let dotted = |keys: &[String]| {
        let is_bare =
            |key: &str| key.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_');
        let key = |key: &String| if is_bare(key) { key.clone() } else { quoted(key) };
        keys.iter().map(key).collect::<Vec<_>>().join(".")
    };
    let line = |depth: usize| format!("{} = {value}", dotted(&path[depth..]));
    let mut attempts = Vec::from_iter(
        all.iter().find(|own| own.path == path).map(|own| (own.span.clone(), value.to_owned())),
    );
    let (parent, end) = (path.len() - 1, text.len());
    // The deepest section that is there takes the key, after those that it has.
    for depth in (1..path.len()).rev() {
        let within = || all.iter().filter(|own| own.path.starts_with(&path[..depth]));
        let last = within().filter(|own| own.path.len() <= depth + 1).map(|own| own.span.end).max();
        let lines = last
            .into_iter()
            .chain(within().map(|own| own.key.end).min())
            .map(|at| line_end(text, at));
        attempts.extend(lines.map(|at| (at..at, format!("\n{}", line(depth)))));
        if let Some(at) =
            within().next().map(|own| own.span.start + 1).filter(|&at| text[..at].ends_with('{'))
        {
            attempts.extend([",", ""].map(|comma| (at..at, format!(" {}{comma}", line(depth)))));
        }
        if depth == parent {
            attempts
                .push((end..end, format!("\n[{}]\n{}\n", dotted(&path[..parent]), line(parent))));
        }
    }
    attempts.push((0..0, line(0) + "\n"));
    first_sound(text, path, Some(value), attempts)
}

/// A section goes with all its keys.
fn remove(mut text: String, path: &[String]) -> Option<String> {
    while let Some(Entry { path, key, span, .. }) =
        entries(&text)?.into_iter().rfind(|own| own.path.starts_with(path))
    {
        let end = span.end.max(key.end);
        let lines = text[..key.start].rfind('\n').map_or(0, |at| at + 1)
            ..text.len().min(line_end(&text, end) + 1);
        let after = text[end..].find(',').map(|at| key.start..end + at + 1);
        let before = text[..key.start].rfind(',').map(|at| at..end);
        let spans = [Some(lines), after, before, Some(key.start..end)].into_iter().flatten();
        text = first_sound(&text, &path, None, spans.map(|span| (span, String::new())).collect())?;
    }
    Some(text)
}
