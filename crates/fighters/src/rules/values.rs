//! TOML values of the expected type, or an error at their place.

use std::collections::HashMap;
use std::ops::Range;

use joute_files::{NumberField, Reporter, Source, Span, check_name, fold, parse_hundredths};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Expected, Multiplier, Problem};

const MAX_MULTIPLIER: u32 = 100;

/// A key and its value.
#[derive(Clone)]
pub(crate) struct Setting<'t> {
    pub(crate) key: &'t str,
    /// From the top of the file, with dots.
    pub(crate) path: String,
    pub(crate) key_span: Span,
    value: &'t Spanned<DeValue<'t>>,
}

impl Setting<'_> {
    pub(crate) fn span(&self) -> Span {
        self.value.span().into()
    }

    /// The key, whatever its case and accents.
    pub(crate) fn word(&self) -> String {
        keyword(self.key)
    }

    pub(crate) fn is_text(&self) -> bool {
        self.value.get_ref().is_str()
    }

    pub(crate) fn is_false(&self) -> bool {
        self.value.get_ref().as_bool() == Some(false)
    }
}

impl<'t> Setting<'t> {
    /// One key of a section, whose faults are left for when it is read whole.
    pub(crate) fn child(&self, word: &str) -> Option<Self> {
        let table = self.value.get_ref().as_table()?;
        let (key, value) = table.iter().find(|(key, _)| keyword(key.get_ref()) == word)?;
        let path = format!("{}.{word}", self.path);
        Some(Self { key: key.get_ref(), path, key_span: key.span().into(), value })
    }

    /// A text that is checked as a key would be.
    pub(crate) fn called(&self, key: &'t str) -> Self {
        Self { key, key_span: self.span(), ..self.clone() }
    }
}

pub(crate) fn keyword(text: &str) -> String {
    fold(text).replace(['-', ' '], "_")
}

pub(crate) struct Values<'s> {
    source: &'s Source,
    pub(crate) reporter: Reporter<'s, Problem>,
}

impl<'s> Values<'s> {
    pub(crate) fn new(source: &'s Source) -> Self {
        Self { source, reporter: Reporter::new(source) }
    }

    pub(crate) fn source(&self) -> &'s Source {
        self.source
    }

    /// Where some bytes of a value's text stand in the file. Escapes move them, so the whole value
    /// stands for them then.
    pub(crate) fn span_within(&self, setting: &Setting, text: &str, bytes: Range<usize>) -> Span {
        let whole = setting.span();
        let start =
            self.source.text()[whole.start..whole.end].find(text).map(|at| whole.start + at);
        start.map_or(whole, |start| Span { start: start + bytes.start, end: start + bytes.end })
    }

    pub(crate) fn refuse(&mut self, setting: &Setting, problem: impl Into<Problem>) {
        self.reporter.error(setting.span(), &setting.path, problem);
    }

    pub(crate) fn refuse_key(&mut self, setting: &Setting, problem: impl Into<Problem>) {
        self.reporter.error(setting.key_span, &setting.path, problem);
    }

    pub(crate) fn unknown_key(&mut self, setting: &Setting, known: &[&str]) {
        self.refuse_key(
            setting,
            joute_files::Problem::unknown_key(setting.key, known.iter().copied()),
        );
    }

    fn expect<T>(&mut self, setting: &Setting, expected: Expected, value: Option<T>) -> Option<T> {
        let read = value.ok_or(Problem::WrongValue { expected });
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    pub(crate) fn settings<'t>(
        &mut self,
        table: &'t DeTable<'t>,
        parent: &str,
    ) -> Vec<Setting<'t>> {
        let mut first_lines = HashMap::new();
        let mut settings = Vec::new();
        for (key, value) in table {
            let (key_span, key) = (key.span().into(), &**key.get_ref());
            let path = if parent.is_empty() { key.to_owned() } else { format!("{parent}.{key}") };
            let setting = Setting { key, path, key_span, value };
            match first_lines.insert(setting.word(), self.reporter.line_of(key_span)) {
                Some(first_line) => {
                    let name = joute_files::excerpt(key);
                    self.refuse_key(&setting, joute_files::Problem::Duplicate { name, first_line });
                }
                None => settings.push(setting),
            }
        }
        settings
    }

    pub(crate) fn section<'t>(&mut self, setting: &Setting<'t>) -> Vec<Setting<'t>> {
        let table = self.expect(setting, Expected::Section, setting.value.get_ref().as_table());
        table.map(|table| self.settings(table, &setting.path)).unwrap_or_default()
    }

    /// One section, or several written with double brackets.
    pub(crate) fn sections<'t>(&mut self, setting: &Setting<'t>) -> Vec<Setting<'t>> {
        if setting.value.get_ref().is_table() {
            vec![setting.clone()]
        } else {
            self.list(setting, Expected::Section, None)
        }
    }

    /// The items of a list, which has `length` of them if that is given.
    pub(crate) fn list<'t>(
        &mut self,
        setting: &Setting<'t>,
        expected: Expected,
        length: Option<usize>,
    ) -> Vec<Setting<'t>> {
        let items = setting.value.get_ref().as_array();
        let items = items.filter(|items| length.is_none_or(|length| items.len() == length));
        let items = self.expect(setting, expected, items).into_iter().flatten();
        items.map(|value| Setting { value, ..setting.clone() }).collect()
    }

    /// Numbers are taken as written, never through a float, and may be in quotes.
    pub(crate) fn written<'t>(&self, setting: &Setting<'t>) -> &'t str
    where
        's: 't,
    {
        setting.value.get_ref().as_str().unwrap_or(&self.source.text()[setting.value.span()])
    }

    pub(crate) fn number(&mut self, setting: &Setting, min: u32, max: u32) -> Option<u32> {
        let read = NumberField::percent("", min, max).parse(self.written(setting));
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    pub(crate) fn count(&mut self, setting: &Setting, min: u8, max: u8) -> Option<u8> {
        self.number(setting, min.into(), max.into()).map(|count| count as u8)
    }

    pub(crate) fn choice<T: Copy>(&mut self, setting: &Setting, known: &[(&str, T)]) -> Option<T> {
        let text = self.written(setting);
        let found = known.iter().find(|(word, _)| *word == keyword(text)).map(|(_, value)| *value);
        let words = || known.iter().map(|(word, _)| *word);
        let read = found.ok_or_else(|| Problem::UnknownChoice {
            found: joute_files::excerpt(text),
            nearest: joute_files::nearest(text, words()),
            known: words().map(str::to_owned).collect(),
        });
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    pub(crate) fn multiplier(&mut self, setting: &Setting) -> Option<Multiplier> {
        let read = parse_hundredths(self.written(setting), MAX_MULTIPLIER);
        self.reporter.accept(setting.span(), &setting.path, read).map(Multiplier::from_percent)
    }

    pub(crate) fn boolean(&mut self, setting: &Setting) -> Option<bool> {
        self.expect(setting, Expected::Boolean, setting.value.get_ref().as_bool())
    }

    pub(crate) fn text<'t>(&mut self, setting: &Setting<'t>) -> Option<&'t str> {
        self.expect(setting, Expected::Text, setting.value.get_ref().as_str())
    }

    pub(crate) fn name(&mut self, setting: &Setting) -> Option<String> {
        let read = check_name(self.text(setting)?);
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    /// One text, or a list of them.
    pub(crate) fn texts<'t>(&mut self, setting: &Setting<'t>) -> Vec<Setting<'t>> {
        if setting.value.get_ref().is_str() {
            vec![setting.clone()]
        } else {
            self.list(setting, Expected::Texts, None)
        }
    }
}
