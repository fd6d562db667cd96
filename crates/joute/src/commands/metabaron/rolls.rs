//! `roll` and `odds`.

use std::path::Path;

use joute_engine::Generator;
use joute_metabaron::Conditions;
use joute_view::metabaron::Trial;
use serde_json::json;

use super::files;
use crate::arguments::Trying;
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::Purpose;

pub(super) fn roll(context: &Context, options: &Trying) -> Outcome {
    let (trial, seed) = (trial(context, options)?, context.seed());
    let (mut document, lines) = trial.roll(context.lang, &mut Generator::new(seed));
    document["seed"] = json!(seed);
    context.answer(|| document, || lines)?;
    context.note_seed(seed);
    Ok(())
}

pub(super) fn odds(context: &Context, options: &Trying) -> Outcome {
    let trial = trial(context, options)?;
    context.answer(|| trial.odds_json(), || trial.odds(context.lang))
}

fn trial(context: &Context, options: &Trying) -> Outcome<Trial> {
    let catalogue = files::catalogue(context, &options.sheet.data, Purpose::Use)?;
    let attempt = |path: &Path, skill: &str, conditions| {
        let character = files::character(context, path, &catalogue)?;
        character.attempt(skill, conditions).map_err(files::refuse(context, path))
    };
    let plain = Conditions { wild: options.wild.unwrap_or_default(), ..Conditions::default() };
    let modifier = options.modifier.iter().copied().sum();
    let own = Conditions { modifier, wound: options.wound, spends_fate: options.fate, ..plain };
    let theirs = options.against_skill.as_ref().unwrap_or(&options.skill);
    Ok(Trial {
        attempt: attempt(&options.sheet.sheet, &options.skill, own)?,
        at_least: options.at_least,
        against: options.against.as_ref().map(|path| attempt(path, theirs, plain)).transpose()?,
    })
}
