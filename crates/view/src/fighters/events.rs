//! A battle's events, as sentences.

use joute_engine::Side;
use joute_fighters::{Action, Event, Hp, Matchup, Move, StatusId};

use super::{name_in, stat_change, statuses};
use crate::{Line, Stage, Tone, say};

/// What starts a turn stands at the margin; what follows from it is indented.
pub(super) fn tell(game: &Matchup, stage: &Stage, event: Event) -> Line {
    let (lang, rules) = (stage.lang, game.rules());
    let (who, pv) = (|seat| stage.label(seat), |amount: Hp| lang.decimal(amount));
    let consequence = |text: String| Line::from(text).indented(2);
    let named = |status| name_in(lang, &rules.status(status).names);
    match event {
        Event::Started { first: Side::Left } => Tone::Info.line(say!(lang, "first-left")),
        Event::Started { first: Side::Right } => Tone::Info.line(say!(lang, "first-right")),
        Event::Moved { actor, chosen: Move { action, .. }, is_ultimate, .. } => {
            let (skill, actor) = (&game.skill(actor, action).name, who(actor));
            match action {
                Action::Strike => say!(lang, "uses-strike", actor = actor).into(),
                _ if is_ultimate => {
                    Tone::Strong.line(say!(lang, "uses-ultimate", actor = actor, skill = skill))
                }
                Action::Skill(_) => say!(lang, "uses-skill", actor = actor, skill = skill).into(),
            }
        }
        Event::Dodged { target } => consequence(say!(lang, "dodges", target = who(target))),
        Event::Hit { target, damage, absorbed, critical, reaction, hp, .. } => {
            let reaction = reaction.map(|id| {
                say!(lang, "hit-reaction", reaction = name_in(lang, &rules.reaction(id).names))
            });
            let shield =
                (absorbed > Hp::ZERO).then(|| say!(lang, "hit-absorbed", amount = pv(absorbed)));
            let remarks = [critical.then(|| say!(lang, "hit-critical")), reaction, shield];
            let remarks: String =
                remarks.into_iter().flatten().map(|remark| remark + " ").collect();
            consequence(remarks).and(
                Tone::Damage,
                say!(lang, "loses", target = who(target), damage = pv(damage), hp = pv(hp)),
            )
        }
        Event::AuraSet { target, element } => consequence(say!(
            lang,
            "bears-aura",
            target = who(target),
            element = name_in(lang, &rules.element(element).names)
        )),
        Event::StatusGiven { target, status: StatusId::FREEZE, turns: Some(turns), .. } => {
            consequence(say!(lang, "freezes", target = who(target), turns = turns))
        }
        Event::StatusResisted { target, status: StatusId::FREEZE } => {
            consequence(say!(lang, "resists-freeze", target = who(target)))
        }
        Event::TurnLost { target, status: StatusId::FREEZE, turns_left: 0 } => {
            say!(lang, "thaws", target = who(target)).into()
        }
        Event::TurnLost { target, status: StatusId::FREEZE, .. } => {
            say!(lang, "loses-turn", target = who(target)).into()
        }
        Event::TurnLost { target, status, .. } => {
            say!(lang, "status-takes-turn", target = who(target), status = named(status)).into()
        }
        Event::Passed { actor } => say!(lang, "passes", actor = who(actor)).into(),
        Event::Missed { actor, target } => {
            consequence(say!(lang, "misses", actor = who(actor), target = who(target)))
        }
        Event::Revived { target, hp, .. } => {
            Tone::Strong.line(say!(lang, "returns", target = who(target), hp = pv(hp))).indented(2)
        }
        Event::ResourceChanged { target, resource, change, value } => {
            let (resource, change) =
                (name_in(lang, &rules.resource(resource).names), format!("{change:+}"));
            let text = say!(
                lang,
                "resource-changes",
                target = who(target),
                resource = resource,
                change = change,
                value = value
            );
            Tone::Faint.line(text).indented(2)
        }
        Event::ExtraTurn { target } => consequence(say!(lang, "plays-again", target = who(target))),
        Event::Healed { target, amount, hp, .. } => consequence(say!(
            lang,
            "regains",
            target = who(target),
            amount = pv(amount),
            hp = pv(hp)
        )),
        Event::Shielded { target, shield } => {
            consequence(say!(lang, "has-shield", target = who(target), amount = pv(shield)))
        }
        Event::StatusGiven {
            target,
            status: StatusId::BURN,
            amount: damage,
            turns: Some(turns),
            ..
        } => consequence(say!(
            lang,
            "catches-fire",
            target = who(target),
            damage = pv(damage),
            turns = turns
        )),
        Event::Hurt { target, status: StatusId::BURN, damage, hp, .. } => Tone::Damage.line(say!(
            lang,
            "burns",
            target = who(target),
            damage = pv(damage),
            hp = pv(hp)
        )),
        Event::StatusGiven { target, status, amount, turns, stacks, .. } => {
            let effect = statuses::named(lang, status, amount, stacks, rules);
            consequence(match turns {
                Some(turns) => {
                    say!(lang, "modified", target = who(target), effect = effect, turns = turns)
                }
                None => say!(lang, "labelled", label = who(target), text = effect),
            })
        }
        Event::StatusResisted { target, status } => {
            consequence(say!(lang, "resists-status", target = who(target), status = named(status)))
        }
        Event::StatusEnded { target, status } => Tone::Faint
            .line(say!(lang, "modifier-ends", target = who(target), effect = named(status)))
            .indented(2),
        Event::Triggered { actor, status } => {
            Tone::Info.line(say!(lang, "status-acts", actor = who(actor), status = named(status)))
        }
        Event::Hurt { target, status, damage, hp, .. } => {
            let loss = say!(lang, "loses", target = who(target), damage = pv(damage), hp = pv(hp));
            Tone::Damage.line(say!(lang, "labelled", label = named(status), text = loss))
        }
        Event::Modified { target, change } => {
            let effect = stat_change(lang, change.stat, change.percent, rules);
            consequence(say!(
                lang,
                "modified",
                target = who(target),
                effect = effect,
                turns = change.turns
            ))
        }
        Event::ModifierEnded { target, stat, percent } => {
            let ended = say!(
                lang,
                "modifier-ends",
                target = who(target),
                effect = stat_change(lang, stat, percent, rules)
            );
            Tone::Faint.line(ended).indented(2)
        }
        Event::KnockedOut { target } => stage.knocked_out(target).indented(2),
    }
}
