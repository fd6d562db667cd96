//! Warriors as JSON or as Python prints them: a team, teams by name, a list of records, or
//! assignments of these.

use std::collections::{HashMap, HashSet};

use joute_files::{
    Literal, Node, Problem as FileProblem, Source, Span, check_name, excerpt, parse_literals,
};

use super::{Builder, Key};
use crate::{Characteristic, Member, Problem, Warrior};

type Pairs = [(Node, Node)];

/// Whether the first thing in the file is a bracket or an assignment of one.
pub(super) fn is_literal(source: &Source) -> bool {
    let is_remark =
        |line: &&str| line.is_empty() || line.starts_with('#') || line.starts_with("//");
    let first = source.lines().map(str::trim).find(|line| !is_remark(line)).unwrap_or_default();
    let value = first
        .split_once('=')
        .filter(|(name, _)| !name.contains(['{', '[']))
        .map_or(first, |(_, value)| value);
    let value = value.trim_start_matches(['>', ' ']);
    let opens_list = |rest: &str| rest.is_empty() || rest.starts_with(['{', ']']);
    value.starts_with('{') || value.strip_prefix('[').map(str::trim_start).is_some_and(opens_list)
}

pub(super) fn read(source: &Source, builder: &mut Builder) {
    let statements = match parse_literals(source) {
        Ok(statements) => statements,
        Err((span, problem)) => return builder.reporter.error(span, "", problem),
    };
    let mut reader = Reader { source, builder, variables: HashMap::new(), used: HashSet::new() };
    for statement in &statements {
        let name = statement.name.map(|span| reader.written(span));
        let earlier = name.and_then(|name| reader.variables.insert(name, &statement.value));
        match (name, earlier) {
            _ if is_warrior(&statement.value) => {}
            // Python would drop the first team, and merging them is no likelier to be meant.
            (Some(name), Some(earlier)) => {
                let (name, first_line) = (excerpt(name), source.line_of(earlier.span));
                reader.builder.reporter.error(
                    statement.name,
                    "",
                    FileProblem::Duplicate { name, first_line },
                );
            }
            _ => reader.document(&statement.value, name),
        }
    }
    // A warrior that no team took in goes by the name of its variable.
    for statement in statements.iter().filter(|statement| is_warrior(&statement.value)) {
        if !reader.used.contains(&statement.value.span.start) {
            let name = statement.name.map(|span| (reader.written(span).to_owned(), span));
            reader.warrior(&statement.value, name, None);
        }
    }
}

fn pairs(node: &Node) -> Option<&Pairs> {
    if let Literal::Map(pairs) = &node.value { Some(pairs) } else { None }
}

fn text(node: &Node) -> Option<&str> {
    if let Literal::Text(text) = &node.value { Some(text) } else { None }
}

/// A dictionary with a plain value under a characteristic's name.
fn is_warrior(node: &Node) -> bool {
    let is_stat = |(key, value): &(Node, Node)| {
        pairs(value).is_none() && text(key).is_some_and(|key| Characteristic::named(key).is_some())
    };
    // Only the first keys are tried, since a team may have thousands.
    pairs(node).is_some_and(|pairs| pairs.iter().take(32).any(is_stat))
}

struct Reader<'a, 's> {
    source: &'a Source,
    builder: &'a mut Builder<'s>,
    variables: HashMap<&'a str, &'a Node>,
    /// Where each warrior that is in a team starts.
    used: HashSet<usize>,
}

impl<'a> Reader<'a, '_> {
    fn written(&self, span: Span) -> &'a str {
        &self.source.text()[span.start..span.end]
    }

    fn refuse(&mut self, node: &Node, field: &str, problem: impl Into<Problem>) {
        self.builder.reporter.error(node.span, field, problem);
    }

    fn resolve(&self, node: &'a Node) -> &'a Node {
        let variable =
            (node.value == Literal::Word).then(|| self.variables.get(self.written(node.span)));
        variable.flatten().unwrap_or(&node)
    }

    fn name(&mut self, node: &Node, key: Key) -> Option<String> {
        let name = text(node).ok_or(Problem::NameNotText).and_then(|text| Ok(check_name(text)?));
        self.builder.reporter.accept(node.span, key.name(), name)
    }

    fn document(&mut self, node: &'a Node, variable: Option<&str>) {
        let Some(entries) = pairs(node) else { return self.team(node, variable) };
        // What `check --json` prints reads back, whatever else it holds.
        let is_listing = |(key, value): &&(Node, Node)| {
            text(key) == Some("warriors") && matches!(value.value, Literal::List(_))
        };
        if let Some((_, listing)) = entries.iter().find(is_listing) {
            return self.team(listing, None);
        }
        for entry @ (key, value) in entries {
            if !self.is_team(self.resolve(value)) {
                self.named_warrior(entry, variable);
            } else if let Some(team) = self.name(key, Key::Team) {
                self.team(self.resolve(value), Some(&team));
            }
        }
    }

    fn is_team(&self, node: &'a Node) -> bool {
        match &node.value {
            Literal::Map(entries) if !is_warrior(node) => {
                entries.first().is_none_or(|(_, value)| pairs(self.resolve(value)).is_some())
            }
            value => matches!(value, Literal::List(_)),
        }
    }

    fn team(&mut self, node: &'a Node, team: Option<&str>) {
        match &node.value {
            _ if self.builder.reporter.is_overwhelmed() => {}
            Literal::Map(entries) => {
                entries.iter().for_each(|entry| self.named_warrior(entry, team))
            }
            Literal::List(records) => {
                records.iter().for_each(|record| self.warrior(record, None, team))
            }
            Literal::Word | Literal::Text(_) => self.refuse(node, "", Problem::NotATeam),
        }
    }

    fn named_warrior(&mut self, (key, value): &'a (Node, Node), team: Option<&str>) {
        let name = self.name(key, Key::Name).unwrap_or_default();
        self.warrior(value, Some((name, key.span)), team);
    }

    fn warrior(&mut self, node: &'a Node, mut name: Option<(String, Span)>, team: Option<&str>) {
        if self.builder.reporter.is_overwhelmed() {
            return;
        }
        let node = self.resolve(node);
        let Some(entries) = pairs(node) else {
            let found = self.written(node.span);
            let is_variable = found.starts_with(char::is_lowercase)
                && !["true", "false", "null"].contains(&found);
            let problem = if is_variable {
                Problem::UndefinedName { found: excerpt(found) }
            } else {
                Problem::NotAWarrior
            };
            return self.refuse(node, "", problem);
        };
        self.used.insert(node.span.start);

        let found = self.keys(node, entries);
        let value = |key| found.iter().find(|(known, _)| *known == key).map(|(_, value)| *value);
        if let (None, Some(given)) = (&name, value(Key::Name)) {
            name = Some((self.name(given, Key::Name).unwrap_or_default(), given.span));
        }
        let own_team =
            value(Key::Team).filter(|given| !["null", "None"].contains(&self.written(given.span)));
        let team =
            own_team.and_then(|given| self.name(given, Key::Team)).or(team.map(str::to_owned));
        let values = Characteristic::ALL
            .map(|on| value(Key::Value(on)).and_then(|given| self.number(given, on)).unwrap_or(0));
        match name {
            Some((name, span)) => {
                self.builder.add(Member { name, team, warrior: Warrior::new(values) }, span)
            }
            None => self.refuse(node, "", Problem::NamelessWarrior),
        }
    }

    /// The known keys and their values. Others are left alone, as a student's code would leave them.
    fn keys(&mut self, node: &Node, entries: &'a Pairs) -> Vec<(Key, &'a Node)> {
        const MAX_KEYS: usize = 256;
        if entries.len() > MAX_KEYS {
            self.builder
                .reporter
                .give_up(node.span, FileProblem::TooManyEntries { limit: MAX_KEYS });
            return Vec::new();
        }
        let mut found: Vec<(Key, &Node)> = Vec::new();
        let mut misspelt = Vec::new();
        for (key, value) in entries {
            match Key::parse(text(key).unwrap_or(self.written(key.span))) {
                Ok(known) if found.iter().any(|(other, _)| *other == known) => {
                    self.refuse(key, "", FileProblem::RepeatedKey { key: known.name().to_owned() });
                }
                Ok(known) => found.push((known, value)),
                Err(problem) => misspelt.push((key, problem)),
            }
        }
        for missing in Characteristic::ALL.map(Key::Value) {
            let suggests_it = |problem: &FileProblem| matches!(problem, FileProblem::UnknownKey { nearest: Some(nearest), .. } if nearest == missing.name());
            match misspelt.iter().find(|(_, problem)| suggests_it(problem)) {
                _ if found.iter().any(|(known, _)| *known == missing) => {}
                Some((key, problem)) => self.refuse(key, "", problem.clone()),
                None => self.refuse(
                    node,
                    missing.name(),
                    FileProblem::MissingKey { key: missing.name().to_owned() },
                ),
            }
        }
        found
    }

    fn number(&mut self, node: &Node, on: Characteristic) -> Option<u32> {
        let field = on.field();
        let read = match text(node) {
            Some(quoted) if field.parse(quoted).is_ok() => {
                Err(Problem::NumberInQuotes { found: excerpt(quoted) })
            }
            _ => field.parse(self.written(node.span)).map_err(Problem::from),
        };
        self.builder.reporter.accept(node.span, field.name, read)
    }
}
