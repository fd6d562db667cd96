//! What odds and simulations count in a fight.

use joute_engine::{
    Battles, Budget, Contested, Control, Extra, Figures, Level, MAX_TEAM, Measured, Odds,
    OverBudget, PerOutcome, PerSide, Plan, Scored, Seats, Series, Side, Stopped, Tally, Teams,
    simulate, solve, solve_watching,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Event, Fight, State};
use crate::Wound;

const LEFT_TO_THEMSELVES: PerSide<Level> = PerSide { left: Level::Normal, right: Level::Normal };

/// One character's chances of ending the fight out of it, and dead, which is one way to be out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Fate {
    pub out: f64,
    pub dead: f64,
}

impl Fate {
    /// For each seat, from battles played with [`Extra::Figures`].
    pub fn seen(tally: &Tally) -> Vec<Self> {
        let fate = |figures: &Figures| Self {
            out: tally.share(tally.battles() - figures.survivals as u64),
            dead: tally.share(figures.deaths as u64),
        };
        tally.figures.iter().map(fate).collect()
    }
}

impl Fight {
    /// So many fights, or as many as bring each chance within a quarter of a point.
    pub fn plan(battles: Option<u64>) -> Plan {
        match battles {
            Some(count) => Plan::of(0..count),
            None => Plan { precision: Some(0.0025), ..Plan::estimate() },
        }
    }

    /// With each seat's fate, when all are left to themselves.
    pub fn exact_odds(&self, budget: Budget) -> Result<(Odds, Vec<Fate>), OverBudget> {
        if !self.initiative.is_listed() && self.opening.is_none() {
            return Err(OverBudget);
        }
        let mut fates = vec![Fate::default(); self.teams.members().len()];
        let odds = solve_watching(self, &LEFT_TO_THEMSELVES, budget, |state, chance| {
            for (seat, fate) in self.teams.everyone().zip(&mut fates) {
                fate.out += if state.wound(seat).is_out() { chance } else { 0.0 };
                fate.dead += if state.wound(seat) == Wound::Dead { chance } else { 0.0 };
            }
        })?;
        Ok((odds, fates))
    }
}

/// The odds with so many copies of the right side's last member.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Reinforced {
    pub count: usize,
    #[serde(flatten)]
    pub chances: PerOutcome<f64>,
}

impl Reinforced {
    pub const BATTLES: u64 = 20_000;

    /// The one nearest to an even fight.
    pub fn most_even(tried: &[Self]) -> Option<&Self> {
        let gap = |one: &Self| (one.chances.left - one.chances.right).abs();
        tried.iter().min_by(|one, other| gap(one).total_cmp(&gap(other)))
    }
}

/// Tries one copy, two, and so on, until the right side is full or nearly sure to win.
pub fn reinforce(
    fight: &Fight,
    seed: u64,
    control: &mut Control,
) -> Result<Vec<Reinforced>, Stopped> {
    const HOPELESS: f64 = 0.95;
    let team = |side| fight.teams.seats(side).map(|seat| fight.teams[seat].clone()).collect();
    let (left, mut right): (Vec<_>, Vec<_>) = (team(Side::Left), team(Side::Right));
    let mut tried: Vec<Reinforced> = Vec::new();
    let share = 1.0 / (MAX_TEAM + 1 - right.len()) as f64;
    while right.len() <= MAX_TEAM && tried.last().is_none_or(|last| last.chances.right < HOPELESS) {
        let game = &Fight::new(Teams::new(left.clone(), right.clone()).expect("both sides fit"));
        let series = game.battles(LEFT_TO_THEMSELVES, seed, Extra::Nothing);
        let tally = control.part(share, |control| {
            let tally = simulate(&*series, &Plan::of(0..Reinforced::BATTLES), control);
            control.report(1.0).map(|()| tally)
        })?;
        let chances = PerOutcome::from_fn(|outcome| tally.share(tally.wins[outcome]));
        tried.push(Reinforced { count: tried.len() + 1, chances });
        right.extend(right.last().cloned());
    }
    Ok(tried)
}

/// Health is the number of wounds that a character can still take.
impl Measured for Fight {
    const UNITS_PER_POINT: u64 = 1;

    fn full_health(&self) -> Teams<u64> {
        self.teams.map(|_, _| health(Wound::None))
    }

    fn health(&self, state: &State, seats: Seats) -> u64 {
        seats.map(|seat| health(state.wound(seat))).sum()
    }
}

fn health(wound: Wound) -> u64 {
    (Wound::Incapacitated as u64).saturating_sub(wound.max(Wound::Stunned) as u64)
}

impl Scored for Fight {
    type Memory = ();

    #[inline]
    fn score(event: Event, (): &mut (), figures: &mut [Figures]) {
        if let Event::Attacked { target, wound: Wound::Dead, .. } = event {
            figures[target.index()].deaths += 1;
        }
    }
}

impl Contested for Fight {
    fn odds(&self, levels: PerSide<Level>, budget: Budget) -> Result<Odds, OverBudget> {
        solve(self, &levels, budget)
    }

    fn battles(&self, policies: PerSide<Level>, seed: u64, extra: Extra) -> Box<dyn Series + '_> {
        Box::new(Battles { game: self, policies, seed, extra })
    }
}
