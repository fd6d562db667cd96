//! `joute dice`.

use joute_dice::Pool;
use joute_engine::Generator;
use joute_view::dice::Questions;
use serde_json::json;

use crate::arguments::{Dice, Throw};
use crate::context::Context;
use crate::failure::Outcome;

pub(super) fn run(context: &Context, command: Dice) -> Outcome {
    match command {
        Dice::Roll(throw) => roll(context, &questions(&throw, false)),
        Dice::Odds { throw, fraction } => {
            let questions = questions(&throw, fraction);
            context.answer(|| questions.json(), || questions.lines(context.lang))
        }
    }
}

fn questions(throw: &Throw, wants_fractions: bool) -> Questions {
    let pool = |code| Pool { code, wild: throw.wild.unwrap_or_default() };
    let (at_least, against) = (throw.at_least, throw.against.map(pool));
    Questions { pool: pool(throw.pool), at_least, against, wants_fractions }
}

fn roll(context: &Context, asked: &Questions) -> Outcome {
    let seed = context.seed();
    let (mut document, lines) = asked.roll(context.lang, &mut Generator::new(seed));
    document["seed"] = json!(seed);
    context.answer(|| document, || lines)?;
    context.note_seed(seed);
    Ok(())
}
