//! A roster's balance, for programs.

use joute_fighters::SKILLS;
use joute_lab::{Balance, Fault, FighterDetails, Rate, SkillUse, Study};
use serde_json::{Value, json};

use super::{findings, joined, rate_json};
use crate::Lang;

pub(super) fn study_json(study: &Study, team_size: usize) -> Value {
    let band = [study.band.low, study.band.high];
    json!({ "ai": study.level, "team_size": team_size, "band": band, "precision": study.precision, "seed": study.seed })
}

pub(super) fn json(balance: &Balance) -> Value {
    let Balance { names, duels, .. } = balance;
    let name = |member: &usize| &names[*member];
    let ranked = |member: usize| {
        joined(json!({ "name": names[member] }), rate_json(balance.win_rates[member]))
    };
    let matrix = |part: usize| -> Value {
        let cell = |row, column| json!(duels.cell(row, column).map(|cell| cell[part].value()));
        let places = || 0..duels.members.len();
        places().map(|row| places().map(|column| cell(row, column)).collect::<Value>()).collect()
    };
    let pairs = balance.pairs.iter().map(|pair| {
        let own = json!({ "names": pair.members.each_ref().map(name), "expected": pair.expected });
        joined(own, rate_json(pair.wins))
    });
    let lengths = balance
        .lengths
        .entries()
        .map(|(rounds, count)| json!({ "rounds": rounds, "battles": count }));
    let document = json!({
        "findings": findings_json(balance),
        "ranking": balance.ranking().into_iter().map(ranked).collect::<Value>(),
        "outside": balance.outside().iter().map(name).collect::<Vec<_>>(),
        "borderline": balance.borderline().iter().map(name).collect::<Vec<_>>(),
        "duels": {
            "names": duels.members.iter().map(name).collect::<Vec<_>>(),
            "battles": duels.battles,
            "wins": matrix(0),
            "draws": matrix(1),
        },
        "pairs": pairs.collect::<Value>(),
        "first_side": rate_json(balance.first_side),
        "draws": rate_json(balance.draws),
        "mean_rounds": balance.mean_rounds(),
        "lengths": lengths.collect::<Value>(),
        "battles": balance.battles(),
        "comparisons": balance.comparisons,
    });
    let document = joined(document, study_json(&balance.study, balance.team_size));
    joined(document, balance.details.as_ref().map(details_json).unwrap_or_default())
}

/// The owner's name, the slot (0 for the basic strike), the skill's name and its use.
fn skills(details: &FighterDetails) -> impl Iterator<Item = (&str, usize, Option<&str>, SkillUse)> {
    details.fighters.iter().zip(&details.skills).flat_map(|(fighter, uses)| {
        let name = |slot: usize| slot.checked_sub(1).map(|at| fighter.skills[at].name.as_str());
        (0..=SKILLS).map(move |slot| (fighter.name.as_str(), slot, name(slot), uses[slot]))
    })
}

fn details_json(details: &FighterDetails) -> Value {
    let FighterDetails { fighters, reactions, assumed, .. } = details;
    let skills = skills(details).map(|(fighter, slot, skill, own)| {
        let [share, used, ready] = [own.share, own.used, own.ready].map(Rate::value);
        json!({ "fighter": fighter, "slot": slot, "skill": skill, "share": share, "used": used, "ready": ready })
    });
    let reactions = reactions.iter().map(|each| {
        let [seen, share, damage, wins] = [each.seen, each.share, each.damage, each.opener_wins].map(Rate::value);
        json!({ "id": each.names.id, "seen": seen, "share": share, "damage": damage, "opener_wins": wins })
    });
    let heal = |&(at, skill): &(usize, usize)| json!({ "fighter": fighters[at].name, "skill": fighters[at].skills[skill].name });
    json!({
        "skills": skills.collect::<Value>(),
        "reactions": reactions.collect::<Value>(),
        "assumed": {
            "max_rounds": assumed.max_rounds,
            "basic_strike": assumed.basic_strike,
            "default_points": assumed.default_points,
            "skills_at_default": assumed.skills_at_default,
            "guessed_heals": assumed.guessed_heals.iter().map(heal).collect::<Value>(),
        },
    })
}

/// Words are English, since JSON is the same in every language.
pub(super) fn findings_json(balance: &Balance) -> Value {
    let each = balance.findings.iter().zip(findings(Lang::En, balance)).map(|(finding, words)| {
        let mut members = match &finding.fault {
            Fault::Typo(typo) => vec![typo.fighter],
            Fault::TooStrong(members) | Fault::TooWeak(members) | Fault::RareUltimates(members) => members.clone(),
            Fault::DuelsStall(duels) => duels.iter().flat_map(|duel| [duel.0, duel.1]).collect(),
            Fault::IdleSkills(skills) => skills.iter().map(|skill| skill.0).collect(),
            Fault::UnkeptPromises(promises) => promises.iter().map(|each| each.fighter).collect(),
            Fault::ImpossiblePromises(promises) => promises.iter().map(|each| each.fighter).collect(),
            Fault::TeamsStall | Fault::FirstSide | Fault::DominantReaction(..) => Vec::new(),
        };
        let mut seen = std::collections::HashSet::new();
        members.retain(|&member| seen.insert(member));
        let own = match (&finding.fault, &balance.details) {
            (Fault::Typo(typo), _) => {
                json!({ "field": typo.field.to_string(), "line": typo.line, "value": typo.value, "meant": typo.meant })
            }
            (Fault::DominantReaction(at, _), Some(details)) => json!({ "reaction": details.reactions[*at].names.id }),
            _ => Value::Null,
        };
        let common = json!({
            "code": finding.fault.code(),
            "gravity": finding.gravity,
            "message": words.headline,
            "evidence": words.evidence,
            "fix": words.advice,
            "names": members.iter().map(|&member| &balance.names[member]).collect::<Vec<_>>(),
        });
        joined(common, own)
    });
    each.collect()
}

pub(super) fn record(measure: &str, name: &str, other: &str, rate: Rate) -> Value {
    joined(json!({ "measure": measure, "name": name, "other": other }), rate_json(rate))
}

/// One long table, in which `measure` says what each rate is.
pub(super) fn records(balance: &Balance) -> Vec<Value> {
    let Balance { names, duels, .. } = balance;
    let ranked = |member: usize| record("wins", &names[member], "", balance.win_rates[member]);
    let mut records: Vec<_> = balance.ranking().into_iter().map(ranked).collect();
    for (row, &one) in duels.members.iter().enumerate() {
        for (column, &other) in duels.members.iter().enumerate() {
            let rates =
                duels.cell(row, column).into_iter().flatten().zip(["duel_wins", "duel_draws"]);
            records.extend(
                rates.map(|(rate, measure)| record(measure, &names[one], &names[other], rate)),
            );
        }
    }
    for pair in &balance.pairs {
        records.push(record(
            "pair_wins",
            &names[pair.members[0]],
            &names[pair.members[1]],
            pair.wins,
        ));
    }
    records.extend([
        record("first_side_wins", "", "", balance.first_side),
        record("draws", "", "", balance.draws),
    ]);
    if let Some(details) = &balance.details {
        for (fighter, _, skill, own) in skills(details) {
            let rates =
                [("skill_share", own.share), ("skill_used", own.used), ("skill_ready", own.ready)];
            records.extend(
                rates.map(|(measure, rate)| record(measure, fighter, skill.unwrap_or(""), rate)),
            );
        }
        for each in &details.reactions {
            let rates = [
                ("reaction_seen", each.seen),
                ("reaction_share", each.share),
                ("reaction_damage", each.damage),
                ("reaction_opener_wins", each.opener_wins),
            ];
            records.extend(rates.map(|(measure, rate)| record(measure, &each.names.id, "", rate)));
        }
    }
    records
}
