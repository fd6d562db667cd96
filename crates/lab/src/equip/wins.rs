//! The builds that win most, by successive halving: many builds play a few battles, and the better
//! quarter goes on to play more. All meet the same dice, so luck mostly cancels between them.

use std::sync::Arc;

use joute_engine::{Level, Luck, MAX_BATTLES, Measured, Outcome, Side, Silence, Teams};
use joute_fighters::artefacts::{Artefact, Slot};
use joute_fighters::{Fighter, Matchup, Rules, State};

use super::EquipOptions;
use crate::study::play;
use crate::{Control, Halt, Rate};

/// Of each slot, only those that do best alone are combined. Each whole set is tried besides.
const MOST_PIECES: usize = 8;
const FIRST_BATTLES: u64 = 24;
const MOST_BATTLES: u64 = 6_000;

type Build = Vec<Artefact>;

struct Trial<'a> {
    options: &'a EquipOptions<'a>,
    rules: Arc<Rules>,
    teams: Teams<Fighter>,
}

/// Gives how many builds were played, and the best of them.
pub(super) fn best(
    options: &EquipOptions,
    teams: &Teams<Fighter>,
    control: &mut Control,
) -> Result<(u128, Vec<Build>), Halt> {
    let bare = options.fighter.bare();
    let teams = teams.map(|seat, own| if seat.index() == 0 { bare } else { own }.clone());
    let (trial, mut builds) =
        (Trial { options, rules: Arc::new(options.rules.clone()), teams }, vec![Build::new()]);
    let mut slots = Vec::new();
    for slot in Slot::ALL {
        let fitting = options.inventory.artefacts().iter().filter(|piece| piece.slot == slot);
        let pieces = Vec::from_iter(fitting.map(|piece| vec![piece.clone()]));
        let all = pieces.len();
        slots.push(
            control
                .part(0.02, |control| trial.kept(pieces, 8 * FIRST_BATTLES, all, control))?
                .concat(),
        );
    }
    for pieces in slots.iter().filter(|pieces| !pieces.is_empty()) {
        let with = |build: Build| {
            pieces
                .iter()
                .take(MOST_PIECES)
                .map(move |piece| [&build[..], std::slice::from_ref(piece)].concat())
        };
        builds = builds.into_iter().flat_map(with).collect();
    }
    for set in options.rules.set_ids() {
        let best = |pieces: &Build| {
            pieces.iter().find(|piece| piece.set == Some(set)).or(pieces.first()).cloned()
        };
        let whole: Build = slots.iter().filter_map(best).collect();
        builds.extend((!builds.contains(&whole)).then_some(whole));
    }

    let (count, mut battles) = (builds.len(), FIRST_BATTLES);
    let heats = count.div_ceil(options.keep).next_power_of_two().ilog2().div_ceil(2);
    for _ in 0..heats {
        let keep = builds.len().div_ceil(4).max(options.keep);
        builds = control
            .part(0.92 / f64::from(heats), |control| trial.kept(builds, battles, keep, control))?;
        battles = (4 * battles).min(MOST_BATTLES);
    }
    Ok((count as u128, builds))
}

impl Trial<'_> {
    /// Gives the best of these builds, the best first.
    fn kept(
        &self,
        builds: Vec<Build>,
        battles: u64,
        keep: usize,
        control: &mut Control,
    ) -> Result<Vec<Build>, Halt> {
        let (stop, seed) = (control.stop_flag(), self.options.seed);
        // Hundreds of thousands of battles are beyond `master`.
        let level =
            if self.options.level == Level::Master { Level::Hard } else { self.options.level };
        let scores = control.count(
            builds.len() as u64,
            &vec![Rate::default(); builds.len()],
            |scores, at| {
                let worn = |seat: joute_engine::Seat, own: &Fighter| match seat.index() {
                    0 => own
                        .wearing(builds[at as usize].clone(), &self.rules)
                        .expect("there is one for each slot"),
                    _ => own.clone(),
                };
                let game = Matchup::new(self.rules.clone(), self.teams.map(worn), None);
                // These numbers follow those of the last trial, which must not have chosen what it measures.
                for number in (MAX_BATTLES..).take(battles as usize) {
                    let (outcome, battle) =
                        play(&game, level, Luck::new(seed, number), stop, &mut Silence);
                    scores[at as usize]
                        .add_share(score(&game, battle.state(), outcome, battles), FULL);
                }
            },
        )?;
        let best = crate::balance::ranking(&scores).into_iter().take(keep);
        Ok(best.map(|at| builds[at].clone()).collect())
    }
}

const FULL: u64 = 1_000_000;

/// Where wins are rare, a few battles only tell builds apart by the health that is left. So it counts,
/// but ever less as there are more `battles`.
fn score(game: &Matchup, end: &State, outcome: Outcome, battles: u64) -> u64 {
    let left = |side| {
        let seats = game.teams().seats(side);
        let full: u64 = seats.map(|seat| game.teams()[seat].max_hp.hundredths()).sum();
        game.health(end, seats) as f64 / full as f64
    };
    let won = match outcome {
        Outcome::Win(side) => f64::from(side == Side::Left),
        Outcome::Draw => 0.5,
    };
    let weight = 1.0 / (1.0 + battles as f64 / 200.0);
    let lead = (1.0 + left(Side::Left) - left(Side::Right)) / 2.0;
    (FULL as f64 * ((1.0 - weight) * won + weight * lead)) as u64
}
