//! A battle with people at the keyboard, in plain prompts.

mod fighters;
mod setup;
mod warriors;

use joute_engine::{
    Battle, Game, Level, Luck, Next, Opponents, PerSide, Policy, Seat, Side, Transcript,
};
use joute_view::{Narrator, Stage, say};

pub use setup::{ask_opponent, ask_team};

use crate::{Choice, Console, Stop};

/// What a game adds to be played by people.
pub trait Playable: Narrator + Opponents {
    /// Enter follows `suggested`.
    fn ask_move(
        &self,
        prompt: &Prompt,
        state: &Self::State,
        suggested: Self::Move,
    ) -> Result<Decision<Self::Move>, Stop>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision<T> {
    Play(T),
    /// The `normal` opponent plays this side from here on.
    HandOver,
    Quit,
}

/// The questions that any game's turn is made of.
pub struct Prompt<'s> {
    console: Console,
    stage: &'s Stage,
}

impl Prompt<'_> {
    /// A turn's first question, which also offers the ways out.
    fn open<T: Copy + PartialEq>(
        &self,
        question: &str,
        mut choices: Vec<Choice<Decision<T>>>,
        suggested: T,
    ) -> Result<Decision<T>, Stop> {
        let lang = self.console.lang;
        // Not listed, to leave the screen's rows to what just happened.
        choices.push(Choice::new(Decision::HandOver, "auto").keyed("a").unlisted());
        choices.push(Choice::new(Decision::Quit, say!(lang, "quit")).keyed("q").unlisted());
        let question = say!(lang, "with-ways-out", question = question);
        loop {
            match self.console.choose(&question, &choices, Some(Decision::Play(suggested)))? {
                Some(Decision::Quit)
                    if !self.console.confirm(&say!(lang, "confirm-leave-battle"))? => {}
                Some(decision) => return Ok(decision),
                None => {}
            }
        }
    }

    /// Not asked when there is only one. None means "go back".
    fn target(
        &self,
        targets: &[(Seat, String)],
        suggested: Option<Seat>,
    ) -> Result<Option<Seat>, Stop> {
        if let [(only, _)] = targets {
            return Ok(Some(*only));
        }
        let choice = |(seat, details): &(Seat, String)| {
            let name = self.stage.label(*seat);
            Choice::new(*seat, name).shown_as(format!("{name} ({details})"))
        };
        let default = suggested.filter(|seat| targets.iter().any(|(target, _)| target == seat));
        let choices: Vec<_> = targets.iter().map(choice).collect();
        self.console.choose(
            &say!(self.console.lang, "ask-target"),
            &choices,
            default.or(targets.first().map(|first| first.0)),
        )
    }
}

/// A battle as it was left, and all that happened in it.
pub type Played<G> = (Battle<<G as Game>::State>, Transcript<<G as Game>::Event>);

/// Plays until the battle ends or a player quits. A side without a level is played by a person.
pub fn play<G: Playable>(
    console: Console,
    game: &G,
    mut players: PerSide<Option<Level>>,
    seed: u64,
) -> Result<Played<G>, Stop> {
    let stage = Stage::new(console.lang, game);
    let (mut luck, mut log) = (Luck::new(seed, 0), Transcript::default());
    let mut battle = Battle::start(game, &mut luck.dice, &mut log);
    let (mut told, mut told_round) = (0, 0);
    console.show(&stage.introduction(players, seed))?;
    console.inform(say!(console.lang, "play-help"))?;
    loop {
        if let PerSide { left: Some(left), right: Some(right) } = players {
            battle.finish(game, &PerSide { left, right }, &mut luck, &mut log);
        }
        console.show(&stage.narrate(game, &battle, &log.entries()[told..], &mut told_round))?;
        told = log.entries().len();
        let side: Side = match battle.next() {
            Next::Turn(side) => side,
            Next::End(ending) => {
                console.show(&stage.conclusion(game, &battle, ending))?;
                return Ok((battle, log));
            }
        };
        let state = battle.state();
        let decision = if let Some(level) = players[side] {
            Decision::Play(level.choose(game, state, &mut luck.whims))
        } else {
            if std::mem::replace(&mut told_round, battle.round()) != battle.round() {
                console.show(&stage.round_heading(told_round))?;
            }
            console.show(&stage.board(game, state))?;
            game.ask_move(&Prompt { console, stage: &stage }, state, game.normal_move(state))?
        };
        match decision {
            Decision::Play(chosen) => battle.play(game, chosen, &mut luck.dice, &mut log),
            Decision::HandOver => players[side] = Some(Level::Normal),
            Decision::Quit => {
                console.inform(say!(console.lang, "battle-left"))?;
                return Ok((battle, log));
            }
        }
    }
}
