//! A titled part of a long report: prose, findings, and a table with its chart.

use joute_app::lab::balance_report::FindingWords;
use joute_lab::Gravity;
use maud::{Markup, PreEscaped, html};

use crate::say;
use crate::table::Table;
use crate::text::{Line, Tone};
use crate::words::Lang;

const COLUMNS: usize = 100;
/// A terminal gets this much of a finding's evidence; a page folds the rest away.
const SHOWN_EVIDENCE: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    /// A link to the section uses this.
    pub(crate) id: &'static str,
    pub(crate) title: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) findings: Vec<(Gravity, FindingWords)>,
    /// A page shows this SVG, and folds the table away.
    pub(crate) chart: Option<String>,
    pub(crate) table: Option<Table>,
    /// A terminal shows this instead of the table.
    pub(crate) drawing: Option<Vec<Line>>,
}

impl Section {
    pub(crate) fn new(id: &'static str, title: String) -> Self {
        Self { id, title, ..Self::default() }
    }

    pub(crate) fn saying(mut self, paragraphs: impl IntoIterator<Item = String>) -> Self {
        self.paragraphs.extend(paragraphs);
        self
    }

    pub(crate) fn with(self, table: Table) -> Self {
        Self { table: Some(table), ..self }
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

impl Section {
    pub(crate) fn lines(&self, lang: Lang) -> Vec<Line> {
        let mut lines = vec![Tone::Strong.line(&self.title)];
        lines.extend(self.paragraphs.iter().flat_map(|text| flowed(text.into(), 2)));
        for (rank, (level, finding)) in self.findings.iter().enumerate() {
            let (label, tone, _) = gravity(lang, *level);
            let head = tone.line(format!("[{label}] ")).and(Tone::Strong, &finding.message);
            lines.extend((rank > 0).then(Line::default));
            lines.extend(flowed(head, 2));
            let shown = finding.evidence.iter().take(SHOWN_EVIDENCE);
            lines.extend(shown.flat_map(|text| flowed(text.into(), 4)));
            if let hidden @ 1.. = finding.evidence.len().saturating_sub(SHOWN_EVIDENCE) {
                lines.extend(flowed(Tone::Faint.line(say!(lang, "lab-more", count = hidden)), 4));
            }
            lines.extend(flowed(Tone::Ask.line(format!("→ {}", finding.fix)), 4));
            lines
                .extend(finding.proposal.iter().flat_map(|text| flowed(Tone::Faint.line(text), 6)));
        }
        lines.extend(
            self.drawing
                .clone()
                .or_else(|| self.table.clone().map(|table| table.indented_lines(2)))
                .into_iter()
                .flatten(),
        );
        lines
    }

    pub(crate) fn html(&self, lang: Lang) -> Markup {
        let list = |items: &[String]| html! { ul { @for item in items { li { (item) } } } };
        let finding = |(level, finding): &(Gravity, FindingWords)| {
            let (label, _, class) = gravity(lang, *level);
            let (shown, folded) =
                finding.evidence.split_at(SHOWN_EVIDENCE.min(finding.evidence.len()));
            html! { li class=(class) {
                h3 { span.lab-label { (label) } " " (finding.message) }
                (list(shown))
                @if !folded.is_empty() {
                    details { summary { (say!(lang, "problem-unlisted", count = folded.len())) } (list(folded)) }
                }
                p.lab-advice { (finding.fix) }
                @if let Some(proposal) = &finding.proposal { p { small { (proposal) } } }
            } }
        };
        html! { section id={ "lab-" (self.id) } {
            h2 { (self.title) }
            @for text in &self.paragraphs { p { (text) } }
            @if !self.findings.is_empty() { ol.lab-findings { @for each in &self.findings { (finding(each)) } } }
            @if let Some(chart) = &self.chart { div.lab-scroll tabindex="0" { (PreEscaped(chart)) } }
            @match (&self.table, &self.chart) {
                (Some(table), Some(_)) => details { summary { (say!(lang, "lab-as-table")) } (table.html()) },
                (Some(table), None) => (table.html()),
                (None, _) => {},
            }
        } }
    }
}
