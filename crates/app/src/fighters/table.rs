//! A roster and its rules as the lab's page edits them. Their errors are part of the answer.

use joute_fighters::table::{Edit, Table, edited, edited_rules};
use joute_fighters::{Roster, Rules};
use joute_files::Source;
use serde::Deserialize;

use crate::request::wrong_kind;
use crate::values::File;
use crate::{AnyProblem, Context, Format, Kind, Notice, Refusal, Result, Value, request};

impl Value for Edit {
    const LABEL: &str = "JSON";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Err(wrong_kind(&text.into()))
    }

    fn from_json(given: &serde_json::Value) -> Result<Self, AnyProblem> {
        Self::deserialize(given).map_err(|_| wrong_kind(given))
    }
}

request! {
    /// Each of the two is its text, or else its file, or else Joute's own.
    pub struct TableRequest {
        text: Option<String>,
        roster: Option<File>,
        rules_text: Option<String>,
        rules: Option<File>,
        edits: Vec<Edit>,
    }
}

pub struct EditedTable {
    pub source: Source,
    pub table: Table,
    /// There are none while the rules have errors, which would make them misleading.
    pub notices: Vec<Notice>,
    pub rules_source: Source,
    /// The default rules stand in for rules that have errors.
    pub rules: Rules,
    pub rules_notices: Vec<Notice>,
    pub are_rules_valid: bool,
    pub is_valid: bool,
}

impl TableRequest {
    pub fn run(self, context: &mut Context) -> Result<EditedTable> {
        let open = |text: &Option<String>, name: Option<&str>, usual: Source| match (text, name) {
            (Some(text), name) => Ok(Source::from_text(name.unwrap_or(usual.name()), text)),
            (None, Some(name)) => context.open(name),
            (None, None) => Ok(usual),
        };
        let old =
            open(&self.rules_text, self.rules.as_deref(), Source::from_text("rules.toml", ""))?;
        let text = edited_rules(old.text(), &self.edits).map_err(Refusal::of)?;
        let rules_source = Source::from_text(old.name(), &text);
        let (rules, rules_notices) = match Rules::read(&rules_source) {
            Ok(read) => (Some(read.value), Notice::all_of(read.warnings).collect()),
            Err(report) => (None, Context::misread(&rules_source, Format::Rules, report).notices),
        };
        let (are_rules_valid, rules) = (rules.is_some(), rules.unwrap_or_default());

        let old = open(&self.text, self.roster.as_deref(), Format::Roster.embedded())?;
        super::grid::rows(&old)?;
        let text = edited(&old, &rules, &self.edits).map_err(Refusal::of)?;
        let source = Source::from_text(old.name(), &text);
        let (is_valid, notices) = match Roster::read(&source, &rules) {
            _ if !are_rules_valid => (false, Vec::new()),
            Ok(read) => (true, Notice::all_of(read.warnings).collect()),
            Err(report) => (false, Context::misread(&source, Format::Roster, report).notices),
        };
        let table = Table::read(&source, &rules);
        Ok(EditedTable {
            source,
            table,
            notices,
            rules_source,
            rules,
            rules_notices,
            are_rules_valid,
            is_valid,
        })
    }
}
