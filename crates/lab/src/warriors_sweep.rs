//! A warriors' match's odds as one characteristic of one warrior varies.

use joute_engine::{Contest, Seat};
use joute_files::{excerpt, fold, nearest};
use joute_warriors::{Characteristic, Matchup, Member, Warrior};

use crate::sweep::{Scale, is_flat, points, values};
use crate::{Control, Halt, Idle, IdleReason, Problem, Sweep, SweepOptions};

pub fn warriors_sweep(
    contest: &Contest<Matchup>,
    options: &SweepOptions,
    control: &mut Control,
) -> Result<Sweep, Halt> {
    let teams = contest.game.teams();
    let (knob, seat, on) = find(&contest.game, &options.knob)?;
    let (field, current) = (on.field(), 100 * teams[seat].warrior.get(on));
    let scale = Scale { current, min: 100 * field.min, max: 100 * field.max, unit: 100 };
    let turned = |value: u32| {
        let changed = |own: &Warrior| {
            Warrior::new(
                Characteristic::ALL.map(|it| if it == on { value / 100 } else { own.get(it) }),
            )
        };
        let member = |own: Seat, member: &Member| Member {
            warrior: if own == seat { changed(&member.warrior) } else { member.warrior },
            ..member.clone()
        };
        Contest { game: contest.game.between(teams.map(member)), levels: contest.levels }
    };
    let points = points(&values(scale, options)?, turned, options, control)?;
    let idle = is_flat(&points).then(|| Idle { reason: IdleReason::NoEffect, instead: Vec::new() });
    Ok(Sweep { knob, current, points, seed: options.seed, idle })
}

/// The first warrior of that name, so that a mirror match varies the left one alone.
fn find(game: &Matchup, text: &str) -> Result<(String, Seat, Characteristic), Problem> {
    let teams = game.teams();
    let knobs = teams.everyone().flat_map(|seat| {
        Characteristic::ALL
            .map(|on| (format!("{}.{}", teams[seat].name, on.field().name), seat, on))
    });
    let known: Vec<_> = knobs.collect();
    let found = known.iter().find(|(name, ..)| fold(name) == fold(text));
    found.cloned().ok_or_else(|| Problem::UnknownCharacteristic {
        found: excerpt(text),
        nearest: nearest(text, known.iter().map(|(name, ..)| name.as_str())),
    })
}
