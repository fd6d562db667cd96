//! TOML values of the expected type, or an error at their place.

use std::collections::HashMap;

use joute_files::{NumberField, Reporter, Source, Span, check_name, fold, parse_hundredths};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Expected, Multiplier, Problem};

const MAX_MULTIPLIER: u32 = 100;

/// A key and its value.
#[derive(Clone)]
pub(super) struct Setting<'t> {
    pub(super) key: &'t str,
    /// From the top of the file, with dots.
    pub(super) path: String,
    pub(super) key_span: Span,
    value: &'t Spanned<DeValue<'t>>,
}

impl Setting<'_> {
    pub(super) fn span(&self) -> Span {
        self.value.span().into()
    }

    /// The key, whatever its case and accents.
    pub(super) fn word(&self) -> String {
        fold(self.key).replace(['-', ' '], "_")
    }
}

pub(super) struct Values<'s> {
    source: &'s Source,
    pub(super) reporter: Reporter<'s, Problem>,
}

impl<'s> Values<'s> {
    pub(super) fn new(source: &'s Source) -> Self {
        Self { source, reporter: Reporter::new(source) }
    }

    pub(super) fn refuse(&mut self, setting: &Setting, problem: impl Into<Problem>) {
        self.reporter.error(setting.span(), &setting.path, problem);
    }

    pub(super) fn refuse_key(&mut self, setting: &Setting, problem: impl Into<Problem>) {
        self.reporter.error(setting.key_span, &setting.path, problem);
    }

    pub(super) fn unknown_key(&mut self, setting: &Setting, known: &[&str]) {
        self.refuse_key(
            setting,
            joute_files::Problem::unknown_key(setting.key, known.iter().copied()),
        );
    }

    fn expect<T>(&mut self, setting: &Setting, expected: Expected, value: Option<T>) -> Option<T> {
        let read = value.ok_or(Problem::WrongValue { expected });
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    pub(super) fn settings<'t>(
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

    pub(super) fn section<'t>(&mut self, setting: &Setting<'t>) -> Vec<Setting<'t>> {
        let table = self.expect(setting, Expected::Section, setting.value.get_ref().as_table());
        table.map(|table| self.settings(table, &setting.path)).unwrap_or_default()
    }

    /// The items of a list, which has `length` of them if that is given.
    pub(super) fn list<'t>(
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
    fn written<'t>(&self, setting: &Setting<'t>) -> &'t str
    where
        's: 't,
    {
        setting.value.get_ref().as_str().unwrap_or(&self.source.text()[setting.value.span()])
    }

    pub(super) fn number(&mut self, setting: &Setting, min: u32, max: u32) -> Option<u32> {
        let read = NumberField::percent("", min, max).parse(self.written(setting));
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    pub(super) fn multiplier(&mut self, setting: &Setting) -> Option<Multiplier> {
        let read = parse_hundredths(self.written(setting), MAX_MULTIPLIER);
        self.reporter.accept(setting.span(), &setting.path, read).map(Multiplier::from_percent)
    }

    pub(super) fn boolean(&mut self, setting: &Setting) -> Option<bool> {
        self.expect(setting, Expected::Boolean, setting.value.get_ref().as_bool())
    }

    pub(super) fn text<'t>(&mut self, setting: &Setting<'t>) -> Option<&'t str> {
        self.expect(setting, Expected::Text, setting.value.get_ref().as_str())
    }

    pub(super) fn name(&mut self, setting: &Setting) -> Option<String> {
        let read = check_name(self.text(setting)?);
        self.reporter.accept(setting.span(), &setting.path, read)
    }

    /// One text, or a list of them.
    pub(super) fn texts<'t>(&mut self, setting: &Setting<'t>) -> Vec<Setting<'t>> {
        if setting.value.get_ref().is_str() {
            vec![setting.clone()]
        } else {
            self.list(setting, Expected::Texts, None)
        }
    }
}
