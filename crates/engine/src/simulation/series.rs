//! Numbered battles of any game, played by its own rules.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use super::{Figures, Series, Tally};
use crate::{
    Bands, Battle, Log, Luck, Measured, Next, Outcome, PerSide, Policy, Seat, Seats, Silence,
    Stopped,
};

/// Battles shorter than this are not worth watching for a cycle.
const FIRST_SUSPICION: u32 = 32;

/// What a game adds to have each combatant's figures counted.
pub trait Scored: Measured {
    /// What scoring must remember from one event of a battle to a later one.
    type Memory: Default;

    fn score(event: Self::Event, memory: &mut Self::Memory, figures: &mut [Figures]);
}

/// What is counted besides wins and lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    HealthLeft,
    Figures,
}

/// Battle number `n` is the one that [`Luck::new`]`(seed, n)` gives.
pub struct Battles<'g, G, P> {
    pub game: &'g G,
    pub policies: PerSide<P>,
    pub seed: u64,
    pub extra: Extra,
}

impl<G: Scored + Sync, P: Policy<G> + Sync> Series for Battles<'_, G, P> {
    fn block(&self) -> u64 {
        if self.policies.left.searches() || self.policies.right.searches() { 1 } else { 512 }
    }

    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
        let (game, bands, mut tally) = (self.game, Bands::of(self.game), Tally::default());
        if self.extra == Extra::Figures {
            tally.figures = vec![Figures::default(); game.full_health().members().len()];
        }
        for number in numbers {
            let mut luck = Luck::new(self.seed, number);
            let played = if self.extra == Extra::Figures {
                self.play_scored(&mut luck, &mut tally.figures, stop)
            } else {
                self.play_unwatched(&mut luck, stop)
            };
            let Ok((battle, outcome, rounds)) = played else { break };
            tally.wins[outcome] += 1;
            tally.lengths.add(rounds as usize, 1);
            if let (Outcome::Win(side), Extra::HealthLeft) = (outcome, self.extra) {
                let health = game.health(battle.state(), bands[side].seats);
                tally.health_left[side].add(bands[side].band(health), 1);
            }
        }
        tally
    }
}

/// A finished battle, with its outcome and its length in rounds.
type Played<S> = Result<(Battle<S>, Outcome, u32), Stopped>;

impl<G: Scored, P: Policy<G>> Battles<'_, G, P> {
    fn play_scored(
        &self,
        luck: &mut Luck,
        figures: &mut [Figures],
        stop: &AtomicBool,
    ) -> Played<G::State> {
        let (game, mut scorer) = (self.game, Scorer::<G> { memory: G::Memory::default(), figures });
        let mut battle = Battle::start(game, &mut luck.dice, &mut scorer);
        let ending = loop {
            if let Next::End(ending) = battle.next() {
                break ending;
            }
            battle.step(game, &self.policies, luck, &mut scorer, stop)?;
        };
        let rounds = battle.round();
        for (seat, own) in figures.iter_mut().enumerate() {
            own.survivals +=
                u128::from(game.health(battle.state(), Seats::only(Seat::new(seat))) > 0);
        }
        Ok((battle, ending.outcome(), rounds))
    }

    /// A position that comes back with no luck drawn meanwhile will come back for ever, so the
    /// draw is called there. The position to compare with is renewed as the battle doubles in length.
    #[inline]
    fn play_unwatched(&self, luck: &mut Luck, stop: &AtomicBool) -> Played<G::State> {
        let game = self.game;
        let mut battle = Battle::start(game, &mut luck.dice, &mut Silence);
        let (mut mark, mut renewal) = (None, FIRST_SUSPICION);
        loop {
            let round = battle.round();
            if let Next::End(ending) = battle.next() {
                return Ok((battle, ending.outcome(), round));
            }
            if round >= renewal {
                (mark, renewal) =
                    (Some(Box::new((luck.clone(), battle.state().clone()))), 2 * round);
            } else if mark
                .as_deref()
                .is_some_and(|(then, state)| then == luck && state == battle.state())
            {
                return Ok((battle, Outcome::Draw, game.round_limit()));
            }
            battle.step(game, &self.policies, luck, &mut Silence, stop)?;
        }
    }
}

struct Scorer<'f, G: Scored> {
    memory: G::Memory,
    figures: &'f mut [Figures],
}

impl<G: Scored> Log<G::Event> for Scorer<'_, G> {
    #[inline]
    fn record(&mut self, event: G::Event) {
        G::score(event, &mut self.memory, self.figures);
    }
}
