//! Teams from their names, and `battle`, for any game.

use joute_engine::{Contest, Luck, Opponents, PerSide, Replay, Side, Teams};
use joute_view::lineup::{Lineup, wrong_size};
use joute_view::{Narrator, Story};

use crate::arguments::{Match, Numbered};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

pub(super) fn contest<L: Lineup, G>(
    context: &Context,
    lineup: &L,
    options: &Match,
    game: impl FnOnce(Teams<L::Member>) -> G,
) -> Outcome<Contest<G>> {
    let left = named_team(context, lineup, Side::Left, &options.left)?;
    let right = named_team(context, lineup, Side::Right, &options.right)?;
    let levels = PerSide {
        left: options.left_ai.unwrap_or_default(),
        right: options.right_ai.unwrap_or_default(),
    };
    Ok(Contest { game: game(teams(context, left, right)?), levels })
}

pub(super) fn battle(
    context: &Context,
    contest: &Contest<impl Narrator + Opponents>,
    numbered: &Numbered,
) -> Outcome {
    let (Contest { game, levels }, seed) = (contest, context.seed());
    let replay = Replay::play(
        game,
        levels,
        Luck::new(seed, numbered.number.unwrap_or(0)),
        &joute_engine::Control::unwatched(1),
    )
    .map_err(|_| crate::failure::Failure::CutShort)?;
    let story = Story::of(game, &replay, *levels, seed);
    context.answer(|| &story, || story.lines(context.lang))
}

pub(super) fn named_team<L: Lineup>(
    context: &Context,
    lineup: &L,
    side: Side,
    names: &str,
) -> Outcome<Vec<L::Member>> {
    let option = if side == Side::Left { "--left" } else { "--right" };
    lineup.team(context.lang, names).map_err(|complaint| context.refuse_option(option, complaint))
}

pub(super) fn teams<T>(context: &Context, left: Vec<T>, right: Vec<T>) -> Outcome<Teams<T>> {
    Teams::new(left, right).map_err(|error| Failure::Input(wrong_size(context.lang, error.size)))
}
