//! The driver: it counts rounds and applies the round limit.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::control::NEVER;
use crate::{Chance, Game, Log, Luck, Outcome, PerSide, Policy, Side, Status, Stopped};

/// A battle under way, always at a decision or at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle<S> {
    state: S,
    round: u32,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Turn(Side),
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The game's own rules ended it.
    Decided(Outcome),
    RoundLimit,
    /// Nothing could have changed before the round limit, so the battle skipped to it.
    Deadlock,
    /// This side gave up.
    Conceded(Side),
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Decided(outcome) => outcome,
            Self::Conceded(side) => Outcome::Win(side.other()),
            Self::RoundLimit | Self::Deadlock => Outcome::Draw,
        }
    }

    /// How a battle ends instead of going on after `played` rounds, and its length if so.
    #[inline]
    pub(crate) fn between_rounds<G: Game>(
        game: &G,
        state: &G::State,
        played: u32,
    ) -> Option<(Self, u32)> {
        let limit = game.round_limit();
        if played >= limit {
            Some((Self::RoundLimit, limit))
        } else {
            game.is_deadlocked(state).then_some((Self::Deadlock, limit))
        }
    }
}

impl<S> Battle<S> {
    pub fn start<G: Game<State = S>>(
        game: &G,
        chance: &mut impl Chance,
        log: &mut impl Log<G::Event>,
    ) -> Self {
        let mut battle =
            Self { state: game.start(chance, log), round: 0, next: Next::Turn(Side::Left) };
        battle.reach_decision(game, chance, log);
        battle
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    /// The round under way, or the one in which the battle ended.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn next(&self) -> Next {
        self.next
    }

    /// The side to move gives up. At the end it does nothing.
    pub fn concede(&mut self) {
        if let Next::Turn(side) = self.next {
            self.next = Next::End(Ending::Conceded(side));
        }
    }

    /// Plays one of the game's legal moves.
    #[inline]
    pub fn play<G: Game<State = S>>(
        &mut self,
        game: &G,
        chosen: G::Move,
        chance: &mut impl Chance,
        log: &mut impl Log<G::Event>,
    ) {
        game.play(&mut self.state, chosen, chance, log);
        self.reach_decision(game, chance, log);
    }

    /// Lets two policies play what is left.
    #[inline]
    pub fn finish<G: Game<State = S>>(
        &mut self,
        game: &G,
        policies: &PerSide<impl Policy<G>>,
        luck: &mut Luck,
        log: &mut impl Log<G::Event>,
    ) -> Ending {
        loop {
            if let Next::End(ending) = self.next {
                return ending;
            }
            self.step(game, policies, luck, log, &NEVER).expect("nothing sets that flag");
        }
    }

    /// Lets the policy of the side to move play once, and gives its move. At the end it does nothing.
    #[inline]
    pub fn step<G: Game<State = S>>(
        &mut self,
        game: &G,
        policies: &PerSide<impl Policy<G>>,
        luck: &mut Luck,
        log: &mut impl Log<G::Event>,
        stop: &AtomicBool,
    ) -> Result<Option<G::Move>, Stopped> {
        let Next::Turn(side) = self.next else { return Ok(None) };
        let chosen = policies[side].choose_until(game, &self.state, &mut luck.choices, stop);
        if stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        self.play(game, chosen, &mut luck.dice, log);
        Ok(Some(chosen))
    }

    #[inline]
    fn reach_decision<G: Game<State = S>>(
        &mut self,
        game: &G,
        chance: &mut impl Chance,
        log: &mut impl Log<G::Event>,
    ) {
        self.next = loop {
            match game.status(&self.state) {
                Status::Turn(side) => break Next::Turn(side),
                Status::Over(outcome) => break Next::End(Ending::Decided(outcome)),
                Status::BetweenRounds => {}
            }
            if let Some((ending, length)) = Ending::between_rounds(game, &self.state, self.round) {
                self.round = length;
                break Next::End(ending);
            }
            self.round += 1;
            log.open_round(self.round);
            game.open_round(&mut self.state, chance, log);
        };
    }
}
