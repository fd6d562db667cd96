//! The guided battle's lessons. Each follows from how the battle stands, so none is lost by a
//! player who strays, takes a move back or comes back later.

use joute_engine::{Game, Next, Seat};
use joute_fighters::{Contact, Event, GUIDE_ROSTERS, Matchup, Move, State};
use joute_playthrough::{History, Playable};

use super::{name_in, profile};
use crate::scene::Lesson;
use crate::{Lang, Stage, say};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Aura,
    Reaction,
    Cooldown,
    Intents,
    Ultimate,
    Finish,
}

/// The guided battle's roster, in this language.
pub fn roster(lang: Lang) -> &'static str {
    GUIDE_ROSTERS[usize::from(lang.is_french())]
}

fn contact(game: &Matchup, state: &State, chosen: Move) -> Option<Contact> {
    let element = game.skill(state.actor()?, chosen.action).element;
    Some(game.rules().contact(state[chosen.target?].aura, element))
}

/// What is to be learnt next, with a move that shows it.
fn topic(game: &Matchup, state: &State, learnt: &[Topic]) -> (Topic, Option<Move>) {
    let skill = |chosen: Move| game.skill(state.actor().unwrap_or_default(), chosen.action);
    let find = |test: &dyn Fn(Move) -> bool| game.moves(state).find(|&chosen| test(chosen));
    let reacts = find(&|own| matches!(contact(game, state, own), Some(Contact::Reacts(_))));
    let marks = find(&|own| matches!(contact(game, state, own), Some(Contact::SetsAura(_))));
    let strong = find(&|own| skill(own).cooldown > 1 && !skill(own).is_ultimate);
    let ultimate = find(&|own| skill(own).is_ultimate);
    let is_new = |topic| !learnt.contains(&topic);
    match () {
        () if is_new(Topic::Reaction) && reacts.is_some() => (Topic::Reaction, reacts),
        () if is_new(Topic::Reaction) && marks.is_some() => (Topic::Aura, marks),
        () if is_new(Topic::Cooldown) && strong.is_some() => (Topic::Cooldown, strong),
        () if is_new(Topic::Intents) => (Topic::Intents, None),
        () if is_new(Topic::Ultimate) && ultimate.is_some() => (Topic::Ultimate, ultimate),
        () if is_new(Topic::Ultimate) => (Topic::Intents, None),
        () => (Topic::Finish, None),
    }
}

/// A reaction and an ultimate are learnt by doing, and the rest by being told once.
fn learnt(history: &History<Matchup>) -> Vec<Topic> {
    let mut learnt = Vec::new();
    for position in 0..history.moves_played() {
        let battle = history.battle_at(position);
        if !matches!(battle.next(), Next::Turn(side) if history.players()[side].is_none()) {
            continue;
        }
        let (told, _) = topic(history.game(), battle.state(), &learnt);
        learnt.extend(matches!(told, Topic::Cooldown | Topic::Intents).then_some(told));
        let events = history.entries(position + 1..position + 2).iter();
        learnt.extend(events.filter_map(|entry| match entry.event {
            Event::Hit { reaction: Some(_), .. } => Some(Topic::Reaction),
            Event::Moved { is_ultimate: true, .. } => Some(Topic::Ultimate),
            _ => None,
        }));
    }
    learnt
}

/// For the last position, which must be a person's turn.
pub(crate) fn lesson(lang: Lang, history: &History<Matchup>) -> Option<Lesson> {
    let (game, state) = (history.game(), history.battle().state());
    let (stage, actor, rules) = (Stage::new(lang, game), state.actor()?, game.rules());
    let (topic, chosen) = topic(game, state, &learnt(history));
    let skill = chosen.map(|own| profile::action_name(lang, game, actor, own.action));
    let (skill, seat) = (skill.unwrap_or_default(), chosen.and_then(|own| own.target));
    let target = seat.map_or("", |seat: Seat| stage.label(seat));
    let element = |id| name_in(lang, &rules.element(id).names);
    let (title, text) = match topic {
        Topic::Aura => {
            let element = element(game.skill(actor, chosen?.action).element?);
            let text = say!(lang, "lesson-aura", skill = skill, target = target, element = element);
            (say!(lang, "lesson-aura-title"), text)
        }
        Topic::Reaction => {
            let reaction = rules.reaction(contact(game, state, chosen?)?.reaction()?);
            let text = say!(
                lang,
                "lesson-reaction",
                skill = skill,
                target = target,
                element = element(state[seat?].aura?),
                reaction = name_in(lang, &reaction.names)
            );
            (say!(lang, "lesson-reaction-title"), text)
        }
        Topic::Cooldown => {
            let turns = game.skill(actor, chosen?.action).cooldown - 1;
            let text = say!(lang, "lesson-cooldown", skill = skill, turns = turns);
            (say!(lang, "lesson-cooldown-title"), text)
        }
        Topic::Intents => (say!(lang, "lesson-intents-title"), say!(lang, "lesson-intents")),
        Topic::Ultimate => {
            let text = say!(lang, "lesson-ultimate", skill = skill, actor = stage.label(actor));
            (say!(lang, "lesson-ultimate-title"), text)
        }
        Topic::Finish => (say!(lang, "lesson-finish-title"), say!(lang, "lesson-finish")),
    };
    let place = chosen.and_then(|chosen| game.moves(state).position(|legal| legal == chosen));
    Some(Lesson {
        number: topic as usize + 1,
        count: Topic::Finish as usize + 1,
        title,
        text,
        place,
    })
}
