//! `joute dice`.

use joute_dice::Pool;
use joute_engine::Generator;
use joute_view::dice::Questions;
use joute_view::{Tone, say};
use serde_json::json;

use crate::arguments::{Dice, Throw};
use crate::context::Context;
use crate::failure::Outcome;

pub(super) fn run(context: &Context, command: Dice) -> Outcome {
    match command {
        Dice::Roll(throw) => roll(context, &questions(context, &throw, false)),
        Dice::Odds { throw, fraction } => {
            let questions = questions(context, &throw, fraction);
            context.answer(|| questions.json(), || questions.lines(context.lang))
        }
    }
}

fn questions(context: &Context, throw: &Throw, wants_fractions: bool) -> Questions {
    for written in throw.against.iter().chain([&throw.pool]).filter(|own| own.has_pips_made_dice) {
        let note = say!(context.lang, "pool-pips-made-dice", pool = written.code);
        context.output.aside(&[Tone::Warning.line(note)]);
    }
    let pool = |code| Pool { code, wild: throw.wild.unwrap_or_default() };
    let at_least = throw.at_least.map(|total| total as u32);
    Questions {
        pool: pool(throw.pool.code),
        at_least,
        against: throw.against.as_ref().map(|written| pool(written.code)),
        wants_fractions,
    }
}

fn roll(context: &Context, asked: &Questions) -> Outcome {
    let seed = context.seed();
    let (mut document, lines) = asked.roll(context.lang, &mut Generator::new(seed));
    document["seed"] = json!(seed);
    context.answer(|| document, || lines)?;
    context.note_seed(seed);
    Ok(())
}
