//! The steps that one turn comes to, as the rules play it.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use joute_engine::{Battle, Generator, Opponents, Seat, Seats};

use super::tree::{Amount, Key, Outcome, Step};
use crate::{Action, Blow, Event, Matchup, State};

pub(super) struct Notes<'g> {
    game: &'g Matchup,
    /// The state in which the move was chosen, but for burns set since.
    before: State,
    /// Who was found the weakest of its side in this round, and must still be. That spares a pick.
    weakest: Seats,
    events: Vec<Event>,
    pub(super) steps: Vec<(Step, Outcome)>,
}

impl<'g> Notes<'g> {
    /// From the first decision of a round.
    pub(super) fn new(game: &'g Matchup, state: &State) -> Self {
        Self {
            game,
            before: state.clone(),
            weakest: Seats::default(),
            events: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Of all that the next turn's steps depend on.
    pub(super) fn key(&self, state: &State) -> Key {
        let mut hasher = FixedState::default().build_hasher();
        state.hash_all_but_health(&mut hasher);
        self.weakest.hash(&mut hasher);
        hasher.finish()
    }

    /// Plays one move. None if an amount is too large to note.
    pub(super) fn take(&mut self, battle: &mut Battle<State>, dice: &mut Generator) -> Option<()> {
        let (game, state, round) = (self.game, battle.state(), battle.round());
        self.before.clone_from(state);
        self.steps.clear();
        self.events.clear();
        let (candidates, chosen) = (game.normal_candidates(state), game.normal_move(state));
        if !candidates.is_settled(self.weakest) {
            let picked = candidates.pick(game, state.conditions());
            self.steps.push((Step::Pick(candidates), Outcome::picked(picked)));
            if candidates.proves_weakest(picked) {
                self.weakest = self.weakest.chain([picked]).collect();
            }
        }
        battle.play(game, chosen, dice, &mut self.events);
        let stays_weakest = |&seat: &Seat| {
            battle.round() == round
                && !self.events.iter().any(|event| may_unseat(game, event, seat))
        };
        self.weakest = self.weakest.filter(stays_weakest).collect();
        self.take_events(chosen.action)
    }

    /// Events tell what was really lost or gained; a step needs what was on offer.
    fn take_events(&mut self, action: Action) -> Option<()> {
        let Self { game, before, .. } = self;
        let actor = before.actor()?;
        let hit = |before: &State, target| {
            let (card, (plain, _)) = (game.card(actor), game.blow(before, actor, action, target));
            let critical = Blow { critical: Some(card.critical), ..plain };
            let damage = [Amount::of(plain.damage())?, Amount::of(critical.damage())?];
            Some(Step::Hit {
                target,
                dodge: game.dodge(before, target),
                crit_rate: card.crit_rate,
                damage,
            })
        };
        let support = |before: &State| Amount::of(game.support(before, actor, action));
        for &event in &self.events {
            self.steps.push(match event {
                Event::Dodged { target } => (hit(before, target)?, Outcome::DODGED),
                Event::Hit { target, hp, .. } => (hit(before, target)?, Outcome::left_with(hp)),
                Event::Burned { target, hp, .. } => {
                    (Step::Burn(target, Amount::of(before[target].burn)?), Outcome::left_with(hp))
                }
                Event::Healed { target, .. } => {
                    (Step::Heal(target, support(before)?), Outcome::default())
                }
                Event::Shielded { target, .. } => {
                    (Step::Shield(target, support(before)?), Outcome::default())
                }
                Event::BurnSet { target, damage, .. } => {
                    before[target].burn = damage;
                    continue;
                }
                // Listed, so that a new event can't be forgotten here.
                Event::Started { .. }
                | Event::Moved { .. }
                | Event::AuraSet { .. }
                | Event::Frozen { .. }
                | Event::FreezeResisted { .. }
                | Event::TurnLost { .. }
                | Event::Modified { .. }
                | Event::ModifierEnded { .. }
                | Event::KnockedOut { .. } => continue,
            });
        }
        Some(())
    }
}

fn may_unseat(game: &Matchup, event: &Event, weakest: Seat) -> bool {
    match *event {
        Event::Hit { target, .. } | Event::Burned { target, .. } => {
            target != weakest && game.card(weakest).allies.contains(target)
        }
        Event::Healed { target, .. } | Event::KnockedOut { target } => target == weakest,
        _ => false,
    }
}
