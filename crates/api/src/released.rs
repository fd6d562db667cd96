//! All that is kept for old clients: keys, codes and spellings of version 0.1 that nothing else needs.

use joute_app::Given;
use joute_view::fighters::gauntlet::Camp;
use joute_view::portrait::{Legend, Portrait};
use joute_view::problems::WordedNotice;
use joute_view::{Lang, Line};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::reply::{Refused, Reply};
use crate::route::Route;
use crate::uses::Entry;

/// Every kind of job took all of these keys, and ignored those that it had no use for.
const JOB_KEYS: [&str; 11] = [
    "game",
    "roster",
    "rules",
    "artefacts",
    "left",
    "right",
    "edit",
    "ai",
    "precision",
    "band",
    "lock",
];
/// These refusals all had the code `refused`, as had those whose code now starts with it.
const REFUSED: [&str; 9] = [
    "team_size",
    "unknown_name",
    "ambiguous_name",
    "slot_taken",
    "gauntlet_team_size",
    "budget_left_over",
    "budget_exceeded",
    "total_between",
    "total_out_of_reach",
];

fn is_released(route: &Route) -> bool {
    route.use_name.is_none() || route.path.starts_with("/dice")
}

pub(crate) fn reword_request(route: &Route, given: &mut Given) {
    if is_released(route) && route.method != "PATCH" {
        given.retain(|key, value| {
            key == "text" || !value.as_str().is_some_and(|text| text.trim().is_empty())
        });
    }
    match (route.method, route.path.as_str()) {
        ("POST", "/roster") => {
            given.retain(|key, _| !["game", "artefacts", "left", "right"].contains(&key.as_str()))
        }
        (method @ "GET", "/dice/odds") | (method, "/dice/roll") => {
            if method == "GET" {
                given.shift_remove("seed");
            }
            // A pool that was left out was refused as an empty one.
            given.entry("pool").or_insert("".into());
        }
        _ => {}
    }
}

/// A job's `kind` was one of three words, its roster came as `text`, and any precision would do.
pub(crate) fn reword_job(given: &mut Given) {
    let kind = given
        .get("kind")
        .and_then(Value::as_str)
        .filter(|kind| ["balance", "tune", "odds"].contains(kind));
    let Some(entry) = kind.and_then(|kind| Entry::named(&format!("fighters {kind}"))) else {
        return;
    };
    given.insert("kind".into(), entry.name.into());
    if let Some(text) = given.shift_remove("text").filter(|text| !text.is_null()) {
        let name =
            given.get("roster").and_then(Value::as_str).unwrap_or("personnages.txt").to_owned();
        given.insert("files".into(), Given::from_iter([(name.clone(), text)]).into());
        given.insert("roster".into(), name.into());
    }
    if let Some(precision) = given.get("precision").and_then(Value::as_f64) {
        given.insert("precision".into(), precision.clamp(0.0005, 0.5).into());
    }
    let fields = (entry.fields)();
    let takes = |key: &str| fields.iter().any(|field| field.name == key);
    for new in ["left_ai", "right_ai"] {
        if let Some(value) = given.get("ai").filter(|_| takes(new)).cloned() {
            given.insert(new.into(), value);
        }
    }
    given.retain(|key, _| takes(key) || !JOB_KEYS.contains(&key.as_str()));
}

pub(crate) fn reword_refusal(route: &Route, refused: &mut Refused) {
    if is_released(route) {
        reword_problems(&mut refused.problems);
    }
}

pub(crate) fn reword_problems(problems: &mut [WordedNotice]) {
    let was_refused = |code: &str| REFUSED.contains(&code) || code.starts_with("refused_");
    for problem in problems {
        match problem.code.as_str() {
            "unknown_argument" | "missing_argument" | "wrong_kind" => {
                problem.code = "bad_request".into()
            }
            code if was_refused(code) => problem.code = "refused".into(),
            // A whole file was named as the field.
            _ if problem.line.is_none() => {
                problem.field = problem.field.take().or(problem.file.clone())
            }
            _ => {}
        }
    }
}

/// The terminal's text, which three uses gave as `lines`.
pub(crate) fn lines(name: &str, reply: &dyn Reply, lang: Lang) -> Option<Vec<Line>> {
    let document = ["dice odds", "dice roll", "fighters odds"]
        .contains(&name)
        .then(|| reply.document(lang))?;
    let is_chart = |line: &Line| line.to_string().starts_with(' ') || line.width() == 0;
    Some(match name {
        "dice odds" => document.lines().filter(|line| !is_chart(line)).collect(),
        // The two teams were not named.
        "fighters odds" => document.lines().skip(2).collect(),
        _ => document.lines().collect(),
    })
}

/// The terminal's text, under a key that has a typed successor. The pages' types leave it out.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, extend("deprecated" = true))]
struct Old<T>(T);

type Cards = Old<Vec<Vec<Line>>>;

fn cards(portraits: &[Portrait], first_line: usize) -> Cards {
    Old(portraits.iter().map(|portrait| portrait.lines().split_off(first_line)).collect())
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct MemberLines {
    card: Old<Vec<Line>>,
}

impl MemberLines {
    pub(crate) fn of(portrait: &Portrait) -> Self {
        Self { card: Old(portrait.lines().split_off(1)) }
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct TeamLines {
    cards: Cards,
}

impl TeamLines {
    pub(crate) fn of(portraits: &[Portrait]) -> Self {
        Self { cards: cards(portraits, 1) }
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct BattleLines {
    cards: Cards,
    legend: Old<Vec<Line>>,
}

impl BattleLines {
    pub(crate) fn of(portraits: &[Portrait], legend: &Legend) -> Self {
        Self { cards: cards(portraits, 0), legend: Old(legend.lines()) }
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Camp")]
pub(crate) struct CampWithLines {
    heroes: Cards,
    foes: Cards,
    #[serde(flatten)]
    camp: Camp,
}

impl CampWithLines {
    pub(crate) fn of(camp: Camp) -> Self {
        Self { heroes: cards(&camp.hero_portraits, 0), foes: cards(&camp.foe_portraits, 0), camp }
    }
}
