//! What a player does between two battles, and what a battle's end does to the run.

use joute_engine::{Outcome, Seat, Side};

use super::{CARE, CARE_PRICE, CONSOLATION, Difficulty, Gauntlet, Hero, Phase, Site};
use crate::State;

/// What a rest spent in training adds to everyone's pv and atk, in %.
pub const TRAINING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To one of the [roads](Gauntlet::roads).
    Go(usize),
    /// A card of the offer, for this hero or the one whom it suits; or a recruit, who takes this
    /// hero's place or else joins the reserve.
    Take {
        card: usize,
        hero: Option<usize>,
    },
    /// Sleeps at a rest, or pays for a trader's care.
    Heal,
    Train,
    /// Takes nothing more from a reward, a trader or a recruit's place.
    Leave,
    Equip {
        possession: usize,
        wearer: Option<usize>,
    },
    Swap {
        hero: usize,
        reserve: usize,
    },
}

impl Gauntlet {
    /// None, and nothing changes, if that can't be done now.
    pub fn advance(&mut self, step: Step) -> Option<()> {
        match (step, self.phase()) {
            (_, Phase::Won | Phase::Lost) => return None,
            (Step::Go(place), Phase::Camp) => return self.enter(place),
            (Step::Equip { possession, wearer }, _) => return self.equip(possession, wearer),
            (Step::Swap { hero, reserve }, _) => {
                std::mem::swap(self.heroes.get_mut(hero)?, self.reserve.get_mut(reserve)?);
                return Some(());
            }
            (Step::Take { card, hero }, Phase::Trader) => return self.take(card, hero),
            (Step::Heal, Phase::Trader) if self.is_hurt() => {
                self.gold = self.gold.checked_sub(CARE_PRICE)?;
                self.heal(CARE);
                return Some(());
            }
            (Step::Take { card, hero }, Phase::Reward) => self.take(card, hero)?,
            (Step::Take { card, hero }, Phase::Recruit) => self.recruit(card, hero)?,
            (Step::Heal, Phase::Rest) => self.heal(100),
            (Step::Train, Phase::Rest) => self.training += TRAINING,
            (Step::Leave, Phase::Reward) => self.earn(CONSOLATION),
            (Step::Leave, Phase::Trader | Phase::Recruit) => {}
            _ => return None,
        }
        self.is_pending = false;
        self.offer.clear();
        Some(())
    }

    /// What a player gets by only pressing Enter.
    pub fn usual_step(&self) -> Option<Step> {
        match self.phase() {
            Phase::Camp => self.roads().first().copied().map(Step::Go),
            Phase::Reward | Phase::Recruit => Some(Step::Take { card: 0, hero: None }),
            Phase::Rest => Some(Step::Heal),
            Phase::Trader => Some(Step::Leave),
            Phase::Won | Phase::Lost => None,
        }
    }

    fn enter(&mut self, place: usize) -> Option<()> {
        self.roads().contains(&place).then_some(())?;
        if !std::mem::replace(&mut self.is_pending, true) {
            self.path.push(place);
        }
        if self.phase() == Phase::Trader {
            self.make_offer(Site::Trader);
        }
        Some(())
    }

    fn recruit(&mut self, card: usize, hero: Option<usize>) -> Option<()> {
        let fighter = self.map.fighter(self.here()?.people.get(card)?, &self.rules);
        let mut newcomer = Hero { is_recruit: true, ..Hero::fresh(&fighter) };
        if let Some(hero) = hero {
            std::mem::swap(&mut newcomer, self.heroes.get_mut(hero)?);
        }
        self.reserve.push(newcomer);
        Some(())
    }

    fn earn(&mut self, gold: u32) {
        self.gold += self.difficulty.map_or(0, |_| gold);
    }

    /// Counts the pending battle, which ended in this state. Anything but a win costs a life, and
    /// the team, healed, faces the same foes again.
    pub fn conclude(&mut self, outcome: Outcome, state: &State) {
        let is_fighting = self.is_pending && self.phase() == Phase::Camp;
        let Some(site) = self.here().filter(|_| is_fighting).map(|place| place.site) else {
            return;
        };
        if outcome != Outcome::Win(Side::Left) {
            self.lives -= 1;
            return self.heal(100);
        }
        self.is_pending = false;
        self.earn(site.gold());
        self.bear_wounds((0..self.heroes.len()).map(|seat| state[Seat::new(seat)].hp));
        let recovery = self.difficulty.filter(|_| site != Site::Boss).map(Difficulty::recovery);
        self.heal(recovery.unwrap_or(100));
        if self.phase() != Phase::Won {
            self.make_offer(site);
        }
    }
}
