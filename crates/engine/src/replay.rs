//! A battle kept as its moves, whose events are played again each time that they are wanted.

use crate::{Battle, Control, Entry, Game, Luck, PerSide, Policy, Silence, Stopped, Transcript};

/// A stalemate has millions of events, which take far more room than the moves that caused them.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    luck: Luck,
    moves: Vec<G::Move>,
    end: Battle<G::State>,
}

impl<G: Game> Replay<G> {
    /// Lets two policies play a whole battle.
    pub fn play(
        game: &G,
        policies: &PerSide<impl Policy<G>>,
        start: Luck,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let (mut luck, mut moves) = (start.clone(), Vec::new());
        let mut battle = Battle::start(game, &mut luck.dice, &mut Silence);
        while let Some(chosen) =
            battle.step(game, policies, &mut luck, &mut Silence, control.stop_flag())?
        {
            moves.push(chosen);
        }
        Ok(Self { luck: start, moves, end: battle })
    }

    pub fn end(&self) -> &Battle<G::State> {
        &self.end
    }

    pub fn entries<'a>(&'a self, game: &'a G) -> impl Iterator<Item = Entry<G::Event>> + 'a {
        let (mut dice, mut log) = (self.luck.dice.clone(), Transcript::default());
        let mut battle = Battle::start(game, &mut dice, &mut log);
        log.take().into_iter().chain(self.moves.iter().flat_map(move |&chosen| {
            battle.play(game, chosen, &mut dice, &mut log);
            log.take()
        }))
    }
}
