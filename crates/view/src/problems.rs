//! Errors and warnings, in words and in JSON.
//!
//! A problem serialises to its `code` and its fields. The message `problem-CODE` words it, with
//! those fields as variables, and its attribute `.fix` gives the likely fix.

use joute_files::{Diagnostic, Place, Report, Severity};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{Argument, Lang, Line, Tone, say};

/// What is wrong, and what would likely mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub message: String,
    pub fix: Option<String>,
}

impl Complaint {
    pub fn new(message: String) -> Self {
        Self { message, fix: None }
    }

    pub fn of(lang: Lang, problem: &impl Serialize) -> Self {
        let fields = fields(problem);
        let id =
            format!("problem-{}", fields.get("code").and_then(Value::as_str).unwrap_or_default());
        let arguments =
            || fields.iter().map(|(name, value)| (name.as_str(), argument(lang, value)));
        let nearest = fields.get("nearest").filter(|it| !it.is_null()).map(|it| text(lang, it));
        Self {
            message: lang.say(&id, arguments()),
            fix: lang.try_say(&format!("{id}.fix"), arguments()),
        }
        .suggesting(lang, nearest)
    }

    pub fn with_fix(self, fix: String) -> Self {
        Self { fix: Some(fix), ..self }
    }

    /// A close name is a better fix than any general advice.
    pub fn suggesting(self, lang: Lang, nearest: Option<String>) -> Self {
        match nearest {
            Some(name) => self.with_fix(say!(lang, "did-you-mean", name = name)),
            None => self,
        }
    }

    /// With the file, line, field or option that it concerns in front.
    pub fn at(self, lang: Lang, place: &str) -> Self {
        Self { message: say!(lang, "labelled", label = place, text = self.message), ..self }
    }

    pub fn lines(&self, lang: Lang, severity: Severity) -> Vec<Line> {
        self.lines_around(lang, severity, Vec::new())
    }

    fn lines_around(&self, lang: Lang, severity: Severity, excerpt: Vec<Line>) -> Vec<Line> {
        let label =
            if severity == Severity::Error { say!(lang, "error") } else { say!(lang, "warning") };
        let title = tone(severity).line(label).and(Tone::Plain, format!(" {}", self.message));
        let fix = self.fix.iter().map(|fix| Tone::Ask.line(format!("→ {fix}")).indented(2));
        [title].into_iter().chain(excerpt).chain(fix).collect()
    }
}

fn fields(problem: &impl Serialize) -> Map<String, Value> {
    match json!(problem) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

fn argument(lang: Lang, value: &Value) -> Argument {
    value.as_u64().map_or_else(|| text(lang, value).into(), Argument::Count)
}

fn text(lang: Lang, value: &Value) -> String {
    // A `Term` has a spelling for each language.
    match value.get(if lang == Lang::Fr { "fr" } else { "en" }).unwrap_or(value) {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(|it| text(lang, it)).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn tone(severity: Severity) -> Tone {
    if severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

/// Each diagnostic: where and what, the line with a mark under the field, and the fix.
pub fn report(lang: Lang, report: &Report<impl Serialize>) -> Vec<Line> {
    describe(lang, report, excerpt)
}

/// Without the file's lines, where the file is not the user's main concern.
pub fn brief_report(lang: Lang, report: &Report<impl Serialize>) -> Vec<Line> {
    describe(lang, report, |_, _| Vec::new())
}

fn describe(
    lang: Lang,
    report: &Report<impl Serialize>,
    excerpt: fn(&Place, Severity) -> Vec<Line>,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for Diagnostic { severity, place, field, problem } in &report.diagnostics {
        let line = place.as_ref().map(|place| say!(lang, "line", number = place.line.to_string()));
        let location: Vec<_> =
            [Some(report.file.clone()), line, field.clone()].into_iter().flatten().collect();
        let excerpt = place.as_ref().map(|place| excerpt(place, *severity)).unwrap_or_default();
        lines.extend(
            Complaint::of(lang, problem)
                .at(lang, &location.join(", "))
                .lines_around(lang, *severity, excerpt),
        );
    }
    if report.unlisted > 0 {
        lines.push(say!(lang, "unlisted", count = report.unlisted).into());
    }
    lines
}

fn excerpt(place: &Place, severity: Severity) -> Vec<Line> {
    let width = |text: &str| Line::from(text).width();
    let (before, marked) =
        (width(&place.excerpt[..place.mark.start]), width(&place.excerpt[place.mark.clone()]));
    let gutter = |label: &str| Tone::Faint.line(format!("{label:>7} | "));
    vec![
        gutter(&place.line.to_string()).and(Tone::Plain, &place.excerpt),
        gutter("").then(tone(severity).line("^".repeat(marked.max(1))).indented(before)),
    ]
}

/// The diagnostics of one severity. Messages are in English, since JSON is the same in every language.
pub fn json(report: &Report<impl Serialize>, severity: Severity) -> Value {
    let entry = |diagnostic: &Diagnostic<_>| {
        let Complaint { message, fix } = Complaint::of(Lang::En, &diagnostic.problem);
        json!({
            "code": fields(&diagnostic.problem).get("code"),
            "file": report.file,
            "line": diagnostic.place.as_ref().map(|place| place.line),
            "field": diagnostic.field,
            "message": message,
            "fix": fix,
        })
    };
    report
        .diagnostics
        .iter()
        .filter(|diagnostic| diagnostic.severity == severity)
        .map(entry)
        .collect()
}
