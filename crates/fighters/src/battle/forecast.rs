//! What a move would do, before it is played.

use std::ops::ControlFlow;

use joute_engine::{Branches, Chance, Generator, Percent, Seat, Seats, Silence};

use super::{Matchup, Move, Spread, State, Technique, Turn};
use crate::{Blow, Contact, Hp, Kind};

/// A knock-out's chance is exact up to this many ways for luck to fall, and a sample beyond.
const MOST_BRANCHES: u32 = 4_000;

/// What a move would do to one fighter, if it takes that one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forecast {
    Hit {
        /// These are the first hit's, before the shield and whatever the PV left.
        damage: Hp,
        /// The least and the most, where variance makes them differ.
        range: Option<[Hp; 2]>,
        critical: Option<(Hp, Percent)>,
        hits: u8,
        /// This is the damage of all the hits, if they land and luck adds nothing. One may change the next.
        total: Hp,
        miss: Percent,
        dodge: Percent,
        contact: Contact,
        /// All of the move's hits and the triggers that they set off are counted.
        knock_out: f64,
    },
    Heal(Hp),
    Shield(Hp),
    Revival(Hp),
    Boost,
}

/// Only what is certain happens, and a variance falls in its middle.
struct NoLuck;

impl Chance for NoLuck {
    fn draw_percent(&mut self, _: Percent) -> bool {
        false
    }

    fn draw_successes(&mut self, _: u32, _: Percent) -> u32 {
        0
    }

    fn draw_pick(&mut self, options: usize) -> usize {
        options / 2
    }
}

impl Matchup {
    /// The actor's move on each fighter that it could land on.
    pub fn forecast(&self, state: &State, chosen: Move) -> Vec<(Seat, Forecast)> {
        let Some(actor) = state.actor() else { return Vec::new() };
        let technique = self.card(actor).technique(chosen.action);
        // A formula reads what is left once the skill is paid for.
        let paid = &mut state.clone();
        Turn::new(self, paid, &mut Branches::default(), &mut Silence).pay(actor, technique, chosen);
        let foresee = |target| match technique.kind {
            Kind::Hit => self.foresee_hit(paid, actor, technique, target),
            _ if state[target].is_out() => Forecast::Revival(self.revival(technique, target)),
            Kind::Heal => Forecast::Heal(self.healing(paid, actor, technique, target)),
            Kind::Shield => Forecast::Shield(self.shielding(paid, actor, technique, target)),
            Kind::Boost => Forecast::Boost,
        };
        self.landing(state, actor, chosen).map(|target| (target, foresee(target))).collect()
    }

    /// How things would stand, without luck, if this fighter's turn came now. None if it would not
    /// get to move.
    pub fn supposing_turn_of(&self, state: &State, seat: Seat) -> Option<State> {
        let mut supposed = state.clone();
        supposed.order = state.order.led_by(seat);
        let moves = Turn::new(self, &mut supposed, &mut NoLuck, &mut Silence).open(seat);
        moves.then_some(supposed)
    }

    /// Whether the actor's move takes only one of its forecast's fighters, by lot.
    pub fn is_by_lot(&self, actor: Seat, chosen: Move) -> bool {
        self.card(actor).technique(chosen.action).spread == Spread::Random
    }

    fn foresee_hit(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> Forecast {
        let (card, facing) = (self.card(actor), self.facing(state, actor, target));
        let (blow, contact) = facing.blow(technique);
        let critical = Blow { critical: Some(card.critical), ..blow }.damage();
        Forecast::Hit {
            damage: blow.damage(),
            range: Some(blow.range(self.rules.variance)).filter(|[least, most]| least < most),
            critical: (card.crit_rate > Percent::NEVER).then_some((critical, card.crit_rate)),
            hits: technique.hits,
            total: self.total(state, actor, technique, target),
            miss: facing.accuracy(technique).complement(),
            dodge: facing.dodge,
            contact,
            knock_out: self.knock_out_chance(state, actor, technique, target),
        }
    }

    fn total(&self, state: &State, actor: Seat, technique: &Technique, target: Seat) -> Hp {
        let (after, mut total, mut last) = (&mut state.clone(), Hp::ZERO, Hp::ZERO);
        for _ in 0..technique.hits {
            // A hit that nobody is left to take, or to deal, counts as the one before.
            if !after[target].is_out() && !after[actor].is_out() {
                let (blow, contact) = self.facing(after, actor, target).blow(technique);
                last = blow.damage();
                Turn::new(self, after, &mut NoLuck, &mut Silence).land(
                    actor,
                    technique,
                    target,
                    (last, false),
                    contact,
                );
            }
            total = Hp::from_hundredths(total.hundredths().saturating_add(last.hundredths()));
        }
        total
    }

    fn knock_out_chance(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> f64 {
        let (mut chance, mut branches) = (0.0, 0);
        let run = |luck: &mut Branches| self.fells(state, actor, technique, target, luck);
        let walk = Branches::default().try_explore(run, |fells, weight| {
            (chance, branches) = (chance + if fells { weight } else { 0.0 }, branches + 1);
            if branches < MOST_BRANCHES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        if walk.is_continue() {
            return chance.min(1.0);
        }
        let luck = &mut Generator::new(0);
        let felled =
            (0..MOST_BRANCHES).filter(|_| self.fells(state, actor, technique, target, luck));
        felled.count() as f64 / f64::from(MOST_BRANCHES)
    }

    fn fells(
        &self,
        state: &State,
        actor: Seat,
        offered: &Technique,
        target: Seat,
        luck: &mut impl Chance,
    ) -> bool {
        let (after, log) = (&mut state.clone(), &mut Silence);
        let mut turn = Turn::new(self, after, luck, log);
        let technique = turn.roll_terms(actor, offered.action);
        turn.perform(actor, &technique, Seats::only(target));
        after[target].is_out()
    }
}
