//! A roster's cells and its rules' settings, worded for the lab's page.

use joute_app::Notice;
use joute_app::fighters::plot::USUAL_FORMULA;
use joute_app::fighters::table::EditedTable;
use joute_fighters::table::{Entry, Line, Place, SKILL_KEYS, fighter_keys};
use joute_fighters::{
    Does, Effect, Fighter, Rounding, RuleNumber, RulePlace, Rules, TurnOrder, USUAL_SKILLS,
};
use joute_files::Severity;
use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{self, Choice};
use super::name_in;
use crate::problems::WordedNotice;
use crate::{Lang, say};

#[derive(Serialize, JsonSchema)]
pub struct LabTable {
    /// Neither the roster nor its rules have an error.
    valid: bool,
    text: String,
    fighter_columns: Vec<TableColumn>,
    skill_columns: Vec<TableColumn>,
    fighters: Vec<FighterRow>,
    remarks: Vec<Remark>,
    elements: Vec<Choice>,
    effects: Vec<Choice>,
    passives: Vec<Choice>,
    rules: RulesForm,
}

#[derive(Serialize, JsonSchema)]
struct TableColumn {
    key: String,
    heading: String,
    meaning: String,
    /// What an empty cell stands for.
    usual: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct FighterRow {
    line: usize,
    cells: Vec<String>,
    passives: Vec<Choice>,
    skills: Vec<SkillRow>,
}

#[derive(Serialize, JsonSchema)]
struct SkillRow {
    line: usize,
    cells: Vec<String>,
    is_ultimate: bool,
    /// What an empty cell of points stands for.
    usual_points: u32,
    /// Its place among `elements`, if it can be read.
    element: Option<usize>,
    effects: Vec<Choice>,
}

#[derive(Serialize, JsonSchema)]
struct Remark {
    problem: WordedNotice,
    is_error: bool,
    cell: Option<Place>,
}

#[derive(Serialize, JsonSchema)]
struct RulesForm {
    valid: bool,
    text: String,
    remarks: Vec<Remark>,
    settings: Vec<RuleSetting>,
    /// Each is an id and its text.
    formulas: Vec<(String, String)>,
    /// It holds unless a formula is called `default`.
    usual_formula: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct RuleSetting {
    key: String,
    label: String,
    value: String,
    /// Each is a value and its label. A number has none.
    choices: Vec<(String, String)>,
}

impl LabTable {
    pub fn of(lang: Lang, edited: &EditedTable) -> Self {
        let EditedTable { source, table, rules, .. } = edited;
        let mut keys = fighter_keys(rules);
        // An option that the rules don't know needs a cell to be mended in.
        if table.fighters.iter().any(|entry| !entry.line.value("options").is_empty()) {
            keys.push("options".to_owned());
        }
        let skill = |(place, line): (usize, &Line)| {
            let effects = line.value("effets");
            let is_mark =
                |item| Effect::parse(item, rules).is_ok_and(|it| it.does == Does::Ultimate);
            let is_ultimate = if rules.has_any_skills() {
                effects.split([',', ';']).any(is_mark)
            } else {
                place == USUAL_SKILLS - 1
            };
            let element = rules.parse_element(&line.value("type")).ok();
            SkillRow {
                line: source.line_of(line.span()),
                cells: SKILL_KEYS.iter().map(|key| line.value(key)).collect(),
                is_ultimate,
                usual_points: rules.points_of(place, is_ultimate),
                element: element.map(|id| id.map_or(0, |id| id.index() + 1)),
                effects: choices::effects_in(lang, &effects, rules),
            }
        };
        let fighter = |Entry { line, skills }: &Entry| FighterRow {
            line: source.line_of(line.span()),
            cells: keys.iter().map(|key| line.value(key)).collect(),
            passives: choices::passives_in(lang, &line.value("passif"), rules),
            skills: skills.iter().enumerate().map(skill).collect(),
        };
        let remark = |notice: &Notice, cell| Remark {
            problem: WordedNotice::of(lang, notice),
            is_error: notice.severity == Severity::Error,
            cell,
        };
        let cell_of = |notice: &Notice| table.place_of(notice.place.as_ref()?.span);
        Self {
            valid: edited.is_valid,
            text: source.text().to_owned(),
            fighter_columns: keys.iter().map(|key| fighter_column(lang, key, rules)).collect(),
            skill_columns: SKILL_KEYS.iter().map(|key| column(lang, key, "", None)).collect(),
            fighters: table.fighters.iter().map(fighter).collect(),
            remarks: edited.notices.iter().map(|notice| remark(notice, cell_of(notice))).collect(),
            elements: choices::all_elements(lang, rules),
            effects: choices::all_effects(lang, rules),
            passives: choices::all_passives(lang, rules),
            rules: RulesForm {
                valid: edited.are_rules_valid,
                text: edited.rules_source.text().to_owned(),
                remarks: edited.rules_notices.iter().map(|notice| remark(notice, None)).collect(),
                settings: settings(lang, rules),
                usual_formula: USUAL_FORMULA,
                formulas: (rules.formulas().iter())
                    .map(|(id, formula)| (id.clone(), formula.text().to_owned()))
                    .collect(),
            },
        }
    }
}

fn column(lang: Lang, key: &str, subject: &str, usual: Option<u32>) -> TableColumn {
    let kind = if key.starts_with("res.") { "res" } else { &joute_files::fold(key) };
    TableColumn {
        key: key.to_owned(),
        heading: say!(lang, "cell-heading", kind = kind, key = key, subject = subject),
        meaning: say!(lang, "cell-meaning", kind = kind, subject = subject),
        usual,
    }
}

fn fighter_column(lang: Lang, key: &str, rules: &Rules) -> TableColumn {
    let stats = rules.own_stats().iter().map(|stat| (&stat.names, stat.default));
    let resources = rules.resources().iter().map(|resource| (&resource.names, resource.max));
    if let Some((names, usual)) = stats.chain(resources).find(|(names, _)| names.id == key) {
        let (key, meaning) = (key.to_owned(), name_in(lang, names).to_owned());
        return TableColumn { heading: key.clone(), key, meaning, usual: Some(usual) };
    }
    let mut elements = rules.element_ids().map(|id| &rules.element(id).names);
    match (key, elements.find(|names| key.strip_prefix("res.") == Some(&names.id))) {
        (_, Some(names)) => column(lang, key, name_in(lang, names), Some(0)),
        ("vit", _) => column(lang, key, "", Some(Fighter::blank(rules).speed)),
        ("esq", _) => column(lang, key, "", Some(Fighter::blank(rules).dodge.get())),
        _ => column(lang, key, "", None),
    }
}

fn settings(lang: Lang, rules: &Rules) -> Vec<RuleSetting> {
    let label =
        |kind: &str, subject: &str| say!(lang, "rule-label", kind = kind, subject = subject);
    let either = |kind: &str, values: [&str; 2], is_second: bool| RuleSetting {
        key: format!("battle.{kind}"),
        label: label(kind, ""),
        value: values[usize::from(is_second)].to_owned(),
        choices: values.map(|it| (it.to_owned(), say!(lang, "rule-choice", value = it))).into(),
    };
    let mut all = vec![
        either("skills", ["4", "any"], rules.has_any_skills()),
        either("order", ["speed", "gauge"], rules.order() == TurnOrder::Gauge),
        either("rounding", ["hundredth", "whole"], rules.rounding() == Rounding::Whole),
    ];
    for RuleNumber { key, value, place, .. } in rules.numbers() {
        let subject = match place {
            RulePlace::Multiplier(at) | RulePlace::Freeze(at) => Some(&rules.reactions()[at].names),
            RulePlace::StatDefault(at) => Some(&rules.own_stats()[at].names),
            RulePlace::ResourceMax(at) | RulePlace::Regen(at) => Some(&rules.resources()[at].names),
            _ => None,
        };
        let kind = key.rsplit('.').next().unwrap_or_default();
        let label = label(kind, subject.map_or("", |names| name_in(lang, names)));
        let is_off = place == RulePlace::BasicStrike && rules.basic_strike().is_none();
        let value =
            if is_off { "false".to_owned() } else { lang.decimal(f64::from(value) / 100.0) };
        all.push(RuleSetting { key, label, value, choices: Vec::new() });
    }
    all
}
