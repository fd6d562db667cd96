//! `joute fighters`.

use std::path::Path;

use joute_engine::{Contest, Teams};
use joute_fighters::artefacts::Inventory;
use joute_fighters::{Blow, Fighter, Matchup, Multiplier, Problem, Roster, Rules};
use joute_files::{Report, Severity};
use joute_view::fighters::{self, artefacts};
use joute_view::problems::{self, Complaint};
use joute_view::{Line, Tone, say};
use serde_json::{Value, json};

use super::{arena, battles, lab, odds, play};
use crate::arguments::{BattleFiles, Damage, Fighters, Match, RulesFile};
use crate::context::Context;
use crate::failure::Outcome;
use crate::format::Format;
use crate::input::Purpose;

pub(super) fn run(context: &Context, command: Fighters) -> Outcome {
    match command {
        Fighters::Check { file, rules } => check(context, file.as_deref(), &rules),
        Fighters::Damage(options) => damage(context, &options),
        Fighters::Battle { teams, files, numbered } => {
            battles::battle(context, &contest(context, &teams, &files)?, &numbered)
        }
        Fighters::Odds { teams, files, options } => {
            odds::odds(context, &contest(context, &teams, &files)?, &options)
        }
        Fighters::Simulate { teams, files, options } => {
            odds::simulate(context, &contest(context, &teams, &files)?, &options)
        }
        Fighters::Balance(options) => lab::fighters_balance(context, &options),
        Fighters::Tune(options) => lab::tune(context, &options),
        Fighters::Sweep(options) => lab::sweep(context, &options),
        Fighters::Equip(options) => lab::equip(context, &options),
        Fighters::Gauntlet(options) => {
            let (rules, roster, _) =
                load(context, options.roster.as_deref(), &options.files.rules, Purpose::Use)?;
            let inventory =
                load_inventory(context, options.files.artefacts.as_deref(), &rules, Purpose::Use)?;
            play::gauntlet(context, &roster, &rules, &inventory, &options)
        }
        Fighters::Arena(options) => {
            let (rules, roster, _) =
                load(context, options.roster.as_deref(), &options.rules, Purpose::Use)?;
            arena::run(context, &roster, &rules, &options)
        }
        Fighters::Artefacts { file, rules } => list_artefacts(context, file.as_deref(), &rules),
        Fighters::Play { teams: options, files } => {
            let (rules, roster, warnings) =
                load(context, options.roster.as_deref(), &files.rules, Purpose::Use)?;
            let inventory =
                load_inventory(context, files.artefacts.as_deref(), &rules, Purpose::Use)?;
            play::battle(context, &(&roster, &rules, &inventory), &options, |teams| {
                warn_about(context, &teams, warnings);
                Matchup::new(rules.clone(), teams, options.first)
            })
        }
    }
}

fn contest(context: &Context, options: &Match, files: &BattleFiles) -> Outcome<Contest<Matchup>> {
    let (rules, roster, mut warnings) =
        load(context, options.roster.as_deref(), &files.rules, Purpose::Use)?;
    let inventory = load_inventory(context, files.artefacts.as_deref(), &rules, Purpose::Use)?;
    // Advice on descriptions is for those who write or play a roster, not for every run.
    warnings.diagnostics.retain(|warning| {
        !matches!(
            warning.problem,
            Problem::UnkeptPromise { .. } | Problem::ImpossiblePromise { .. }
        )
    });
    battles::contest(context, &(&roster, &rules, &inventory), options, |teams| {
        warn_about(context, &teams, warnings);
        Matchup::new(rules.clone(), teams, options.first)
    })
}

pub(super) fn load_rules(context: &Context, file: &RulesFile, purpose: Purpose) -> Outcome<Rules> {
    match file.rules.as_deref() {
        None => Ok(Rules::default()),
        path => Ok(context.read(path, Format::Rules, purpose, Rules::read)?.0),
    }
}

fn load(
    context: &Context,
    roster: Option<&Path>,
    rules: &RulesFile,
    purpose: Purpose,
) -> Outcome<(Rules, Roster, Report<Problem>)> {
    let rules = load_rules(context, rules, purpose)?;

    let (roster, warnings) =
        context.read(roster, Format::Roster, purpose, |source| Roster::read(source, &rules))?;
    Ok((rules, roster, warnings))
}

/// Rules that rename the usual elements have no embedded artefacts.
pub(super) fn load_inventory(
    context: &Context,
    file: Option<&Path>,
    rules: &Rules,
    purpose: Purpose,
) -> Outcome<Inventory> {
    match file {
        None => Ok(Inventory::embedded(rules).map(|read| read.value).unwrap_or_default()),
        path => Ok(context
            .read(path, Format::Artefacts, purpose, |source| Inventory::read(source, rules))?
            .0),
    }
}

fn list_artefacts(context: &Context, file: Option<&Path>, rules: &RulesFile) -> Outcome {
    let (lang, rules) = (context.lang, load_rules(context, rules, Purpose::Check)?);
    let (inventory, warnings) =
        context.read(file, Format::Artefacts, Purpose::Check, |source| {
            Inventory::read(source, &rules)
        })?;
    let all = inventory.artefacts();
    let sets =
        || rules.set_ids().filter(|&set| all.iter().any(|artefact| artefact.set == Some(set)));
    let json = || {
        let listed: Value =
            all.iter().map(|artefact| artefacts::artefact_json(artefact, &rules)).collect();
        let sets: Value = sets().map(|set| artefacts::set_json(set, &rules)).collect();
        json!({ "valid": true, "artefacts": listed, "sets": sets, "problems": [], "warnings": [] })
    };
    context.answer(json, || {
        let example = all.first().map_or("", |artefact| &artefact.name);
        let summary = say!(
            lang,
            "artefacts-valid",
            file = &warnings.file,
            count = all.len(),
            example = example
        );
        let parts = [
            artefacts::cards(lang, all, &rules, None),
            artefacts::sets(lang, sets(), &rules),
            vec![Tone::Strong.line(summary)],
        ];
        parts.join(&Line::default())
    })
}

/// Leaves out the warnings about fighters who stay on the bench.
fn warn_about(context: &Context, teams: &Teams<Fighter>, mut warnings: Report<Problem>) {
    let is_fighting = |name: &str| teams.members().iter().any(|fighter| fighter.name == name);
    warnings.diagnostics.retain(|warning| warning.problem.fighter().is_none_or(is_fighting));
    warnings.unlisted = 0;
    context.output.aside(&problems::brief_report(context.lang, &warnings));
}

fn check(context: &Context, file: Option<&Path>, rules: &RulesFile) -> Outcome {
    let lang = context.lang;
    let (rules, roster, warnings) = load(context, file, rules, Purpose::Check)?;
    let json = || {
        let fighters: Vec<_> = roster
            .fighters()
            .iter()
            .map(|fighter| fighters::fighter_json(fighter, &rules))
            .collect();
        json!({ "valid": true, "fighters": fighters, "problems": [], "warnings": problems::json(&warnings, Severity::Warning) })
    };
    context.answer(json, || fighters::cards(lang, roster.fighters(), &rules))?;
    // Below the cards, where they do not scroll out of sight.
    context.tell(&warnings);
    if !context.wants_json {
        let count = warnings.diagnostics.len() + warnings.unlisted;
        let summary = say!(
            lang,
            "roster-valid",
            file = &warnings.file,
            fighters = roster.fighters().len(),
            warnings = count
        );
        context.output.result(&[Tone::Strong.line(summary)])?;
    }
    Ok(())
}

fn damage(context: &Context, options: &Damage) -> Outcome {
    let (lang, rules) = (context.lang, load_rules(context, &options.rules, Purpose::Use)?);
    let refuse =
        |option| move |problem| context.refuse_option(option, Complaint::of(lang, &problem));
    let aura =
        rules.parse_aura(options.aura.as_deref().unwrap_or("0")).map_err(refuse("--aura"))?;
    let element = rules
        .parse_element(options.element.as_deref().unwrap_or("0"))
        .map_err(refuse("--element"))?;
    let reaction = rules.contact(aura, element).reaction().map(|id| rules.reaction(id));
    let blow = Blow {
        attack: options.atk.into(),
        defense: options.def.into(),
        power: options.power,
        critical: options.crit.and_then(Multiplier::critical),
        reaction: reaction.map(|reaction| reaction.multiplier),
        affinity: None,
    };
    if options.crit.is_some() && blow.critical.is_none() {
        context.output.aside(
            &Complaint::new(say!(lang, "crit-cancelled"))
                .at(lang, "--crit")
                .lines(lang, Severity::Warning),
        );
    }
    context
        .answer(|| fighters::damage_json(blow, reaction), || fighters::damage(lang, blow, reaction))
}
