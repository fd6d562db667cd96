//! `balance`, `tune`, `sweep` and `equip`.

mod report;

use std::path::{Path, PathBuf};

use joute_engine::Teams;
use joute_fighters::{Matchup, Rules};
use joute_files::{Existing, Source};
use joute_lab::{Band, EquipOptions, Lock, RosterFile, Study, SweepOptions};
use joute_view::lab::{Reported, Section, idle_sweep};
use joute_view::lineup::{Lineup, unknown_name, wrong_size};
use joute_view::problems::{self, Complaint};
use joute_view::{Stage, Tone, say};
use report::{check_folder, check_page, deliver, refusal, watch, write, write_page};
use serde_json::json;

use super::battles;
use super::fighters::{load_inventory, load_rules};
use crate::arguments::lab::{Balance, Equip, FightersBalance, Studying, Sweep, Tune};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::Purpose;

pub(super) fn fighters_balance(context: &Context, options: &FightersBalance) -> Outcome {
    let FightersBalance { balance: own, rules, against } = options;
    let rules = load_rules(context, rules, Purpose::Use)?;
    let new = specimen(context, own.study.roster.as_deref(), &rules)?;
    let (study, subject) = (study(context, &own.study, own.fail_outside), new.source.name());
    check_page(context, &own.report)?;
    let balance = match against {
        None => {
            let balance =
                watch(context, |control| joute_lab::fighters_balance(&new, &study, control))?;
            deliver(context, &balance, subject, &own.report).map(|()| balance)?
        }
        Some(path) => {
            let old = specimen(context, Some(path), &rules)?;
            let both = watch(context, |control| joute_lab::compare(&old, &new, &study, control))?;
            deliver(context, &both, subject, &own.report).map(|()| both.new)?
        }
    };
    hold_to_band(context, &balance, own)
}

pub(super) fn warriors_balance(
    context: &Context,
    roster: &joute_warriors::Roster,
    options: &Balance,
) -> Outcome {
    let study = study(context, &options.study, options.fail_outside);
    check_page(context, &options.report)?;
    let balance = watch(context, |control| joute_lab::warriors_balance(roster, &study, control))?;
    let subject = options.study.roster.clone().unwrap_or(Format::Warriors.embedded().name().into());
    deliver(context, &balance, &subject.display().to_string(), &options.report)?;
    hold_to_band(context, &balance, options)
}

fn hold_to_band(context: &Context, balance: &joute_lab::Balance, options: &Balance) -> Outcome {
    let failures = options.fail_outside.and_then(|_| Section::of_failures(context.lang, balance));
    failures.map_or(Ok(()), |section| {
        context.output.aside(&section.lines(context.lang));
        Err(Failure::Reported)
    })
}

pub(super) fn tune(context: &Context, options: &Tune) -> Outcome {
    let (lang, file) = (context.lang, options.study.roster.as_deref());
    let specimen = specimen(context, file, &load_rules(context, &options.rules, Purpose::Use)?)?;
    let locks: Result<Vec<_>, _> =
        options.lock.iter().map(|text| Lock::parse_list(text, &specimen.roster)).collect();
    let locks = locks.map_err(|problem| refusal(context, &problem))?.concat();
    let out = options.out.clone().unwrap_or_else(|| beside(&specimen.source));
    let shown = out.display().to_string();
    if out.is_file() && !options.force {
        let complaint = Complaint::of(lang, &joute_files::Problem::FileExists);
        return Err(context.refuse_option(&shown, complaint.with_fix(say!(lang, "lab-out-exists"))));
    }
    check_folder(context, &out)?;
    check_page(context, &options.report)?;

    let study = study(context, &options.study, options.band);
    let tuning = watch(context, |control| joute_lab::tune(&specimen, &locks, &study, control))?;
    let is_written = options.out.is_some() || !tuning.changes.is_empty();
    let existing = if options.force { Existing::Replace } else { Existing::Keep };
    let text = if file.is_some_and(has_windows_lines) {
        tuning.text.replace('\n', "\r\n")
    } else {
        tuning.text.clone()
    };
    // Whether or not it can be saved, the result is shown.
    let saved = if is_written { write(context, &out, &text, existing) } else { Ok(()) };
    let written = (is_written && saved.is_ok()).then_some(&shown);
    if context.wants_json {
        let mut document = tuning.json();
        document["file"] = json!(written);
        context.output.json(&document)?;
        write_page(context, &tuning, specimen.source.name(), &options.report)?;
    } else {
        deliver(context, &tuning, specimen.source.name(), &options.report)?;
    }
    context
        .output
        .aside(written.map(|file| Tone::Info.line(say!(lang, "saved", file = file))).as_slice());
    saved.and(if tuning.outside().is_empty() { Ok(()) } else { Err(Failure::Reported) })
}

/// `team.csv` gives `team-tuned.csv`; a workbook gives a text.
fn beside(source: &Source) -> PathBuf {
    let path = Path::new(source.name());
    let extension = path.extension().filter(|_| !source.is_workbook()).unwrap_or("txt".as_ref());
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.extend(["-tuned.".as_ref(), extension]);
    path.with_file_name(name)
}

fn has_windows_lines(path: &Path) -> bool {
    let is_crlf =
        |bytes: Vec<u8>| !bytes.starts_with(b"PK") && bytes.windows(2).any(|pair| pair == b"\r\n");
    path.is_file() && std::fs::read(path).is_ok_and(is_crlf)
}

pub(super) fn sweep(context: &Context, options: &Sweep) -> Outcome {
    let Sweep { teams, files, start, stop, battles, .. } = options;
    let rules = load_rules(context, &files.rules, Purpose::Use)?;
    let specimen = specimen(context, teams.roster.as_deref(), &rules)?;
    let inventory = load_inventory(context, files.artefacts.as_deref(), &rules, Purpose::Use)?;
    let game = |members| Matchup::new(rules.clone(), members, teams.first);
    let contest = battles::contest(context, &(&specimen.roster, &rules, &inventory), teams, game)?;
    let steps = options.steps.map_or(SweepOptions::USUAL_STEPS, |steps| steps as u32);
    let course = SweepOptions {
        knob: options.vary.clone(),
        from: *start,
        to: *stop,
        steps,
        battles: *battles,
        seed: context.seed(),
    };
    check_page(context, &options.report)?;
    let sweep = watch(context, |control| joute_lab::sweep(&specimen, &contest, &course, control))?;
    if !context.wants_json && !options.report.lab_csv {
        let players = joute_engine::PerSide::from_fn(|side| Some(contest.levels[side]));
        context.output.result(Stage::new(context.lang, &contest.game).teams(players))?;
    } else if let Some(remarks) = idle_sweep(context.lang, &sweep) {
        context.output.aside(&remarks.map(|remark| Tone::Warning.line(remark)));
    }
    deliver(context, &sweep, &format!("{} / {}", teams.left, teams.right), &options.report)
}

pub(super) fn equip(context: &Context, options: &Equip) -> Outcome {
    let (lang, rules) = (context.lang, &load_rules(context, &options.files.rules, Purpose::Use)?);
    let RosterFile { roster, .. } = &specimen(context, options.roster.as_deref(), rules)?;
    let inventory =
        &load_inventory(context, options.files.artefacts.as_deref(), rules, Purpose::Use)?;
    let lineup = (roster, rules, inventory);
    let unknown = || Failure::Input(unknown_name(lang, &options.name, &lineup.names()));
    let fighter = roster.find(&options.name).ok_or_else(unknown)?;
    let team = |option, names: &Option<String>| {
        let team = names.as_ref().map(|names| lineup.team(lang, names)).transpose();
        team.map_err(|complaint| context.refuse_option(option, complaint))
    };
    let (allies, enemies) =
        (team("--allies", &options.allies)?, team("--enemies", &options.enemies)?);
    let own = [vec![fighter.clone()], allies.unwrap_or_default()].concat();
    let trial = enemies.clone().map(|enemies| Teams::new(own, enemies)).transpose();
    let trial =
        trial.map_err(|error| context.refuse_option("--allies", wrong_size(lang, error.size)))?;
    let quest = EquipOptions {
        fighter,
        inventory,
        rules,
        aim: options.aim.unwrap_or_default(),
        turns: options.turns.map_or(EquipOptions::USUAL_TURNS, |turns| turns as u32),
        keep: options.best.map_or(EquipOptions::USUALLY_KEPT, |keep| keep as usize),
        rivals: enemies.as_deref().unwrap_or(roster.fighters()),
        trial: trial.as_ref(),
        level: options.lab_ai.unwrap_or_default(),
        seed: context.seed(),
    };
    check_page(context, &options.report)?;
    let found = watch(context, |control| joute_lab::equip(&quest, control))?;
    deliver(context, &(&found, rules), &fighter.name, &options.report)
}

fn specimen(context: &Context, file: Option<&Path>, rules: &Rules) -> Outcome<RosterFile> {
    let read = |source: &Source| RosterFile::read(source, rules);
    let (specimen, warnings) = context.read(file, Format::Roster, Purpose::Use, read)?;
    context.output.aside(&problems::brief_report(context.lang, &warnings));
    Ok(specimen)
}

fn study(context: &Context, options: &Studying, band: Option<Band>) -> Study {
    let usual = Study::new(context.seed());
    Study {
        level: options.lab_ai.unwrap_or(usual.level),
        team_size: options.lab_team_size.map(|size| size as usize),
        precision: options.lab_precision.unwrap_or(usual.precision),
        band: band.unwrap_or(usual.band),
        ..usual
    }
}
