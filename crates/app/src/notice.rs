//! Errors, warnings and notes of any crate, each with its place.

use joute_engine::Stopped;
use joute_files::{Diagnostic, Place, Report, Severity};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::problem::Problem;

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// A variant of any crate's `Problem`: its `code` and its fields, which `view` words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AnyProblem(Map<String, Value>);

impl AnyProblem {
    pub fn of(problem: impl Serialize) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(problem) else {
            unreachable!("a problem serialises to an object")
        };
        Self(fields)
    }

    pub fn code(&self) -> &str {
        self.0.get("code").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn fields(&self) -> &Map<String, Value> {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub severity: Severity,
    pub problem: AnyProblem,
    /// The field of the request that it is about, which each front end spells in its own way.
    pub argument: Option<String>,
    pub file: Option<String>,
    pub place: Option<Place>,
    /// The field's name in the file's format.
    pub field: Option<String>,
    /// The file is not the user's main concern, so its line need not be quoted.
    pub is_brief: bool,
}

impl Notice {
    pub fn new(severity: Severity, problem: impl Serialize) -> Self {
        let problem = AnyProblem::of(problem);
        Self {
            severity,
            problem,
            argument: None,
            file: None,
            place: None,
            field: None,
            is_brief: false,
        }
    }

    pub fn about(self, argument: &str) -> Self {
        Self { argument: Some(argument.to_owned()), ..self }
    }

    pub fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// One for each diagnostic, and a note if there were more than the report lists.
    pub fn all_of(report: Report<impl Serialize>) -> impl Iterator<Item = Self> {
        let Report { file, diagnostics, unlisted } = report;
        let notice = move |Diagnostic { severity, place, field, problem }| Self {
            file: Some(file.clone()),
            place,
            field,
            ..Self::new(severity, problem)
        };
        let more = (unlisted > 0)
            .then(|| Self::new(Severity::Note, Problem::Unlisted { count: unlisted }));
        diagnostics.into_iter().map(notice).chain(more)
    }
}

/// Why there is no response.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub cause: Cause,
    /// The errors, after any warning that came before them.
    pub notices: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The request is wrong, whatever the files hold.
    Request,
    /// The files or the rules refuse it.
    Input,
    Stopped,
}

impl Refusal {
    pub fn of(problem: impl Serialize) -> Self {
        Notice::new(Severity::Error, problem).into()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().filter(|notice| notice.severity == Severity::Error)
    }

    /// For a fault that stops one item of a list, and not the others.
    pub fn into_warnings(self) -> impl Iterator<Item = Notice> {
        self.notices.into_iter().map(|notice| Notice { severity: Severity::Warning, ..notice })
    }

    /// That of its first error.
    pub fn code(&self) -> &str {
        self.errors().next().map_or("", |notice| notice.problem.code())
    }
}

/// For `map_err`: a problem with this field of the request.
pub fn at<P: Serialize>(argument: &str) -> impl Fn(P) -> Refusal {
    move |problem| Notice::new(Severity::Error, problem).about(argument).into()
}

/// For `map_err`: a problem with this file as a whole.
pub fn in_file<P: Serialize>(file: &str) -> impl Fn(P) -> Refusal {
    move |problem| Report::whole_file(file, problem).into()
}

impl From<Notice> for Refusal {
    fn from(notice: Notice) -> Self {
        Self { cause: Cause::Input, notices: vec![notice] }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::of(problem)
    }
}

impl<P: Serialize> From<Report<P>> for Refusal {
    fn from(report: Report<P>) -> Self {
        Self { cause: Cause::Input, notices: Notice::all_of(report).collect() }
    }
}

impl From<Stopped> for Refusal {
    fn from(_: Stopped) -> Self {
        Self { cause: Cause::Stopped, notices: Vec::new() }
    }
}
