//! Errors and warnings, in words and in JSON.
//!
//! A problem serialises to its `code` and its fields. The message `problem-CODE` words it, with
//! those fields as variables, and its attribute `.fix` gives the likely fix.

use joute_app::{AnyProblem, Notice};
use joute_files::{Place, Severity};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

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
        let problem = AnyProblem::of(problem);
        let (fields, id) = (problem.fields(), format!("problem-{}", problem.code()));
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

fn argument(lang: Lang, value: &Value) -> Argument {
    value.as_u64().map_or_else(|| text(lang, value).into(), Argument::Count)
}

fn text(lang: Lang, value: &Value) -> String {
    // A `Term` has a spelling for each language.
    match value.get(lang.tag()).unwrap_or(value) {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(|it| text(lang, it)).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn tone(severity: Severity) -> Tone {
    if severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

/// Where and what, the line with a mark under the field, and the fix. `spell` gives what the front
/// end calls a field of the request.
pub fn lines(lang: Lang, notice: &Notice, spell: impl Fn(&str) -> String) -> Vec<Line> {
    if notice.severity == Severity::Note {
        return vec![Tone::Info.line(Complaint::of(lang, &notice.problem).message)];
    }
    let quoted = notice
        .place
        .as_ref()
        .filter(|_| !notice.is_brief)
        .map(|place| excerpt(place, notice.severity));
    placed(lang, notice, spell).lines_around(lang, notice.severity, quoted.unwrap_or_default())
}

/// With its place in front.
pub fn placed(lang: Lang, notice: &Notice, spell: impl Fn(&str) -> String) -> Complaint {
    let Notice { argument, file, place, field, .. } = notice;
    let line = place.as_ref().map(|place| say!(lang, "line", number = place.line.to_string()));
    let location: Vec<_> = [argument.as_deref().map(&spell), file.clone(), line, field.clone()]
        .into_iter()
        .flatten()
        .collect();
    let spelt = |(name, value): (&String, &Value)| match value
        .as_str()
        .filter(|_| name.ends_with("_argument"))
    {
        Some(argument) => (name.clone(), spell(argument).into()),
        None => (name.clone(), value.clone()),
    };
    let complaint =
        Complaint::of(lang, &notice.problem.fields().iter().map(spelt).collect::<Value>());
    if location.is_empty() { complaint } else { complaint.at(lang, &location.join(", ")) }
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

/// An error or a warning, as programs and pages get it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Problem")]
pub struct WordedNotice {
    pub code: String,
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The field of the file, or else of the request.
    pub field: Option<String>,
    pub message: String,
    pub fix: Option<String>,
}

impl WordedNotice {
    pub fn of(lang: Lang, notice: &Notice) -> Self {
        let Complaint { message, fix } = Complaint::of(lang, &notice.problem);
        let (file, line) = (notice.file.clone(), notice.place.as_ref().map(|place| place.line));
        Self {
            code: notice.problem.code().to_owned(),
            file,
            line,
            field: notice.field.clone().or(notice.argument.clone()),
            message,
            fix,
        }
    }

    pub fn all(lang: Lang, notices: &[Notice], severity: Severity) -> Vec<Self> {
        notices
            .iter()
            .filter(|notice| notice.severity == severity)
            .map(|notice| Self::of(lang, notice))
            .collect()
    }
}
