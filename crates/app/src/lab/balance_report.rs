//! A roster's balance as programs get it, with names in place of the lab's indices.

use std::collections::HashSet;

use joute_fighters::USUAL_SKILLS;
use joute_fighters::table::{self, Place};
use joute_lab::{
    Balance, Comparison, Edit, Fault, FighterDetails, Finding, Gravity, Pair, Rate, ReactionUse,
    Remedy, SkillUse,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::study::{Ranked, RateCard, Settings, StudyCard, as_records, names_of, ranked};
use crate::{Response, Status};

#[derive(Serialize, JsonSchema)]
pub struct BalanceReport {
    /// The gravest comes first.
    pub findings: Vec<FindingCard>,
    ranking: Vec<Ranked>,
    outside: Vec<String>,
    borderline: Vec<String>,
    #[serde(flatten)]
    settings: Settings,
    duels: DuelMatrix,
    pairs: Vec<PairCard>,
    first_side: RateCard,
    draws: RateCard,
    mean_rounds: f64,
    lengths: Vec<LengthCount>,
    battles: u64,
    comparisons: usize,
    #[serde(flatten)]
    study: StudyCard,
    #[serde(flatten)]
    details: Option<Details>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Against>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mended: Option<Mended>,
    #[serde(skip)]
    pub balance: Balance,
    /// The roster's file is named in the page's title.
    #[serde(skip)]
    pub subject: String,
    /// Whether anyone outside the band fails a check.
    #[serde(skip)]
    pub is_check: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct FindingCard {
    code: &'static str,
    gravity: Gravity,
    #[serde(flatten)]
    pub words: FindingWords,
    names: Vec<String>,
    /// They apply its fix. Warriors, and an older roster, have none.
    edits: Vec<table::Edit>,
    cell: Option<Place>,
    #[serde(flatten)]
    typo: Option<TypoCard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reaction: Option<String>,
}

/// In JSON these words are always English.
// This crate knows no language, so `view` fills them in.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct FindingWords {
    pub message: String,
    pub evidence: Vec<String>,
    pub fix: String,
    /// It says what the edits do.
    pub proposal: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct TypoCard {
    field: String,
    line: usize,
    value: u32,
    meant: Option<u32>,
}

/// The roster, and the rules if they changed, once some findings' fixes are applied.
#[derive(Serialize, JsonSchema)]
pub struct Mended {
    pub text: String,
    pub rules: Option<String>,
    /// They were saved under these names.
    pub file: Option<String>,
    pub rules_file: Option<String>,
    #[serde(skip)]
    pub is_as_before: bool,
}

/// Each row holds one member's results against each column's, with a null against itself.
#[derive(Serialize, JsonSchema)]
struct DuelMatrix {
    names: Vec<String>,
    battles: u64,
    wins: Vec<Vec<Option<f64>>>,
    draws: Vec<Vec<Option<f64>>>,
}

#[derive(Serialize, JsonSchema)]
struct PairCard {
    names: Vec<String>,
    expected: f64,
    #[serde(flatten)]
    wins: RateCard,
}

#[derive(Serialize, JsonSchema)]
struct LengthCount {
    rounds: usize,
    battles: u64,
}

/// Only fighters have these.
#[derive(Serialize, JsonSchema)]
struct Details {
    skills: Vec<SkillUseCard>,
    reactions: Vec<ReactionUseCard>,
    assumed: Assumed,
    /// The AI never uses these, though `hard` does.
    never_used: Vec<NamedSkill>,
}

#[derive(Serialize, JsonSchema)]
struct SkillUseCard {
    fighter: String,
    /// Slot 0 is the basic strike, which has no name.
    slot: usize,
    skill: Option<String>,
    share: f64,
    used: f64,
    ready: f64,
}

#[derive(Serialize, JsonSchema)]
struct ReactionUseCard {
    id: String,
    seen: f64,
    share: f64,
    damage: f64,
    opener_wins: f64,
}

#[derive(Serialize, JsonSchema)]
struct Assumed {
    max_rounds: u32,
    /// It is 0 where there is none.
    basic_strike: u32,
    default_points: [u32; USUAL_SKILLS],
    skills_at_default: usize,
    guessed_heals: Vec<NamedSkill>,
}

#[derive(Serialize, JsonSchema)]
struct NamedSkill {
    fighter: String,
    skill: String,
}

/// What changed since an older roster, and that roster's own findings.
#[derive(Serialize, JsonSchema)]
pub struct Against {
    edits: Vec<EditCard>,
    win_rates: Vec<Shift>,
    removed: Vec<String>,
    pub findings: Vec<FindingCard>,
    #[serde(skip)]
    pub comparison: Comparison,
}

#[derive(Serialize, JsonSchema)]
struct EditCard {
    name: String,
    field: String,
    before: Option<u32>,
    after: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct Shift {
    name: String,
    before: Option<RateCard>,
    after: RateCard,
    shift: Option<f64>,
    significant: Option<bool>,
}

impl BalanceReport {
    pub(super) fn of(
        balance: Balance,
        comparison: Option<Comparison>,
        subject: String,
        is_check: bool,
    ) -> Self {
        let Balance { names, duels, standings, .. } = &balance;
        let [wins, draws] = [0, 1].map(|part| {
            let cell = |row, column| duels.cell(row, column).map(|cell| cell[part].value());
            let places = || 0..duels.members.len();
            places().map(|row| places().map(|column| cell(row, column)).collect()).collect()
        });
        let pair = |pair: &Pair| PairCard {
            names: names_of(&pair.members, names),
            expected: pair.expected,
            wins: pair.wins.into(),
        };
        Self {
            findings: findings(&balance),
            ranking: ranked(&standings[0], names),
            settings: Settings::of(standings, names),
            mended: None,
            outside: names_of(&balance.outside(), names),
            borderline: names_of(&balance.borderline(), names),
            duels: DuelMatrix {
                names: names_of(&duels.members, names),
                battles: duels.battles,
                wins,
                draws,
            },
            pairs: balance.pairs.iter().map(pair).collect(),
            first_side: balance.first_side.into(),
            draws: balance.draws.into(),
            mean_rounds: balance.mean_rounds(),
            lengths: balance
                .lengths
                .entries()
                .map(|(rounds, battles)| LengthCount { rounds, battles })
                .collect(),
            battles: balance.battles(),
            comparisons: balance.comparisons,
            study: StudyCard::of(&balance.study, balance.team_size),
            details: balance.details.as_ref().map(Details::of),
            against: comparison.map(Against::of),
            balance,
            subject,
            is_check,
        }
    }
}

fn findings(balance: &Balance) -> Vec<FindingCard> {
    let card = |(at, Finding { gravity, fault }): (usize, &Finding)| {
        let (mut members, mut seen) = (fault.members(), HashSet::new());
        members.retain(|&member| seen.insert(member));
        let (typo, reaction) = match (fault, &balance.details) {
            (Fault::Typo(typo), _) => {
                let joute_lab::Typo { field, line, value, meant, .. } = *typo;
                (Some(TypoCard { field: field.numbered(field.column()), line, value, meant }), None)
            }
            (Fault::DominantReaction(at, _), Some(details)) => {
                (None, Some(details.reactions[*at].names.id.clone()))
            }
            _ => (None, None),
        };
        let (words, names) = (FindingWords::default(), names_of(&members, &balance.names));
        let Remedy { edits, cell, .. } = balance.remedies.get(at).cloned().unwrap_or_default();
        FindingCard {
            code: fault.code(),
            gravity: *gravity,
            words,
            names,
            edits,
            cell,
            typo,
            reaction,
        }
    };
    balance.findings.iter().enumerate().map(card).collect()
}

/// Gives each skill's owner, slot, name and use.
fn skills(details: &FighterDetails) -> impl Iterator<Item = (&str, usize, Option<&str>, SkillUse)> {
    details.fighters.iter().zip(&details.skills).flat_map(|(fighter, uses)| {
        let name = |slot: usize| slot.checked_sub(1).map(|at| fighter.skills[at].name.as_str());
        (0..uses.len()).map(move |slot| (fighter.name.as_str(), slot, name(slot), uses[slot]))
    })
}

impl Details {
    fn of(details: &FighterDetails) -> Self {
        let skills = skills(details).map(|(fighter, slot, skill, own)| {
            let [share, used, ready] = [own.share, own.used, own.ready].map(Rate::value);
            SkillUseCard {
                fighter: fighter.into(),
                slot,
                skill: skill.map(Into::into),
                share,
                used,
                ready,
            }
        });
        let reaction = |each: &ReactionUse| {
            let [seen, share, damage, opener_wins] =
                [each.seen, each.share, each.damage, each.opener_wins].map(Rate::value);
            ReactionUseCard { id: each.names.id.clone(), seen, share, damage, opener_wins }
        };
        let FighterDetails { fighters, reactions, assumed, .. } = details;
        let named = |&(at, skill): &(usize, usize)| NamedSkill {
            fighter: fighters[at].name.clone(),
            skill: fighters[at].skills[skill].name.clone(),
        };
        let assumed = Assumed {
            max_rounds: assumed.max_rounds,
            basic_strike: assumed.basic_strike.unwrap_or(0),
            default_points: assumed.default_points,
            skills_at_default: assumed.skills_at_default,
            guessed_heals: assumed.guessed_heals.iter().map(named).collect(),
        };
        Self {
            skills: skills.collect(),
            reactions: reactions.iter().map(reaction).collect(),
            assumed,
            never_used: details.neglected.iter().map(named).collect(),
        }
    }
}

impl Against {
    fn of(comparison: Comparison) -> Self {
        let Comparison { old, new, counterparts, edits } = &comparison;
        let shift = |member: usize| {
            let (shift, significant) = comparison.shift(member).unzip();
            let before = counterparts[member].map(|at| old.win_rates[at].into());
            Shift {
                name: new.names[member].clone(),
                before,
                after: new.win_rates[member].into(),
                shift,
                significant,
            }
        };
        let edit = |&Edit { fighter, ref number }: &Edit| {
            let field = number.as_ref().map_or("effects", |(field, ..)| field).to_owned();
            let (before, after) =
                number.as_ref().map(|&(_, before, after)| (before, after)).unzip();
            EditCard { name: new.names[fighter].clone(), field, before, after }
        };
        Self {
            edits: edits.iter().map(edit).collect(),
            win_rates: new.ranking().into_iter().map(shift).collect(),
            removed: comparison.removed().map(|at| old.names[at].clone()).collect(),
            findings: findings(old),
            comparison,
        }
    }
}

/// A balance makes one long table, in which `measure` says what each rate is.
#[derive(Serialize)]
struct Record<'a> {
    measure: &'static str,
    name: &'a str,
    other: &'a str,
    #[serde(flatten)]
    rate: RateCard,
}

impl Response for BalanceReport {
    fn status(&self) -> Status {
        let is_outside = |own: &joute_lab::Standing| own.is_asked && !own.outside().is_empty();
        if self.is_check && self.balance.standings.iter().any(is_outside) {
            Status::Failed
        } else {
            Status::Done
        }
    }

    fn records(&self) -> Vec<serde_json::Value> {
        let Balance { names, duels, win_rates, pairs, first_side, draws, details, .. } =
            &self.balance;
        let others = self.balance.standings.iter().skip(1).filter(|own| own.is_asked);
        let others: Vec<_> = others
            .map(|own| (format!("{} {}", own.study.level.id(), own.team_size), own))
            .collect();
        let mut records = Vec::new();
        let mut add = |name, other, rates: &[(&'static str, Rate)]| {
            let record =
                |&(measure, rate): &(_, Rate)| Record { measure, name, other, rate: rate.into() };
            records.extend(rates.iter().map(record));
        };
        for member in self.balance.ranking() {
            add(&*names[member], "", &[("wins", win_rates[member])]);
        }
        for (row, &one) in duels.members.iter().enumerate() {
            for (column, &other) in duels.members.iter().enumerate() {
                if let Some([wins, draws]) = duels.cell(row, column) {
                    add(&names[one], &names[other], &[("duel_wins", wins), ("duel_draws", draws)]);
                }
            }
        }
        for &Pair { members: [one, other], wins, .. } in pairs {
            add(&names[one], &names[other], &[("pair_wins", wins)]);
        }
        add("", "", &[("first_side_wins", *first_side), ("draws", *draws)]);
        for (fighter, _, skill, own) in details.iter().flat_map(skills) {
            let rates =
                [("skill_share", own.share), ("skill_used", own.used), ("skill_ready", own.ready)];
            add(fighter, skill.unwrap_or(""), &rates);
        }
        for each in details.iter().flat_map(|details| &details.reactions) {
            let rates = [
                ("reaction_seen", each.seen),
                ("reaction_share", each.share),
                ("reaction_damage", each.damage),
                ("reaction_opener_wins", each.opener_wins),
            ];
            add(&each.names.id, "", &rates);
        }
        if let Some(Against { comparison: Comparison { old, .. }, .. }) = &self.against {
            for (name, &rate) in old.names.iter().zip(&old.win_rates) {
                add(name, "", &[("old_wins", rate)]);
            }
        }
        for (setting, own) in &others {
            own.ranking()
                .into_iter()
                .for_each(|at| add(&names[at], setting, &[("setting_wins", own.win_rates[at])]));
        }
        as_records(records)
    }
}
