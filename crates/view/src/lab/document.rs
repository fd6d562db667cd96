//! A result in words and tables, whatever it will be shown on.

use joute_lab::Gravity;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Worded;
use crate::{Align, Lang, Line, Table, Tone, say};

/// For what has the class `lab`, and nothing else.
pub const STYLE: &str = include_str!("lab.css");
const COLUMNS: usize = 100;
/// A terminal gets this much of a finding's evidence; a page folds the rest away.
const SHOWN_EVIDENCE: usize = 8;

#[derive(Clone, Debug)]
pub struct Document {
    pub lang: Lang,
    pub title: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
pub struct Section {
    /// For a link to it, and for picking it out.
    pub id: &'static str,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub findings: Vec<Worded>,
    /// SVG. A page then folds the grid away.
    pub chart: Option<String>,
    pub grid: Option<Grid>,
    /// What a terminal shows instead of the grid.
    pub drawing: Option<Vec<Line>>,
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub columns: Vec<(String, Align)>,
    pub rows: Vec<Vec<String>>,
}

impl Section {
    pub(super) fn new(id: &'static str, title: String) -> Self {
        Self { id, title, ..Self::default() }
    }

    pub(super) fn saying(mut self, paragraphs: impl IntoIterator<Item = String>) -> Self {
        self.paragraphs.extend(paragraphs);
        self
    }

    pub(super) fn with(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }
}

impl Grid {
    /// `aligns` has an `l` or an `r` for each column.
    pub(super) fn new<const N: usize>(
        aligns: &str,
        titles: [String; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let aligns =
            aligns.chars().map(|sign| if sign == 'r' { Align::Right } else { Align::Left });
        Self {
            columns: titles.into_iter().zip(aligns).collect(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }

    pub(super) fn lines(&self) -> Vec<Line> {
        let mut table = Table::new(self.columns.iter().map(|(_, align)| *align));
        table.header(self.columns.iter().map(|(title, _)| title));
        self.rows.iter().for_each(|row| table.row(row));
        table.lines().into_iter().map(|line| line.indented(2)).collect()
    }

    fn html(&self) -> Markup {
        let class = |align: &Align| (*align == Align::Right).then_some("lab-number");
        html! { div.lab-scroll tabindex="0" { table {
            thead { tr { @for (title, align) in &self.columns {
                @if title.is_empty() { td {} } @else { th scope="col" class=[class(align)] { (title) } }
            } } }
            tbody { @for row in &self.rows { tr {
                @for (cell, (_, align)) in row.iter().zip(&self.columns) { td class=[class(align)] { (cell) } }
            } } }
        } } }
    }
}

fn gravity(lang: Lang, gravity: Gravity) -> (String, Tone, &'static str) {
    match gravity {
        Gravity::Grave => (say!(lang, "lab-grave"), Tone::Error, "lab-grave"),
        Gravity::Warning => (say!(lang, "lab-warning"), Tone::Warning, "lab-warning"),
        Gravity::Note => (say!(lang, "lab-note"), Tone::Info, "lab-note"),
    }
}

fn flowed(line: Line, margin: usize) -> impl Iterator<Item = Line> {
    let trimmed = |line: Line| {
        line.spans().iter().enumerate().fold(Line::default(), |kept, (at, span)| {
            kept.and(
                span.tone,
                if at + 1 == line.spans().len() { span.text.trim_end() } else { &span.text },
            )
        })
    };
    line.reflowed(COLUMNS - margin, 0).into_iter().map(move |line| trimmed(line).indented(margin))
}

impl Document {
    pub fn lines(&self) -> Vec<Line> {
        let sections: Vec<_> =
            self.sections.iter().map(|section| section.lines(self.lang)).collect();
        sections.join(&Line::default())
    }

    /// An `<article>`, whose sections have `<h2>` headings.
    pub fn html(&self) -> String {
        let sections = self.sections.iter().map(|section| PreEscaped(section.html(self.lang)));
        html! { article.lab { @for section in sections { (section) } } }.into_string()
    }

    /// A whole page that loads nothing. `subject` is the file or the match that it is about.
    pub fn page(&self, subject: &str) -> String {
        const BODY: &str = ":root{color-scheme:light dark}\
            body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:0 auto;padding:1rem}\
            h1{line-height:1.2;overflow-wrap:anywhere}";
        let title =
            self.lang.unbroken(&say!(self.lang, "labelled", label = &self.title, text = subject));
        let page = html! { (DOCTYPE) html lang=(if self.lang == Lang::Fr { "fr" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(BODY)) (PreEscaped(STYLE)) }
            }
            body { main { h1 { (title) } (PreEscaped(self.html())) } }
        } };
        page.into_string() + "\n"
    }
}

impl Section {
    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let mut lines = vec![Tone::Strong.line(&self.title)];
        lines.extend(self.paragraphs.iter().flat_map(|text| flowed(text.into(), 2)));
        for (rank, finding) in self.findings.iter().enumerate() {
            let (label, tone, _) = gravity(lang, finding.gravity);
            let head = tone.line(format!("[{label}] ")).and(Tone::Strong, &finding.headline);
            lines.extend((rank > 0).then(Line::default));
            lines.extend(flowed(head, 2));
            let shown = finding.evidence.iter().take(SHOWN_EVIDENCE);
            lines.extend(shown.flat_map(|text| flowed(text.into(), 4)));
            if let hidden @ 1.. = finding.evidence.len().saturating_sub(SHOWN_EVIDENCE) {
                lines.extend(flowed(Tone::Faint.line(say!(lang, "lab-more", count = hidden)), 4));
            }
            lines.extend(flowed(Tone::Ask.line(format!("→ {}", finding.advice)), 4));
        }
        lines.extend(
            self.drawing
                .clone()
                .or_else(|| self.grid.as_ref().map(Grid::lines))
                .into_iter()
                .flatten(),
        );
        lines
    }

    /// A `<section>`, to stand within an element of the class `lab`.
    pub fn html(&self, lang: Lang) -> String {
        let list = |items: &[String]| html! { ul { @for item in items { li { (item) } } } };
        let finding = |finding: &Worded| {
            let (label, _, class) = gravity(lang, finding.gravity);
            let (shown, folded) =
                finding.evidence.split_at(SHOWN_EVIDENCE.min(finding.evidence.len()));
            html! { li class=(class) {
                h3 { span.lab-label { (label) } " " (finding.headline) }
                (list(shown))
                @if !folded.is_empty() {
                    details { summary { (say!(lang, "problem-unlisted", count = folded.len())) } (list(folded)) }
                }
                p.lab-advice { (finding.advice) }
            } }
        };
        let section = html! { section id={ "lab-" (self.id) } {
            h2 { (self.title) }
            @for text in &self.paragraphs { p { (text) } }
            @if !self.findings.is_empty() { ol.lab-findings { @for each in &self.findings { (finding(each)) } } }
            @if let Some(chart) = &self.chart { div.lab-scroll tabindex="0" { (PreEscaped(chart)) } }
            @match (&self.grid, &self.chart) {
                (Some(grid), Some(_)) => details { summary { (say!(lang, "lab-as-table")) } (grid.html()) },
                (Some(grid), None) => (grid.html()),
                (None, _) => {},
            }
        } };
        // Every `<` and `>` of the text is escaped by now, so these are those of the tags.
        let unbroken = |piece: &str| match piece.split_once('<') {
            Some((text, tag)) => format!("{}<{tag}", lang.unbroken(text)),
            None => lang.unbroken(piece),
        };
        section.into_string().split_inclusive('>').map(unbroken).collect()
    }
}
