//! The fields of an entry. What is absent or null has its default, and what is odd is noted.

use joute_files::{MAX_NAME, excerpt, tidy};
use serde_json::Value;

use crate::{Engine, Finding, Id, MAX_AMOUNT, MAX_PARTS, Place, Problem};

/// Past this many oddities in a project, the others teach nothing.
const MAX_WARNINGS: usize = 1_000;
const LARGEST: f64 = MAX_AMOUNT as f64;

pub(super) struct Fields<'v> {
    value: &'v Value,
    pub(super) engine: Engine,
    /// Each is noted with its field's path from here.
    oddities: Vec<(String, Problem)>,
}

pub(super) fn tidy_name(name: &str) -> String {
    tidy(name).chars().take(MAX_NAME).collect()
}

impl<'v> Fields<'v> {
    pub(super) fn new(value: &'v Value, engine: Engine) -> Self {
        Self { value, engine, oddities: Vec::new() }
    }

    pub(super) fn report(self, place: impl Fn() -> Place, warnings: &mut Vec<Finding>) {
        for (field, problem) in self.oddities.into_iter().take(MAX_WARNINGS - warnings.len()) {
            let field = (!field.is_empty()).then_some(field);
            warnings.push(Finding { place: Place { field, ..place() }, problem });
        }
    }

    fn note(&mut self, key: &str, problem: Problem) {
        if self.oddities.len() < MAX_WARNINGS {
            self.oddities.push((key.to_owned(), problem));
        }
    }

    pub(super) fn misshapen(&mut self, key: &str, found: &Value) {
        self.note(key, Problem::FieldMisshapen { found: excerpt(&found.to_string()) });
    }

    pub(super) fn raw(&self, key: &str) -> &'v Value {
        &self.value[key]
    }

    pub(super) fn text(&mut self, key: &str) -> String {
        match self.raw(key) {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            other => {
                self.misshapen(key, other);
                String::new()
            }
        }
    }

    pub(super) fn name(&mut self, key: &str) -> String {
        let name = tidy_name(&self.text(key));
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.note(key, Problem::NameGarbled);
        }
        name
    }

    pub(super) fn flag(&mut self, key: &str) -> bool {
        self.number(key, 0.0) != 0.0
    }

    fn bounded(&mut self, key: &str, value: &Value, default: f64, [least, most]: [f64; 2]) -> f64 {
        let number = match value {
            Value::Null => return default,
            Value::Bool(flag) => Some(f64::from(*flag)),
            Value::String(text) if text.is_empty() => return default,
            Value::String(text) => text.trim().parse().ok().filter(|it: &f64| it.is_finite()),
            _ => value.as_f64(),
        };
        let Some(number) = number else {
            self.misshapen(key, value);
            return default;
        };
        let used = number.clamp(least, most);
        if used != number {
            let found = excerpt(&value.to_string());
            self.note(key, Problem::FieldOutOfRange { found, used: (used as i64).to_string() });
        }
        used
    }

    pub(super) fn within(&mut self, key: &str, default: f64, bounds: [f64; 2]) -> f64 {
        self.bounded(key, self.raw(key), default, bounds)
    }

    pub(super) fn number(&mut self, key: &str, default: f64) -> f64 {
        self.within(key, default, [-LARGEST, LARGEST])
    }

    pub(super) fn whole(&mut self, key: &str) -> i32 {
        self.number(key, 0.0) as i32
    }

    pub(super) fn id(&mut self, key: &str) -> Id {
        self.number(key, 0.0) as Id
    }

    pub(super) fn turns(&mut self, key: &str) -> u16 {
        self.number(key, 0.0) as u16
    }

    fn items(&mut self, key: &str, value: &'v Value, limit: usize) -> &'v [Value] {
        match value {
            Value::Array(items) if items.len() > limit => {
                self.note(key, Problem::FieldTooLong { limit });
                return &items[..limit];
            }
            Value::Array(items) => return items,
            Value::Null => {}
            other => self.misshapen(key, other),
        }
        &[]
    }

    pub(super) fn list(&mut self, key: &str, limit: usize) -> &'v [Value] {
        self.items(key, self.raw(key), limit)
    }

    /// The numbers of `list`, which lies somewhere under `key`.
    pub(super) fn numbers(&mut self, key: &str, list: &'v Value) -> Vec<i32> {
        let items = self.items(key, list, 10_000).iter();
        items.map(|item| self.bounded(key, item, 0.0, [-LARGEST, LARGEST]) as i32).collect()
    }

    pub(super) fn ids(&mut self, key: &str) -> Vec<Id> {
        self.numbers(key, self.raw(key)).into_iter().map(|id| id.max(0) as Id).collect()
    }

    pub(super) fn params(&mut self) -> [i32; 8] {
        let params = self.numbers("params", self.raw("params"));
        std::array::from_fn(|at| params.get(at).copied().unwrap_or(0))
    }

    fn adopt(&mut self, part: Fields, path: &dyn Fn() -> String) {
        for (field, problem) in part.oddities {
            self.note(&format!("{}.{field}", path()), problem);
        }
    }

    pub(super) fn part<T>(&mut self, key: &str, read: impl FnOnce(&mut Fields) -> T) -> T {
        let mut part = Self::new(self.raw(key), self.engine);
        let read = read(&mut part);
        self.adopt(part, &|| key.to_owned());
        read
    }

    /// What `read` makes of each object of a list.
    pub(super) fn each<T>(&mut self, key: &str, read: impl Fn(&mut Fields) -> Option<T>) -> Vec<T> {
        let mut all = Vec::new();
        self.visit(key, &mut |part| all.extend(read(part)));
        all
    }

    fn visit(&mut self, key: &str, visit: &mut dyn FnMut(&mut Fields)) {
        for (at, item) in self.list(key, MAX_PARTS).iter().enumerate() {
            let mut part = Self::new(item, self.engine);
            match item {
                Value::Object(_) => visit(&mut part),
                Value::Null => {}
                _ => self.misshapen(&format!("{key}[{at}]"), item),
            }
            self.adopt(part, &|| format!("{key}[{at}]"));
        }
    }
}
