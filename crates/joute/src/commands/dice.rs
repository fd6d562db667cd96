//! `joute dice`.

use joute_dice::Pool;
use joute_engine::Generator;
use joute_view::dice::{self, Questions};
use joute_view::{Tone, say};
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
    let at_least = throw.at_least.map(|total| total as u32);
    Questions {
        pool: pool(throw.pool),
        at_least,
        against: throw.against.map(pool),
        wants_fractions,
    }
}

fn roll(context: &Context, asked: &Questions) -> Outcome {
    let (lang, seed) = (context.lang, context.seed());
    let mut chance = Generator::new(seed);
    let own = asked.pool.roll(&mut chance);
    let opposed = asked.against.map(|pool| (pool, pool.roll(&mut chance)));
    let to_match =
        asked.at_least.into_iter().chain(opposed.iter().map(|(_, roll)| roll.total)).max();
    let success = to_match.map(|total| own.reaches(total));

    let describe = |pool: Pool, roll| {
        let mut document = json!(roll);
        (document["pool"], document["wild"]) = (json!(pool.code), json!(pool.wild));
        document
    };
    let mut document = describe(asked.pool, &own);
    document["difficulty"] = json!(asked.at_least);
    document["against"] = json!(opposed.as_ref().map(|(pool, roll)| describe(*pool, roll)));
    (document["success"], document["seed"]) = (json!(success), json!(seed));

    let mut lines = dice::roll(lang, asked.pool, &own);
    lines.extend(opposed.iter().flat_map(|(pool, roll)| dice::roll(lang, *pool, roll)));
    lines.extend(to_match.map(|total| {
        Tone::Strong.line(if own.reaches(total) {
            say!(lang, "roll-succeeds", total = total)
        } else {
            say!(lang, "roll-fails", total = total)
        })
    }));
    context.answer(|| document, || lines)?;
    context.note_seed(seed);
    Ok(())
}
