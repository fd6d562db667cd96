//! Text with a meaning to each part, for a front end to colour.

use maud::{Markup, html};
use schemars::JsonSchema;
use serde::Serialize;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The words always carry the meaning too, so a tone may be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    /// General information.
    Info,
    /// What the user is asked to do.
    Ask,
    /// Damage taken.
    Damage,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Span {
    pub tone: Tone,
    pub text: String,
}

/// One line, free of control characters whatever text it was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Line(Vec<Span>);

impl Tone {
    pub fn line(self, text: impl AsRef<str>) -> Line {
        Line::default().and(self, text)
    }
}

impl Line {
    pub fn and(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        let printable = |character: char| match character {
            '\t' | '\n' => ' ',
            // The second kind would turn the rest of the line around.
            _ if character.is_control() => '\u{fffd}',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
            _ => character,
        };
        if !text.as_ref().is_empty() {
            self.0.push(Span { tone, text: text.as_ref().chars().map(printable).collect() });
        }
        self
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn indented(self, columns: usize) -> Self {
        Self::from(" ".repeat(columns)).then(self)
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Broken at spaces to fit `columns`, the later lines indented.
    pub fn wrapped(&self, columns: usize) -> Vec<Self> {
        self.reflowed(columns.saturating_sub(2), 5)
    }

    /// Exactly `columns` wide: padded, or cut with an ellipsis.
    pub fn fitted(&self, columns: usize) -> Self {
        if self.width() <= columns {
            return self.clone().and(Tone::Plain, " ".repeat(columns - self.width()));
        }
        // Spaces past the edge are no loss.
        let is_cut = self.to_string().trim_end().width() > columns;
        let (mut line, mut used) = (Self::default(), 0);
        for span in &self.0 {
            let fits = |character: &char| {
                used += character.width().unwrap_or(0);
                used + usize::from(is_cut) <= columns
            };
            line = line.and(span.tone, span.text.chars().take_while(fits).collect::<String>());
        }
        let line = line.and(Tone::Plain, if is_cut && columns > 0 { "…" } else { "" });
        let padding = " ".repeat(columns.saturating_sub(line.width()));
        line.and(Tone::Plain, padding)
    }

    /// Broken at spaces to fit `columns`, the later lines indented by `hang`.
    pub fn reflowed(&self, columns: usize, hang: usize) -> Vec<Self> {
        let (mut lines, mut line) = (Vec::new(), Self::default());
        let words = self
            .0
            .iter()
            .flat_map(|span| span.text.split_inclusive(' ').map(|word| (span.tone, word)));
        let words: Vec<_> = words.collect();
        // French sets its high punctuation apart, but never at the start of a line.
        let clings = |word: &str| {
            word.trim_end().is_empty() || word.starts_with([':', ';', '!', '?', '»', '%'])
        };
        let mut used = 0;
        for (index, &(tone, word)) in words.iter().enumerate() {
            let sign = words
                .get(index + 1)
                .map(|next| next.1.trim_end())
                .filter(|next| !next.is_empty() && clings(next));
            let needed = sign.map_or(word.trim_end().width(), |sign| word.width() + sign.width());
            if used + needed > columns && used > hang && !clings(word) {
                lines.push(std::mem::replace(&mut line, Self::default().indented(hang)));
                used = hang;
            }
            used += word.width();
            match line.0.last_mut().filter(|last| last.tone == tone) {
                Some(last) => last.text.push_str(word),
                None => line.0.push(Span { tone, text: word.to_owned() }),
            }
        }
        lines.push(line);
        lines
    }

    /// Each span that has a tone gets it as its class.
    pub(crate) fn html(&self) -> Markup {
        html! { @for Span { tone, text } in &self.0 {
            @if *tone == Tone::Plain { (text) } @else { span class=(format!("{tone:?}").to_lowercase()) { (text) } }
        } }
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        Tone::Plain.line(text)
    }
}

/// Without its tones.
impl std::fmt::Display for Line {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().try_for_each(|span| formatter.write_str(&span.text))
    }
}

/// Items apart by commas, on as many lines of about `width` columns as they need.
pub(crate) fn flow(items: impl IntoIterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + item.width() + 2 < width => *line += &format!(", {item}"),
            last => {
                last.into_iter().for_each(|line| line.push(','));
                lines.push(item);
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_between_words_and_keeps_its_tones() {
        let lines = Line::from("un deux ").and(Tone::Damage, "trois ! quatre").wrapped(17);
        assert_eq!(
            lines.iter().map(Line::to_string).collect::<Vec<_>>(),
            ["un deux trois ! ", "     quatre"]
        );
        assert_eq!(lines[1].spans()[1].tone, Tone::Damage);
    }
}
