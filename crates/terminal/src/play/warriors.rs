//! A side's turn in the warriors' game: an attacker, then a target.

use joute_engine::Game;
use joute_view::say;
use joute_warriors::{Matchup, Move, State};

use super::{Decision, Playable, Prompt};
use crate::{Choice, Stop};

impl Playable for Matchup {
    fn ask_move(
        &self,
        prompt: &Prompt,
        state: &State,
        suggested: Move,
    ) -> Result<Decision<Move>, Stop> {
        let (lang, stage) = (prompt.console.lang, prompt.stage);
        let mut attackers: Vec<_> = self.moves(state).map(|legal| legal.attacker).collect();
        attackers.dedup();
        let question =
            say!(lang, "ask-attacker", side = stage.side(self.teams().side_of(suggested.attacker)));
        loop {
            let choices =
                attackers.iter().map(|&seat| Choice::new(Decision::Play(seat), stage.label(seat)));
            let attacker = match prompt.open(&question, choices.collect(), suggested.attacker)? {
                Decision::Play(attacker) => attacker,
                Decision::HandOver => return Ok(Decision::HandOver),
                Decision::Quit => return Ok(Decision::Quit),
            };
            let legal = self.moves(state).filter(|legal| legal.attacker == attacker);
            let targets: Vec<_> = legal
                .map(|legal| (legal.target, format!("{} ptsVie", state.hp(legal.target))))
                .collect();
            if let Some(target) = prompt.target(&targets, Some(suggested.target))? {
                return Ok(Decision::Play(Move { attacker, target }));
            }
        }
    }
}
