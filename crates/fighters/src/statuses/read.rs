//! Reading the `[statuses]` of a rules file.

use joute_engine::Percent;
use joute_files::Order as _;
use joute_files::{Problem as FileProblem, Span};

use super::{
    ABOUT_KEYS, MAX_STATUSES, MOMENTS, Marks, Moment, Operation, RATES, RECEIVERS, Receiver,
    Status, StatusId, Trigger,
};
use crate::effects::MAX_PERCENT;
use crate::rules::{MAX_ALIASES, Reader, Setting, Values, set};
use crate::variables::{OF_STATUSES, Variable};
use crate::{Does, Problem};

/// Of one status, at one moment.
const MAX_TRIGGERS: usize = 8;
/// In characters.
const MAX_ABOUT: usize = 300;
const KEYS: [&str; 14] = [
    "fr",
    "en",
    "about",
    "aliases",
    "harmful",
    "default",
    "amount",
    "stacks",
    "immunity",
    "quiet",
    "while",
    "stats",
    "first_skill_only",
    "taunts",
];

/// Gives each status its names, so that any formula can read it.
fn declare(entry: &Setting, reader: &mut Reader) -> Option<StatusId> {
    let known = reader.rules.status_named(&entry.word());
    let id = known.unwrap_or(StatusId(reader.rules.statuses.len() as u8));
    if known.is_none() {
        let names = reader.new_keyword(entry, reader.rules.statuses.len(), MAX_STATUSES)?;
        reader.rules.statuses.push(Status {
            names,
            aliases: Vec::new(),
            about: Default::default(),
            is_harmful: false,
            default_amount: None,
            amount: None,
            most_stacks: 1,
            immunity: None,
            is_quiet: false,
            condition: None,
            stats: Vec::new(),
            rates: Vec::new(),
            is_silencing: false,
            is_taunting: false,
            triggers: Vec::new(),
            takes_amount: false,
            is_read: false,
            marks: Marks::default(),
        });
    }
    if let Some(setting) = entry.child("aliases") {
        reader.rules.statuses[usize::from(id.0)].aliases.clear();
        for (count, alias) in reader.values.texts(&setting).iter().enumerate().take(MAX_ALIASES + 1)
        {
            let Some(key) = reader.values.text(alias) else { continue };
            let alias = Setting::called(alias, key);
            let names = reader.new_keyword(&alias, count, MAX_ALIASES);
            reader.rules.statuses[usize::from(id.0)].aliases.extend(names.map(|names| names.id));
        }
    }
    Some(id)
}

pub(crate) fn read_statuses(entries: &[Setting], reader: &mut Reader) {
    let declared: Vec<_> =
        entries.iter().filter_map(|entry| Some((entry, declare(entry, reader)?))).collect();
    reader.variables = reader.rules.variables(&OF_STATUSES);
    // A status may give any other, and how that one is written depends on its formulas. So all are
    // read once without a word, then again with every error.
    let silent = Values::new(reader.values.source());
    let reporting = std::mem::replace(&mut reader.values, silent);
    declared.iter().for_each(|(entry, id)| drop(read_status(entry, *id, reader)));
    reader.values = reporting;
    let places: Vec<_> =
        declared.iter().map(|(entry, id)| read_status(entry, *id, reader)).collect();
    for ((entry, id), places) in declared.iter().zip(places) {
        warn(entry, *id, &places, reader);
    }
}

/// Returns where each moment was written.
fn read_status(entry: &Setting, id: StatusId, reader: &mut Reader) -> Vec<(Moment, Span)> {
    let (mut status, mut places) = (reader.rules.status(id).clone(), Vec::new());
    for setting in reader.values.section(entry) {
        let (word, values) = (setting.word(), &mut reader.values);
        match word.as_str() {
            "aliases" => {}
            "fr" => set(&mut status.names.fr, values.name(&setting)),
            "en" => set(&mut status.names.en, values.name(&setting)),
            "about" => read_about(&setting, &mut status.about, values),
            "harmful" => set(&mut status.is_harmful, values.boolean(&setting)),
            "default" => status.default_amount = values.number(&setting, 1, MAX_PERCENT),
            "amount" => status.amount = reader.formula(&setting),
            "stacks" => set(&mut status.most_stacks, values.count(&setting, 1, 100)),
            "immunity" if setting.is_false() => status.immunity = None,
            "immunity" => status.immunity = values.count(&setting, 0, 100),
            "quiet" => set(&mut status.is_quiet, values.boolean(&setting)),
            "while" => status.condition = reader.formula(&setting),
            "first_skill_only" => set(&mut status.is_silencing, values.boolean(&setting)),
            "taunts" => set(&mut status.is_taunting, values.boolean(&setting)),
            "stats" => {
                let changes = values.section(&setting);
                let change = |change: &Setting| {
                    let stat = reader.rules.parse_stat(change.key);
                    let stat =
                        reader.values.reporter.accept(change.key_span, &change.path, stat)?;
                    Some((stat, reader.formula(change)?))
                };
                status.stats = changes.iter().filter_map(change).collect();
                status.stats.order_by_key(|(stat, _)| *stat);
                status.stats.dedup_by_key(|(stat, _)| *stat);
            }
            _ if let Some(&(_, rate)) = RATES.iter().find(|(key, _)| *key == word) => {
                status.rates.retain(|(own, _)| *own != rate);
                let formula = reader.unsigned(&setting, Problem::SignedRate);
                status.rates.extend(formula.map(|formula| (rate, formula)));
            }
            _ if let Some(&(_, moment)) = MOMENTS.iter().find(|(key, _)| *key == word) => {
                let mut tables = values.sections(&setting);
                if tables.len() > MAX_TRIGGERS {
                    values
                        .refuse_key(&setting, FileProblem::TooManyEntries { limit: MAX_TRIGGERS });
                    tables.clear();
                }
                status.triggers.retain(|trigger| trigger.moment != moment);
                status.triggers.extend(tables.iter().map(|it| read_trigger(it, moment, reader)));
                places.push((moment, setting.key_span));
            }
            _ => {
                let others = RATES.map(|it| it.0).into_iter().chain(MOMENTS.map(|it| it.0));
                values.unknown_key(&setting, &Vec::from_iter(KEYS.into_iter().chain(others)));
            }
        }
    }
    status.triggers.retain(|trigger| !trigger.operations.is_empty());
    status.triggers.order_by_key(|trigger| trigger.moment as u8);
    let takes_amount = status.formulas().any(|formula| formula.reads(|it| it == Variable::Amount));
    // With an `amount` of its own, only that formula reads the effect's P.
    status.takes_amount =
        status.amount.as_ref().map_or(takes_amount, |own| own.reads(|it| it == Variable::Amount));
    status.marks = status.marks();
    reader.rules.statuses[usize::from(id.0)] = status;
    places
}

/// One text serves both languages.
fn read_about(setting: &Setting, about: &mut [String; 2], values: &mut Values) {
    let sentence = |setting: &Setting, values: &mut Values| {
        let text = joute_files::tidy(values.text(setting)?);
        let checked = match text.chars().count() {
            length if length > MAX_ABOUT => Err(Problem::LongAbout { length, limit: MAX_ABOUT }),
            _ if text.contains(char::is_control) => Err(FileProblem::ControlCharacter.into()),
            _ => Ok(text),
        };
        values.reporter.accept(setting.span(), &setting.path, checked)
    };
    if setting.is_text() {
        return set(about, sentence(setting, values).map(|text| [text.clone(), text]));
    }
    for own in values.section(setting) {
        match ABOUT_KEYS.iter().position(|key| *key == own.word()) {
            Some(language) => set(&mut about[language], sentence(&own, values)),
            None => values.unknown_key(&own, &ABOUT_KEYS),
        }
    }
}

fn read_trigger(table: &Setting, moment: Moment, reader: &mut Reader) -> Trigger {
    let mut trigger = Trigger {
        moment,
        condition: None,
        chance: Percent::ALWAYS,
        receiver: Receiver::Bearer,
        operations: Vec::new(),
    };
    const TERMS: [&str; 3] = ["if", "chance", "target"];
    let settings = reader.values.section(table);
    if !settings.is_empty() && settings.iter().all(|own| TERMS.contains(&&*own.word())) {
        reader.values.reporter.warn(table.key_span, &table.path, Problem::EmptyTrigger);
    }
    for setting in settings {
        let values = &mut reader.values;
        match setting.word().as_str() {
            "if" => trigger.condition = reader.formula(&setting),
            "chance" => {
                set(&mut trigger.chance, values.number(&setting, 0, 100).map(Percent::clamped))
            }
            "target" => set(&mut trigger.receiver, values.choice(&setting, &RECEIVERS)),
            key if Operation::KEYS.contains(&key) => {
                trigger.operations.extend(Operation::read(&setting, moment, reader));
            }
            _ => values.unknown_key(&setting, &[&TERMS, &Operation::KEYS[..]].concat()),
        }
    }
    let strikes = trigger.operations.iter().any(|it| matches!(it, Operation::Strike(_)));
    if strikes && matches!(trigger.receiver, Receiver::Bearer | Receiver::Allies) {
        reader.values.refuse_key(table, Problem::StrikeNeedsTarget);
    }
    trigger
}

fn warn(entry: &Setting, id: StatusId, places: &[(Moment, Span)], reader: &mut Reader) {
    let Reader { rules, values, .. } = reader;
    let gives_it = |operation: &Operation| {
        let Operation::Give(effects) = operation else { return false };
        effects.iter().any(|effect| matches!(effect.does, Does::Status(it) if it.status == id))
    };
    let triggers = rules.statuses.iter().flat_map(|status| &status.triggers);
    let comes_back = triggers.flat_map(|trigger| &trigger.operations).any(gives_it);
    for &(moment, span) in places {
        let loops = |trigger: &Trigger| {
            trigger.moment == moment
                && trigger.operations.iter().any(|operation| operation.renews(moment))
                && (comes_back || !trigger.ends_status())
        };
        if rules.status(id).triggers.iter().any(loops) {
            let (depth, turns) = (crate::battle::MAX_DEPTH, crate::battle::MAX_EXTRA_TURNS);
            let path = format!("{}.{}", entry.path, moment.key());
            values.reporter.warn(span, &path, Problem::CouldLoop { depth, turns });
        }
    }
}
