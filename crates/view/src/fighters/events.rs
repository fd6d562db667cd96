//! A battle's events, as sentences.

use joute_engine::Side;
use joute_fighters::{Action, Event, Hp, Matchup, Move};

use super::{name_in, stat_change};
use crate::{Line, Stage, Tone, say};

/// What starts a turn stands at the margin; what follows from it is indented.
pub(super) fn tell(game: &Matchup, stage: &Stage, event: Event) -> Line {
    let (lang, rules) = (stage.lang, game.rules());
    let (who, pv) = (|seat| stage.label(seat), |amount: Hp| lang.decimal(amount));
    let consequence = |text: String| Line::from(text).indented(2);
    match event {
        Event::Started { first: Side::Left } => Tone::Info.line(say!(lang, "first-left")),
        Event::Started { first: Side::Right } => Tone::Info.line(say!(lang, "first-right")),
        Event::Moved { actor, chosen: Move { action, .. }, .. } => {
            let (skill, actor) = (&game.skill(actor, action).name, who(actor));
            match action {
                Action::Strike => say!(lang, "uses-strike", actor = actor).into(),
                Action::ULTIMATE => {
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
        Event::Frozen { target, turns } => {
            consequence(say!(lang, "freezes", target = who(target), turns = turns))
        }
        Event::FreezeResisted { target } => {
            consequence(say!(lang, "resists-freeze", target = who(target)))
        }
        Event::TurnLost { target, turns_left: 0 } => {
            say!(lang, "thaws", target = who(target)).into()
        }
        Event::TurnLost { target, .. } => say!(lang, "loses-turn", target = who(target)).into(),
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
        Event::BurnSet { target, damage, turns, .. } => consequence(say!(
            lang,
            "catches-fire",
            target = who(target),
            damage = pv(damage),
            turns = turns
        )),
        Event::Burned { target, damage, hp } => Tone::Damage.line(say!(
            lang,
            "burns",
            target = who(target),
            damage = pv(damage),
            hp = pv(hp)
        )),
        Event::Modified { target, change } => {
            let effect = stat_change(lang, change.stat, change.percent);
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
                effect = stat_change(lang, stat, percent)
            );
            Tone::Faint.line(ended).indented(2)
        }
        Event::KnockedOut { target } => stage.knocked_out(target).indented(2),
    }
}
