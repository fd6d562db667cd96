//! Findings in plain words, each with its evidence and a way to mend it.

use joute_app::lab::balance_report::FindingWords;
use joute_fighters::table::Edit;
use joute_fighters::{Fighter, Problem};
use joute_lab::{
    Balance, Fault, FighterDetails, Finding, Gravity, Measure, Remedy, Thresholds, Typo,
};

use super::rates::{band, percent, round_percent, with_interval, word_of};
use super::settings::listed;
use crate::fighters::name_in;
use crate::problems::Complaint;
use crate::{Lang, say};

type Words = (String, Vec<String>, String);

/// Words each of the balance's findings, in order. Once edits are made, they are all listed.
pub(super) fn findings(
    lang: Lang,
    balance: &Balance,
    is_mended: bool,
) -> Vec<(Gravity, FindingWords)> {
    let word = |(at, Finding { gravity, fault }): (usize, &Finding)| {
        let (message, evidence, fix) = in_any_game(lang, balance, fault)
            .or_else(|| of_fighters(lang, balance, balance.details.as_ref()?, fault))?;
        let edits = balance.remedies.get(at).and_then(|own| edits(balance, own));
        let proposal = edits.map(|all| {
            let edits = if is_mended { all.join(" · ") } else { listed(lang, all, " · ") };
            say!(lang, "lab-proposal", edits = edits)
        });
        Some((*gravity, FindingWords { message, evidence, fix, proposal }))
    };
    balance.findings.iter().enumerate().filter_map(word).collect()
}

/// Several fighters may have a skill of one name.
pub(super) fn skill_name(fighter: &Fighter, skill: usize) -> String {
    format!("{} ({})", fighter.skills[skill].name, fighter.name)
}

fn edits(balance: &Balance, remedy: &Remedy) -> Option<Vec<String>> {
    let fighters = &balance.details.as_ref().filter(|_| !remedy.edits.is_empty())?.fighters;
    let word = |(edit, old): (&Edit, &String)| match edit {
        // pvmax goes without saying where it is pv again.
        Edit::Set { fighter, key, value, .. }
            if key == "pvmax" && remedy.edits.contains(&Edit::set(*fighter, None, "pv", value)) =>
        {
            None
        }
        Edit::Set { fighter, skill, key, value } => {
            let own = &fighters[*fighter];
            let name = skill.map_or(own.name.clone(), |at| skill_name(own, at));
            let [old, value] = [old, value].map(|text| if text.is_empty() { "∅" } else { text });
            Some(format!("{name} {key} {old} → {value}"))
        }
        Edit::Rule { key, value } => Some(format!("{key} = {}", value.as_deref().unwrap_or("∅"))),
        _ => None,
    };
    Some(remedy.edits.iter().zip(&remedy.olds).filter_map(word).collect())
}

fn wins(lang: Lang, balance: &Balance, member: usize) -> String {
    let rate = with_interval(lang, balance.win_rates[member]);
    say!(lang, "finding-wins", name = &balance.names[member], rate = rate)
}

fn in_any_game(lang: Lang, balance: &Balance, fault: &Fault) -> Option<Words> {
    let (names, band) = (&balance.names, band(lang, balance.study.band));
    let game = if balance.details.is_some() { "fighters" } else { "warriors" };
    let rates =
        |members: &[usize]| members.iter().map(|&member| wins(lang, balance, member)).collect();
    let after_typos = |advice| match balance.faults().any(Fault::is_typo) {
        true => say!(lang, "advice-typo-first"),
        false => advice,
    };
    Some(match fault {
        Fault::TooStrong(members) => (
            say!(
                lang,
                "finding-too-strong",
                others = members.len() - 1,
                name = &names[members[0]],
                band = band
            ),
            rates(members),
            after_typos(say!(lang, "advice-too-strong", game = game)),
        ),
        Fault::TooWeak(members) => (
            say!(
                lang,
                "finding-too-weak",
                others = members.len() - 1,
                name = &names[members[0]],
                band = band
            ),
            rates(members),
            after_typos(say!(lang, "advice-too-weak", game = game)),
        ),
        Fault::TeamsStall => (
            say!(lang, "finding-teams-stall"),
            vec![say!(lang, "finding-team-draws", rate = with_interval(lang, balance.draws))],
            say!(lang, "advice-stall", game = game),
        ),
        Fault::DuelsStall(duels) => {
            let duel = |&(one, other, draws): &(usize, usize, joute_lab::Rate)| {
                let rate = percent(lang, draws.value());
                say!(
                    lang,
                    "finding-duel-draws",
                    one = &names[one],
                    other = &names[other],
                    rate = rate
                )
            };
            let headline = say!(lang, "finding-duels-stall", count = duels.len());
            (headline, duels.iter().map(duel).collect(), say!(lang, "advice-stall", game = game))
        }
        Fault::FirstSide => {
            let side = if balance.first_side.value() > 0.5 { "first" } else { "second" };
            (
                say!(lang, "finding-first-side", side = side),
                vec![say!(lang, "lab-first-side", rate = with_interval(lang, balance.first_side))],
                say!(lang, "advice-first-side", game = game),
            )
        }
        _ => return None,
    })
}

fn of_fighters(
    lang: Lang,
    balance: &Balance,
    details: &FighterDetails,
    fault: &Fault,
) -> Option<Words> {
    let FighterDetails { fighters, skills, reactions, .. } = details;
    Some(match fault {
        Fault::Typo(found) => typo(lang, balance, details, found),
        Fault::DominantReaction(index, measures) => {
            let reaction = &reactions[*index];
            let evidence = measures.iter().map(|measure| match measure {
                Measure::Share => say!(
                    lang,
                    "finding-reaction-share",
                    rate = percent(lang, reaction.share.value())
                ),
                Measure::Damage => say!(
                    lang,
                    "finding-reaction-damage",
                    rate = percent(lang, reaction.damage.value())
                ),
                Measure::OpenerWins => say!(
                    lang,
                    "finding-reaction-opener",
                    rate = percent(lang, reaction.opener_wins.value()),
                    defused = percent(lang, reaction.defused_wins.unwrap_or_default().value())
                ),
            });
            (
                say!(lang, "finding-reaction", name = name_in(lang, &reaction.names)),
                evidence.collect(),
                say!(lang, "advice-reaction", id = &reaction.names.id),
            )
        }
        Fault::RareUltimates(owners) => {
            let ultimate = |&fighter: &usize| {
                let (at, own) = details.ultimate(fighter).unwrap_or_default();
                let skill = skill_name(&fighters[fighter], at);
                let (fired, ready) =
                    (percent(lang, own.used.value()), percent(lang, own.ready.value()));
                if own.used.value() == 0.0 {
                    say!(lang, "finding-ultimate-never", skill = skill, ready = ready)
                } else {
                    say!(
                        lang,
                        "finding-ultimate-seldom",
                        skill = skill,
                        fired = fired,
                        ready = ready
                    )
                }
            };
            let threshold = round_percent(lang, Thresholds::RARE_ULTIMATE);
            (
                say!(lang, "finding-ultimates", count = owners.len(), threshold = threshold),
                owners.iter().map(ultimate).collect(),
                say!(lang, "advice-ultimates"),
            )
        }
        Fault::IdleSkills(idle) => {
            let skill = |&(fighter, skill): &(usize, usize)| {
                let rate = percent(lang, skills[fighter][skill + 1].chosen.value());
                say!(
                    lang,
                    "finding-idle-skill",
                    skill = skill_name(&fighters[fighter], skill),
                    rate = rate
                )
            };
            let headline = say!(lang, "finding-idle-skills", count = idle.len());
            (headline, idle.iter().map(skill).collect(), say!(lang, "advice-idle-skills"))
        }
        Fault::UnkeptPromises(promises) => {
            let promise = |each: &joute_lab::UnkeptPromise| {
                say!(
                    lang,
                    "finding-promise",
                    skill = format!("{} ({})", each.skill, fighters[each.fighter].name),
                    promise = word_of(each.promise),
                    line = each.line.to_string(),
                    example = &each.example,
                )
            };
            let count = |kind| promises.iter().filter(|each| each.promise == kind).count();
            let mut headline = say!(lang, "finding-promises", count = promises.len());
            let [shields, boosts] =
                [joute_fighters::Promise::Shield, joute_fighters::Promise::Boost].map(count);
            if shields + boosts > 0 {
                let kinds = say!(lang, "finding-promised", shields = shields, boosts = boosts);
                headline = format!("{headline} ({kinds})");
            }
            (headline, promises.iter().map(promise).collect(), say!(lang, "advice-promises"))
        }
        Fault::ImpossiblePromises(promises) => {
            let word = |each: &joute_lab::ImpossiblePromise| {
                let (name, skill) = (fighters[each.fighter].name.clone(), each.skill.clone());
                let (promise, kind) = (each.promise, each.kind);
                let problem = Problem::ImpossiblePromise { name, skill, promise, kind };
                let line = say!(lang, "line", number = each.line.to_string());
                format!("{} ({line}).", Complaint::of(lang, &problem).message)
            };
            let headline = say!(lang, "finding-impossible", count = promises.len());
            (headline, promises.iter().map(word).collect(), say!(lang, "advice-impossible"))
        }
        _ => return None,
    })
}

fn typo(lang: Lang, balance: &Balance, details: &FighterDetails, typo: &Typo) -> Words {
    let Typo { fighter, field, line, value, usual: [low, high], meant } = *typo;
    let own = &details.fighters[fighter];
    let name = field.skill().map_or(own.name.clone(), |at| skill_name(own, at));
    let (value, line) = (value.to_string(), line.to_string());
    (
        say!(lang, "finding-typo", name = name, field = field.column(), value = value),
        vec![
            say!(lang, "finding-typo-usual", low = low, high = high),
            wins(lang, balance, fighter),
        ],
        match meant {
            Some(meant) => say!(lang, "advice-typo-meant", line = line, meant = meant.to_string()),
            None => say!(lang, "advice-typo", line = line),
        },
    )
}
