//! Errors and warnings, each with its place.

use std::ops::Range;

use crate::Order as _;
use serde::Serialize;

use crate::{Cell, NumberField, Problem, Row, Source, Span, check_name, no_value};

/// Past this many errors, or warnings, the rest are only counted.
const MAX_LISTED: usize = 1_000;
/// A file with this many errors is not of its format, and is not read further.
const MAX_ERRORS: usize = 100_000;
/// How much of a long line is kept on each side of the mark, in characters.
const CONTEXT: usize = 70;

/// A checked value with its warnings, or every reason why there is none.
pub type Reading<T, P> = Result<Parsed<T, P>, Report<P>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T, P> {
    pub value: T,
    pub warnings: Report<P>,
}

/// All that was found in one file, in the order of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<P> {
    pub file: String,
    pub diagnostics: Vec<Diagnostic<P>>,
    /// How many more there were.
    pub unlisted: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic<P> {
    pub severity: Severity,
    /// None when the whole file is concerned.
    pub place: Option<Place>,
    /// The field's name in the file's format.
    pub field: Option<String>,
    pub problem: P,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// It only informs a person, and programs do not get it.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// The line, or the part of it around the mark.
    pub excerpt: String,
    /// The bytes of `excerpt` that are concerned.
    pub mark: Range<usize>,
    /// The same, in the whole source.
    pub span: Span,
}

impl<P> Report<P> {
    /// A file that could not be read or written at all.
    pub fn whole_file(file: &str, problem: P) -> Self {
        let diagnostic =
            Diagnostic { severity: Severity::Error, place: None, field: None, problem };
        Self { file: file.to_owned(), diagnostics: vec![diagnostic], unlisted: 0 }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic<P>> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }
}

/// Collects a [`Report`] while a file is read, so that one error does not hide the next.
#[derive(Debug)]
pub struct Reporter<'s, P> {
    source: &'s Source,
    report: Report<P>,
    errors: usize,
    warnings: usize,
    gave_up: bool,
}

impl<'s, P: From<Problem>> Reporter<'s, P> {
    pub fn new(source: &'s Source) -> Self {
        let report =
            Report { file: source.name().to_owned(), diagnostics: Vec::new(), unlisted: 0 };
        let mut reporter = Self { source, report, errors: 0, warnings: 0, gave_up: false };
        if let Some(notice) = source.notice() {
            reporter.warn(None, "", notice.clone());
        }
        reporter
    }

    pub fn line_of(&self, span: Span) -> usize {
        self.source.line_of(span)
    }

    /// How many errors so far, listed or not.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// An empty `field` stands for the line as a whole.
    pub fn error(&mut self, span: impl Into<Option<Span>>, field: &str, problem: impl Into<P>) {
        let span = span.into();
        // That a cell holds a date or a failed formula is the cause, whatever was due there.
        let written = span.and_then(|span| self.source.text().get(span.start..span.end));
        let cause = written.and_then(|text| no_value::problem(text.trim_matches('"')));
        self.errors += 1;
        self.add(
            Severity::Error,
            self.errors,
            span,
            field,
            cause.map_or_else(|| problem.into(), P::from),
        );
    }

    pub fn warn(&mut self, span: impl Into<Option<Span>>, field: &str, problem: impl Into<P>) {
        self.warnings += 1;
        self.add(Severity::Warning, self.warnings, span.into(), field, problem.into());
    }

    /// An error after which the reader must stop. It is listed however many came before.
    pub fn give_up(&mut self, span: Span, problem: Problem) {
        self.errors += 1;
        self.gave_up = true;
        self.add(Severity::Error, 0, Some(span), "", problem.into());
    }

    /// Whether reading on would be a waste.
    pub fn is_overwhelmed(&self) -> bool {
        self.gave_up || self.errors >= MAX_ERRORS
    }

    /// The value, or nothing once its error is reported.
    pub fn accept<T>(
        &mut self,
        span: Span,
        field: &str,
        read: Result<T, impl Into<P>>,
    ) -> Option<T> {
        read.map_err(|problem| self.error(span, field, problem)).ok()
    }

    /// Whether the row is refused for its separator. It must not pass for a title, and be dropped.
    pub fn refuses(&mut self, row: &Row) -> bool {
        if row.is_misread() {
            self.error(row.span(), "", Problem::MixedSeparators);
        }
        row.is_misread()
    }

    /// For free text, where anything else would do: refuses a date, or a formula without a value.
    pub fn refuses_text(&mut self, text: &str, span: Span, field: &str) -> bool {
        no_value::problem(text).map(|problem| self.error(span, field, problem)).is_some()
    }

    pub fn number(&mut self, cell: &Cell, field: NumberField) -> Option<u32> {
        self.accept(cell.span, field.name, field.parse(&cell.text))
    }

    pub fn name(&mut self, cell: &Cell, field: &str) -> Option<String> {
        self.accept(cell.span, field, check_name(&cell.text))
    }

    /// `value` counts only if no error was reported.
    pub fn finish<T>(self, value: T) -> Reading<T, P> {
        let failed = self.errors > 0;
        let report = self.into_report();
        if failed { Err(report) } else { Ok(Parsed { value, warnings: report }) }
    }

    pub fn into_report(mut self) -> Report<P> {
        if let Some(doubt) = self.source.doubt(self.errors > 0) {
            self.add(Severity::Warning, 0, None, "", doubt.into());
        }
        let line = |found: &Diagnostic<P>| found.place.as_ref().map_or(usize::MAX, |at| at.line);
        self.report.diagnostics.order_by_key(line);
        self.report
    }

    fn add(
        &mut self,
        severity: Severity,
        rank: usize,
        span: Option<Span>,
        field: &str,
        problem: P,
    ) {
        if rank > MAX_LISTED {
            self.report.unlisted += 1;
            return;
        }
        let place = span.map(|span| self.place(span));
        let field = (!field.is_empty()).then(|| crate::excerpt(field));
        self.report.diagnostics.push(Diagnostic { severity, place, field, problem });
    }

    fn place(&self, span: Span) -> Place {
        let text = self.source.text();
        let line = self.source.line_around(span);
        let start = text.floor_char_boundary(span.start.min(line.end));
        let end = text.ceil_char_boundary(span.end.clamp(start, line.end));
        let before = &text[line.start..start];
        let mut excerpt = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.to_owned(),
        };
        let mark_start = excerpt.len();
        push_shortened(&mut excerpt, &text[start..end]);
        let mark = mark_start..excerpt.len();
        push_shortened(&mut excerpt, &text[end..line.end]);
        Place { line: self.line_of(span), excerpt, mark, span }
    }
}

fn push_shortened(excerpt: &mut String, text: &str) {
    let mut characters = text.chars();
    excerpt.extend(characters.by_ref().take(CONTEXT));
    excerpt.extend(characters.next().map(|_| '…'));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_shown_around_its_mark() {
        let source = Source::from_text("f", &format!("one\n{0};HERE;{0}\n", "é".repeat(500)));
        let start = source.text().find("HERE").unwrap();
        let mut reporter = Reporter::<Problem>::new(&source);
        reporter.error(Span { start, end: start + 4 }, "pv", Problem::EmptyName);
        let place = reporter.into_report().diagnostics.remove(0).place.unwrap();
        assert_eq!((place.line, &place.excerpt[place.mark]), (2, "HERE"));
        assert!(place.excerpt.chars().count() < 150);
    }

    #[test]
    fn a_flood_of_warnings_hides_no_error() {
        let source = Source::from_text("f", "");
        let mut reporter = Reporter::<Problem>::new(&source);
        (0..MAX_LISTED + 5).for_each(|_| reporter.warn(None, "", Problem::EmptyName));
        reporter.error(None, "", Problem::IsFolder);
        let report = reporter.finish(()).unwrap_err();
        assert_eq!((report.errors().count(), report.unlisted), (1, 5));
    }
}
