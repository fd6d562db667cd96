//! Builds under a designer's own rules, where no bound is known: each is scored by playing it.

use std::sync::Arc;

use joute_engine::{Game, Luck, Opponents, Seat, Status, Teams};
use joute_fighters::artefacts::{Artefact, Slot};
use joute_fighters::{Event, Fighter, Hp, Rules, Skill, fields};
use joute_files::Order as _;

use super::search::Best;
use super::{Aim, EquipOptions};
use crate::roster_file::matchup;
use crate::{Control, Field, Halt};

/// Each build meets the same dice this many times, whatever the seed.
const RUNS: u64 = 48;
/// Of each slot, only those that do best alone are combined.
const MOST_PIECES: usize = 10;
/// Whoever stands this many hits scores no more.
const MOST_HITS: u32 = 100;

/// It has the rivals' median stats, and for survival one plain hit.
fn sparring_partner(options: &EquipOptions) -> Fighter {
    let mut partner = Fighter::blank(options.rules);
    let rivals = if options.rivals.is_empty() {
        std::slice::from_ref(options.fighter)
    } else {
        options.rivals
    };
    let own = (0..options.rules.own_stats().len() as u8).map(Field::Own);
    for field in [Field::MaxHp, Field::Attack, Field::Defense].into_iter().chain(own) {
        let mut values: Vec<u32> = rivals.iter().map(|rival| field.get(rival)).collect();
        values.order_by(Ord::cmp);
        field.set(&mut partner, values[values.len() / 2]);
    }
    let mut hit = Skill::default();
    hit.power = 100;
    match options.aim {
        Aim::Survival => partner.skills = [hit].into(),
        Aim::Damage | Aim::Wins => partner.attack = 0,
    }
    partner
}

fn score(options: &EquipOptions, rules: &Arc<Rules>, fighter: Fighter, partner: &Fighter) -> f64 {
    let (own, other) = (Seat::new(0), Seat::new(1));
    let (mut total, health) = (0.0, fighter.hp);
    let game =
        matchup(rules, Teams::new(vec![fighter], vec![partner.clone()]).expect("a legal size"));
    let rounds = if options.aim == Aim::Damage { options.turns } else { MOST_HITS };
    let mut events = Vec::new();
    for run in 0..RUNS {
        let dice = &mut Luck::imagined(0, run);
        let (mut state, mut round) = (game.start(dice, &mut events), 0);
        loop {
            // A shield keeps it standing, and leaves formulas its real PV to read.
            (state[other].hp, state[other].shield) = (partner.max_hp, Hp::whole(fields::HP.max));
            if options.aim == Aim::Damage {
                state[own].hp = health;
            }
            match game.status(&state) {
                Status::Turn(_) => {
                    let chosen = game.normal_move(&state);
                    game.play(&mut state, chosen, dice, &mut events);
                }
                Status::BetweenRounds if round < rounds => {
                    round += 1;
                    game.open_round(&mut state, dice, &mut events);
                }
                Status::BetweenRounds | Status::Over(_) => break,
            }
        }
        let worth = |event| match (options.aim, event) {
            (Aim::Survival, Event::Moved { actor, .. }) if actor == other => 1.0,
            (Aim::Damage, Event::Hit { target, damage, absorbed, .. }) if target == other => {
                (damage + absorbed).points()
            }
            (Aim::Damage, Event::Hurt { target, damage, .. }) if target == other => damage.points(),
            _ => 0.0,
        };
        total += events.drain(..).map(worth).sum::<f64>();
    }
    total / RUNS as f64
}

/// Gives the bare fighter's score, how many builds were played, and the best of them.
pub(super) fn best(
    options: &EquipOptions,
    control: &mut Control,
) -> Result<(f64, (u128, Best)), Halt> {
    let (rules, partner) = (Arc::new(options.rules.clone()), sparring_partner(options));
    let mut bare = options.fighter.bare().clone();
    if options.aim == Aim::Survival {
        bare.skills = Arc::default();
    }
    let score = |build: &[Artefact]| {
        let fighter = bare.wearing(build.to_vec(), &rules).expect("there is one for each slot");
        score(options, &rules, fighter, &partner)
    };
    let mut ranked = |builds: Vec<Vec<Artefact>>, share, keep| {
        let (count, mut best) = (builds.len(), Best::new());
        control.part(share, |control| {
            builds.into_iter().enumerate().try_for_each(|(done, build)| {
                best.push((score(&build), build));
                control.report((done + 1) as f64 / count as f64)
            })
        })?;
        best.order_by(|one, other| other.0.total_cmp(&one.0));
        best.truncate(keep);
        Ok::<_, Halt>(best)
    };
    let mut builds = vec![Vec::new()];
    for slot in Slot::ALL {
        let fitting = options.inventory.artefacts().iter().filter(|piece| piece.slot == slot);
        let pieces = ranked(fitting.map(|piece| vec![piece.clone()]).collect(), 0.01, MOST_PIECES)?;
        if !pieces.is_empty() {
            let with = |build: Vec<Artefact>| {
                pieces.iter().map(move |(_, piece)| [&build[..], piece].concat())
            };
            builds = builds.into_iter().flat_map(with).collect();
        }
    }
    Ok((score(&[]), (builds.len() as u128, ranked(builds, 0.96, options.keep)?)))
}
