//! Pools of dice.

use std::sync::Arc;

use joute_dice::{Handful, Pool, Wild};
use joute_engine::Generator;
use joute_files::parse_whole;
use joute_metabaron::Difficulty;
use joute_view::dice::Questions;
use serde_json::json;

use crate::call::Call;
use crate::fault::{Outcome, at};
use crate::{App, fresh_seed};

/// The odds of more dice than this take long enough to wait for their turn.
const LARGE_POOL: u32 = 50;

fn questions(call: &Call) -> Outcome<Questions> {
    let wild = match call.parameter("wild").unwrap_or("explode") {
        "explode" => Wild::Explode,
        "drop" => Wild::Drop,
        "none" => Wild::None,
        other => {
            return Err(at("wild")(joute_files::Problem::unknown_key(
                other,
                ["explode", "drop", "none"],
            )));
        }
    };
    let pool = |name, text: &str| text.parse().map(|code| Pool { code, wild }).map_err(at(name));
    Ok(Questions {
        pool: pool("pool", call.parameter("pool").unwrap_or_default())?,
        at_least: call
            .parameter("at_least")
            .map(Difficulty::parse_total)
            .transpose()
            .map_err(at("at_least"))?,
        against: call.parameter("against").map(|text| pool("against", text)).transpose()?,
        wants_fractions: false,
    })
}

pub(super) fn odds(app: &Arc<App>, call: &Call) -> Outcome {
    let questions = questions(call)?;
    let is_large = |name| {
        call.parameter(name)
            .and_then(|text| text.parse::<Handful>().ok())
            .is_some_and(|code| code.dice() > LARGE_POOL)
    };
    let _turn =
        (is_large("pool") || is_large("against")).then(|| app.large_pools.wait()).transpose()?;
    let mut lines = questions.lines(call.lang);
    // The page draws its own chart, in place of the indented one.
    lines.retain(|line| !line.to_string().starts_with(' ') && line.width() > 0);
    Ok(super::joined(questions.json(), json!({ "lines": lines })).into())
}

pub(super) fn roll(_: &Arc<App>, call: &Call) -> Outcome {
    let seed = call
        .parameter("seed")
        .map_or(Ok(fresh_seed()), |text| parse_whole(text, 0, u64::MAX))
        .map_err(at("seed"))?;
    let (document, lines) = questions(call)?.roll(call.lang, &mut Generator::new(seed));
    Ok(super::joined(document, json!({ "seed": seed, "lines": lines })).into())
}
