//! Fighters as they are drawn, with what each move would do.

use std::borrow::Cow;

use joute_engine::{Game, Level, Seat, Side};
use joute_fighters::{Action, Event, Matchup, Move, Rules, State};

use super::board::{reserves, unusable};
use super::statuses::{Lasting, Reader, definitions};
use super::{cards, cues, effects, name_in, named, outlook, profile};
use crate::cue::Cue;
use crate::intent::Intent;
use crate::look::Look;
use crate::portrait::{Legend, Portrait, WordedReaction};
use crate::scene::{Aim, Aura, Choice, Depicted, Gauge, Menu, Tile};
use crate::{Lang, Stage, say};

impl Depicted for Matchup {
    fn spoken(&self, lang: Lang) -> Cow<'_, Self> {
        if lang.translates_names() { Cow::Owned(self.in_english()) } else { Cow::Borrowed(self) }
    }

    fn tile(&self, stage: &Stage, state: &State, seat: Seat) -> Tile {
        let (fighter, condition) = (&self.teams()[seat], state[seat]);
        let aura = condition.aura.map(|aura| &self.rules().element(aura).names);
        Tile {
            name: stage.label(seat).to_owned(),
            look: Look::of_fighter(fighter, self.rules()),
            side: self.teams().side_of(seat),
            hp: condition.hp.points(),
            max_hp: fighter.max_hp.points(),
            shield: condition.shield.points(),
            aura: aura.map(|names| Aura {
                element: names.id.clone(),
                name: name_in(stage.lang, names).to_owned(),
            }),
            ultimate: fighter.ultimate().map(|at| Gauge {
                points: condition.points,
                cost: fighter.skills[at].points,
                ceiling: self.points_ceiling(seat),
            }),
            cooldowns: condition.cooldowns[..fighter.skills.len()].into(),
            resources: reserves(self, stage.lang, state, seat),
            badges: Lasting::all(self, stage.lang, state, seat)
                .into_iter()
                .map(|own| own.badge(stage.lang))
                .collect(),
        }
    }

    fn queue(&self, state: &State) -> Vec<Seat> {
        state.still_to_play().collect()
    }

    fn menu(&self, stage: &Stage, state: &State) -> Menu {
        let (lang, actor) = (stage.lang, state.actor().unwrap_or_default());
        let option = |action| {
            let aim = |(number, legal): (usize, Move)| Aim {
                number,
                target: legal.target.map(Seat::index),
                previews: outlook::previews(self, lang, state, legal),
            };
            let own = (action, self.skill(actor, action));
            let skill = profile::skill(lang, &self.teams()[actor], own, self.rules());
            Choice {
                name: skill.name.clone(),
                details: skill.details.clone(),
                seat: actor.index(),
                skill: Some(skill),
                wait: match action {
                    Action::Strike => 0,
                    Action::Skill(at) => state[actor].cooldowns[usize::from(at)],
                },
                refusal: self
                    .usable(state, actor, action)
                    .err()
                    .map(|reason| unusable(lang, reason, self.rules())),
                aims: self
                    .moves(state)
                    .enumerate()
                    .filter(|(_, legal)| legal.action == action)
                    .map(aim)
                    .collect(),
            }
        };
        // The skills keep the numbers that they have in the roster.
        let actions =
            self.actions(actor).skip(1).chain(self.rules().basic_strike().map(|_| Action::Strike));
        Menu {
            question: say!(lang, "ask-action", actor = stage.label(actor)),
            options: actions.map(option).collect(),
        }
    }

    fn deed(&self, stage: &Stage, state: &State, chosen: Move) -> String {
        let (lang, actor) = (stage.lang, state.actor().unwrap_or_default());
        let (skill, actor) =
            (profile::action_name(lang, self, actor, chosen.action), stage.label(actor));
        match chosen.target {
            Some(target) => {
                say!(lang, "deed-on", actor = actor, skill = skill, target = stage.label(target))
            }
            None => say!(lang, "deed", actor = actor, skill = skill),
        }
    }

    fn intents(&self, stage: &Stage, state: &State, player: (Side, Level)) -> Vec<Intent> {
        outlook::intents(self, stage, state, player)
    }

    fn plans(&self, stage: &Stage, state: &State, chosen: Move) -> Vec<String> {
        outlook::plans(self, stage, state, chosen)
    }

    fn cue(&self, lang: Lang, event: &Event) -> Option<Cue> {
        cues::cue(self, lang, *event)
    }

    fn portrait(&self, lang: Lang, seat: Seat) -> Portrait {
        cards::portrait(lang, &self.teams()[seat], self.rules())
    }

    fn legend(&self, lang: Lang) -> Legend {
        let (rules, fighters) = (self.rules(), self.teams().members());
        let reactions = if self.is_classic() || !rules.reactions_of(fighters).is_empty() {
            reactions(lang, rules)
        } else {
            Vec::new()
        };
        let text = if reactions.is_empty() {
            say!(lang, "legend-own-rules")
        } else {
            say!(lang, "legend-fighters")
        };
        Legend { text, reactions, definitions: definitions(lang, fighters, rules, Reader::Player) }
    }
}

fn reactions(lang: Lang, rules: &Rules) -> Vec<WordedReaction> {
    let enabled = rules.reactions().iter().filter(|reaction| reaction.enabled);
    let worded = enabled.map(|reaction| {
        let element = |id| name_in(lang, &rules.element(id).names).to_owned();
        let other = reaction.pair.1.map_or_else(|| say!(lang, "any-aura"), element);
        let pair = [reaction.pair.0].into_iter().chain(reaction.pair.1);
        WordedReaction {
            elements: format!("{} + {other}", element(reaction.pair.0)),
            name: name_in(lang, &reaction.names).to_owned(),
            multiplier: format!("× {}", lang.decimal(reaction.multiplier)),
            effects: effects::of_reaction(lang, reaction, true, rules).join(", "),
            id: reaction.names.id.clone(),
            pair: pair.map(|id| named(lang, &rules.element(id).names)).collect(),
            meaning: effects::reaction(lang, reaction, true, rules),
        }
    });
    worded.collect()
}
