//! A fighter's turn: a skill, then a target.

use joute_engine::{Game, Seat};
use joute_fighters::{Action, Matchup, Move, State};
use joute_view::{fighters, say};

use super::{Decision, Playable, Prompt};
use crate::{Choice, Stop};

impl Playable for Matchup {
    fn ask_move(
        &self,
        prompt: &Prompt,
        state: &State,
        suggested: Move,
    ) -> Result<Decision<Move>, Stop> {
        let Some(actor) = state.actor() else { return Ok(Decision::Quit) };
        let lang = prompt.console.lang;
        // The skills keep the numbers that they have in the roster.
        let mut actions = Action::ALL;
        actions.rotate_left(1);
        let choices = || {
            let items =
                actions.into_iter().zip(fighters::action_menu(self, lang, state, actor, &actions));
            items.map(|(action, (name, line))| {
                let refusal = self.usable(state, actor, action).err();
                let refusal = refusal.map(|reason| {
                    say!(lang, "labelled", label = &name, text = fighters::unusable(lang, reason))
                });
                Choice::new(Decision::Play(action), name).shown_as(line).refused(refusal)
            })
        };
        let question = say!(lang, "ask-action", actor = prompt.stage.label(actor));
        loop {
            let action = match prompt.open(&question, choices().collect(), suggested.action)? {
                Decision::Play(action) => action,
                Decision::HandOver => return Ok(Decision::HandOver),
                Decision::Quit => return Ok(Decision::Quit),
            };
            let legal = self.moves(state).filter(|legal| legal.action == action);
            let describe = |seat: Seat| {
                (seat, fighters::target_details(self, lang, state, actor, action, seat))
            };
            let targets: Vec<_> = legal.filter_map(|legal| legal.target).map(describe).collect();
            if targets.is_empty() {
                return Ok(Decision::Play(Move { action, target: None }));
            }
            if let target @ Some(_) = prompt.target(&targets, suggested.target)? {
                return Ok(Decision::Play(Move { action, target }));
            }
        }
    }
}
