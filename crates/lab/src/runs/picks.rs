//! The choices of a sensible player between two battles.

use joute_engine::{Level, Luck, PerSide, Side, Teams};
use joute_fighters::Matchup;
use joute_fighters::gauntlet::{CARE_PRICE, Gauntlet, Phase, Site, Step};

/// A choice is judged on so many battles against the next boss, with the same dice for every choice.
const TRIALS: u64 = 4;
/// Under this mean health, in %, the team looks for a rest.
const WEARY: usize = 70;

pub(super) fn sensible_step(run: &Gauntlet) -> Option<Step> {
    let health = run.heroes.iter().map(|hero| usize::from(hero.health)).sum::<usize>();
    let is_weary = health < WEARY * run.heroes.len();
    let takes = |cards: usize| {
        let heroes = (0..run.heroes.len()).map(Some);
        (0..cards).flat_map(move |card| heroes.clone().map(move |hero| Step::Take { card, hero }))
    };
    match run.phase() {
        Phase::Camp => {
            let appeal = |&place: &usize| match run.map.places[place].site {
                Site::Rest if is_weary => 5,
                Site::Trader if run.gold >= 2 * CARE_PRICE => 4,
                Site::Recruit => 3,
                Site::Elite if !is_weary => 3,
                Site::Battle | Site::Rest => 2,
                Site::Trader | Site::Elite | Site::Boss => 1,
            };
            run.roads().into_iter().max_by_key(appeal).map(Step::Go)
        }
        Phase::Rest => Some(if health < 90 * run.heroes.len() { Step::Heal } else { Step::Train }),
        Phase::Trader if is_weary && run.gold >= CARE_PRICE => Some(Step::Heal),
        Phase::Reward | Phase::Trader => best(run, takes(run.offer.len())),
        Phase::Recruit => best(run, takes(run.here()?.people.len())),
        Phase::Won | Phase::Lost => None,
    }
}

/// It leaves unless one of these steps does better.
fn best(run: &Gauntlet, steps: impl Iterator<Item = Step>) -> Option<Step> {
    let tried = steps.chain([Step::Leave]).filter_map(|step| {
        let mut after = run.clone();
        after.advance(step)?;
        Some((margin(after)?, step))
    });
    tried.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, step)| step)
}

/// The share of their health that the heroes keep, less the share that the boss's team does.
fn margin(mut run: Gauntlet) -> Option<f64> {
    run.heroes.iter_mut().for_each(|hero| hero.health = 100);
    let boss = run.battles_ahead().find(|place| place.site == Site::Boss)?;
    let teams = Teams::new(run.team(), run.people_of(boss)).ok()?;
    let game = Matchup::new(run.rules, teams, None);
    let trial = |number| {
        let levels = PerSide { left: Level::Hard, right: Level::Hard };
        let (_, state) = super::fight(&game, levels, Luck::new(!run.seed, number));
        let [left, right] = Side::BOTH.map(|side| {
            let seats = game.teams().seats(side);
            seats.map(|seat| state[seat].hp.points()).sum::<f64>()
                / seats.map(|seat| game.teams()[seat].max_hp.points()).sum::<f64>()
        });
        left - right
    };
    Some((0..TRIALS).map(trial).sum())
}
