//! Requests: named fields, which every front end gives in the same way and has refused in the same way.

use joute_files::{Severity, excerpt, nearest};
use serde_json::Value as Json;

use crate::notice::{AnyProblem, Cause, Notice, Refusal, Result};
use crate::problem::Problem;

/// A request as a front end has it. Null counts as absent.
pub type Given = serde_json::Map<String, Json>;

/// What a front end needs to offer a field: as a flag, a key of a route or a keyword.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    /// What stands for its value in help, such as `FILE`.
    pub label: &'static str,
    pub is_required: bool,
    pub is_list: bool,
    /// On a command line it has no flag.
    pub is_positional: bool,
    /// On a command line, several values may follow one flag.
    pub is_spread: bool,
    /// On a command line, its value may look like a flag.
    pub may_start_with_dash: bool,
    /// On a command line, this flag does as well as its own.
    pub alias: Option<&'static str>,
    /// On a command line, commas part its values.
    pub has_commas: bool,
    pub needs: Option<&'static str>,
    pub excludes: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    Text,
    /// The name of a file of the store.
    File,
    /// The name of a folder of the store.
    Folder,
    Whole {
        min: u64,
        max: u64,
    },
    Word(Vec<&'static str>),
    /// It has several forms, such as a number or a name.
    Mixed,
}

impl Field {
    pub fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn positional(self) -> Self {
        Self { is_positional: true, ..self }
    }

    pub fn spread(self) -> Self {
        Self { is_spread: true, ..self }
    }

    pub fn dashed(self) -> Self {
        Self { may_start_with_dash: true, ..self }
    }

    /// For a list, which may otherwise be empty.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn needs(self, other: &'static str) -> Self {
        Self { needs: Some(other), ..self }
    }

    pub fn excludes(mut self, other: &'static str) -> Self {
        self.excludes.push(other);
        self
    }

    pub fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub fn by_commas(self) -> Self {
        Self { has_commas: true, ..self }
    }
}

/// The type of one field.
pub trait Value: Sized {
    const LABEL: &'static str;

    fn kind() -> Kind {
        Kind::Text
    }

    /// As a user types it.
    fn parse(text: &str) -> Result<Self, AnyProblem>;

    fn from_json(given: &Json) -> Result<Self, AnyProblem> {
        match given {
            Json::String(text) => Self::parse(text),
            Json::Number(number) => Self::parse(&number.to_string()),
            _ => Err(wrong_kind(given)),
        }
    }
}

pub(crate) fn wrong_kind(given: &Json) -> AnyProblem {
    AnyProblem::of(Problem::WrongKind { found: excerpt(&given.to_string()) })
}

/// What a request is made of: a [`Value`], which may be optional or repeated, a flag, or a group
/// of fields that several requests share.
pub trait Part: Sized {
    fn fields(name: &'static str) -> Vec<Field>;

    fn take(name: &'static str, given: &Given) -> Result<Self>;
}

/// Declared with [`request!`](crate::request).
pub trait Request: Part {
    fn all_fields() -> Vec<Field> {
        Self::fields("")
    }

    fn read(given: &Given) -> Result<Self> {
        let fields = Self::all_fields();
        let names = || fields.iter().map(|field| field.name);
        if let Some(key) = given.keys().find(|key| names().all(|name| name != *key)) {
            return Err(wrong(
                &excerpt(key),
                Problem::UnknownArgument {
                    known: names().collect(),
                    nearest: nearest(key, names()),
                },
            ));
        }
        let has = |name| {
            present(name, given).is_some_and(|it| *it != false && *it != Json::Array(Vec::new()))
        };
        for field in &fields {
            let excluded = field.excludes.iter().copied().find(|other| has(other));
            let problem = match (has(field.name), field.needs, excluded) {
                (false, ..) if field.is_required && field.is_list => Problem::MissingArgument,
                (true, Some(other), _) if !has(other) => {
                    Problem::NeedsArgument { other_argument: other }
                }
                (true, _, Some(other)) => Problem::ClashingArguments { other_argument: other },
                _ => continue,
            };
            return Err(wrong(field.name, problem));
        }
        Self::take("", given)
    }
}

fn wrong(name: &str, problem: impl serde::Serialize) -> Refusal {
    Refusal {
        cause: Cause::Request,
        notices: vec![Notice::new(Severity::Error, problem).about(name)],
    }
}

fn present<'g>(name: &str, given: &'g Given) -> Option<&'g Json> {
    given.get(name).filter(|value| !value.is_null())
}

fn field(
    name: &'static str,
    kind: Kind,
    label: &'static str,
    is_required: bool,
    is_list: bool,
) -> Vec<Field> {
    vec![Field {
        name,
        kind,
        label,
        is_required,
        is_list,
        is_positional: false,
        is_spread: false,
        may_start_with_dash: false,
        needs: None,
        excludes: Vec::new(),
        alias: None,
        has_commas: false,
    }]
}

impl<V: Value> Part for V {
    fn fields(name: &'static str) -> Vec<Field> {
        field(name, V::kind(), V::LABEL, true, false)
    }

    fn take(name: &'static str, given: &Given) -> Result<Self> {
        V::from_json(present(name, given).ok_or_else(|| wrong(name, Problem::MissingArgument))?)
            .map_err(|problem| wrong(name, problem))
    }
}

impl<V: Value> Part for Option<V> {
    fn fields(name: &'static str) -> Vec<Field> {
        field(name, V::kind(), V::LABEL, false, false)
    }

    fn take(name: &'static str, given: &Given) -> Result<Self> {
        present(name, given).map(|_| V::take(name, given)).transpose()
    }
}

impl<V: Value> Part for Vec<V> {
    fn fields(name: &'static str) -> Vec<Field> {
        field(name, V::kind(), V::LABEL, false, true)
    }

    fn take(name: &'static str, given: &Given) -> Result<Self> {
        let items = present(name, given).map_or(&[][..], |value| {
            value.as_array().map_or(std::slice::from_ref(value), |items| items)
        });
        // No word and no whole number holds a comma, so there it can only part values.
        let has_commas = matches!(V::kind(), Kind::Word(_) | Kind::Whole { .. });
        let mut values = Vec::new();
        for item in items {
            match item.as_str().filter(|_| has_commas) {
                Some(text) => values.extend(text.split(',').map(V::parse)),
                None => values.push(V::from_json(item)),
            }
        }
        values.into_iter().map(|value| value.map_err(|problem| wrong(name, problem))).collect()
    }
}

impl Part for bool {
    fn fields(name: &'static str) -> Vec<Field> {
        field(name, Kind::Flag, "", false, false)
    }

    /// An address can only give it as a text.
    fn take(name: &'static str, given: &Given) -> Result<Self> {
        let Some(value) = present(name, given) else { return Ok(false) };
        let flag = value.as_bool().or_else(|| value.as_str()?.parse().ok());
        flag.ok_or_else(|| wrong(name, wrong_kind(value)))
    }
}

/// Declares a [`Request`], or a group of fields: a struct of [`Part`]s. After `=>` come calls of
/// [`Field`]'s methods.
#[macro_export]
macro_rules! request {
    ($(
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident $(<$generic:ident: $bound:path>)? {
            $($(#[$field_meta:meta])* $field:ident: $type:ty $(=> $($option:ident($($argument:expr)?)).+)?),* $(,)?
        }
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $visibility struct $name $(<$generic>)? {
            $($(#[$field_meta])* pub $field: $type),*
        }

        impl $(<$generic: $bound>)? $crate::Part for $name $(<$generic>)? {
            fn fields(_: &'static str) -> Vec<$crate::Field> {
                let each = std::iter::empty() $(.chain(
                    <$type as $crate::Part>::fields(stringify!($field).trim_start_matches("r#"))
                        $(.into_iter().map(|field| field$(.$option($($argument)?))+))?
                ))*;
                each.collect()
            }

            fn take(_: &'static str, _given: &$crate::Given) -> $crate::Result<Self> {
                Ok(Self { $($field: $crate::Part::take(stringify!($field).trim_start_matches("r#"), _given)?),* })
            }
        }

        impl $(<$generic: $bound>)? $crate::Request for $name $(<$generic>)? {}
    )+};
}
