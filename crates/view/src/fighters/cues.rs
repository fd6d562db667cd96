//! A battle's events, as cues.

use joute_engine::Seat;
use joute_fighters::{Event, Kind, Matchup, Rules, Skill};

use super::{name_in, named, profile, stat_change};
use crate::cue::Cue;
use crate::scene::Mood;
use crate::{Lang, say};

/// A hit goes by its element, and any other skill by its kind.
pub(super) fn icon(skill: &Skill, rules: &Rules) -> String {
    match (skill.kind, skill.element) {
        (Kind::Hit, Some(element)) => &rules.element(element).names.id,
        (Kind::Hit, None) => "hit",
        (Kind::Heal, _) => "heal",
        (Kind::Shield, _) => "shield",
        (Kind::Boost, _) => "boost",
    }
    .to_owned()
}

/// What only ends, or only changes a count, has none.
pub(super) fn cue(game: &Matchup, lang: Lang, event: Event) -> Option<Cue> {
    let rules = game.rules();
    let mark = |target: Seat, icon: &str, text: String, mood| Cue::Mark {
        target: target.index(),
        icon: icon.to_owned(),
        text,
        mood,
    };
    let id = |status| &rules.status(status).names.id;
    let name = |status| name_in(lang, &rules.status(status).names).to_owned();
    let health = |target: Seat, change, hp: joute_fighters::Hp, icon: &str| Cue::Health {
        target: target.index(),
        change,
        hp: hp.points(),
        icon: icon.to_owned(),
    };
    Some(match event {
        Event::Moved { actor, chosen, is_ultimate, .. } => Cue::Move {
            actor: actor.index(),
            name: profile::action_name(lang, game, actor, chosen.action),
            icon: icon(game.skill(actor, chosen.action), rules),
            is_ultimate,
        },
        Event::Hit { actor, target, damage, absorbed, critical, reaction, hp } => Cue::Hit {
            actor: actor.index(),
            target: target.index(),
            amount: (damage + absorbed).points(),
            hp: hp.points(),
            is_critical: critical,
            reaction: reaction.map(|id| named(lang, &rules.reaction(id).names)),
        },
        Event::Missed { actor, target } => {
            Cue::Miss { actor: actor.index(), target: target.index(), text: say!(lang, "cue-miss") }
        }
        Event::Dodged { target } => mark(target, "dodge", say!(lang, "cue-dodge"), Mood::Good),
        Event::Healed { target, amount, hp, .. } => health(target, amount.points(), hp, "heal"),
        Event::Revived { target, hp, .. } => health(target, hp.points(), hp, "heal"),
        Event::Hurt { target, status, damage, hp, .. } => {
            health(target, -damage.points(), hp, id(status))
        }
        Event::AuraSet { target, element } => {
            let names = &rules.element(element).names;
            let text = say!(lang, "status-aura", element = name_in(lang, names));
            mark(target, &names.id, text, Mood::Neutral)
        }
        Event::Shielded { target, shield } => {
            let text = say!(lang, "skill-shield", power = shield.points().ceil().to_string());
            mark(target, "shield", text, Mood::Good)
        }
        Event::Modified { target, change } => {
            let mood = if change.percent > 0 { Mood::Good } else { Mood::Bad };
            let text = stat_change(lang, change.stat, change.percent, rules);
            mark(target, change.stat.id(rules), text, mood)
        }
        Event::StatusGiven { target, status, .. } => {
            let mood = if rules.status(status).is_harmful { Mood::Bad } else { Mood::Good };
            mark(target, id(status), name(status), mood)
        }
        Event::StatusResisted { target, status } => mark(
            target,
            "immune",
            say!(lang, "status-immune", status = name(status)),
            Mood::Neutral,
        ),
        Event::Triggered { actor, status } => mark(actor, id(status), name(status), Mood::Neutral),
        Event::TurnLost { target, status, .. } => {
            mark(target, id(status), say!(lang, "cue-turn-lost"), Mood::Bad)
        }
        Event::Passed { actor } => mark(actor, "wait", say!(lang, "cue-turn-lost"), Mood::Bad),
        Event::ExtraTurn { target } => {
            mark(target, "speed", say!(lang, "operation-extra-turn"), Mood::Good)
        }
        Event::KnockedOut { target } => Cue::KnockOut { target: target.index() },
        Event::Started { .. }
        | Event::ResourceChanged { .. }
        | Event::ModifierEnded { .. }
        | Event::StatusEnded { .. } => return None,
    })
}
