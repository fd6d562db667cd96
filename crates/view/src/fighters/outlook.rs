//! What a move would do, what foes would play, and what a move prepares.

use joute_engine::{Level, Percent, Seat, Side};
use joute_fighters::{Contact, Forecast, Kind, Matchup, Move, ReactionId, State, StatusId};

use super::{cues, effects, name_in, named, profile};
use crate::intent::{Intent, foreseen};
use crate::scene::{Depicted, Preview, SetOff, rough};
use crate::{Lang, Stage, say};

pub(super) fn previews(game: &Matchup, lang: Lang, state: &State, chosen: Move) -> Vec<Preview> {
    let all = game.forecast(state, chosen).into_iter();
    all.map(|(seat, forecast)| preview(game, lang, state, chosen, seat, forecast)).collect()
}

fn preview(
    game: &Matchup,
    lang: Lang,
    state: &State,
    chosen: Move,
    seat: Seat,
    forecast: Forecast,
) -> Preview {
    let rules = game.rules();
    let actor = state.actor().unwrap_or_default();
    let mut preview = Preview { seat: seat.index(), ..Preview::default() };
    let (change, mut facts): (_, Vec<_>) = match forecast {
        Forecast::Hit { damage, range, critical, hits, total, miss, dodge, contact, knock_out } => {
            preview.knock_out = knock_out;
            preview.reaction = contact.reaction().map(|id| set_off(game, lang, state, seat, id));
            if let Contact::SetsAura(element) = contact {
                preview.aura = Some(named(lang, &rules.element(element).names));
            }
            let each = match range.map(|range| range.map(|end| lang.decimal(end))) {
                Some([least, most]) => say!(lang, "preview-range", least = least, most = most),
                None => say!(lang, "preview-damage", damage = lang.decimal(damage)),
            };
            let facts = [
                Some(match hits {
                    1 => each,
                    _ if total.hundredths() / u64::from(hits) == damage.hundredths() => {
                        format!("{hits} × {each}")
                    }
                    _ => say!(
                        lang,
                        "preview-hits",
                        first = each,
                        hits = hits,
                        total = lang.decimal(total)
                    ),
                }),
                (knock_out > 0.0)
                    .then(|| say!(lang, "preview-knock-out", chance = rough(lang, knock_out))),
                preview.reaction.as_ref().map(|SetOff { name, meaning, is_wasted, .. }| match () {
                    () if *is_wasted => meaning.clone(),
                    () if meaning.is_empty() => say!(lang, "hit-reaction", reaction = name),
                    () => say!(lang, "preview-reaction", reaction = name, meaning = meaning),
                }),
                critical.map(|(damage, rate)| {
                    say!(
                        lang,
                        "preview-critical",
                        damage = lang.decimal(damage),
                        chance = lang.percent(rate.get())
                    )
                }),
                (miss > Percent::NEVER)
                    .then(|| say!(lang, "preview-miss", chance = lang.percent(miss.get()))),
                (dodge > Percent::NEVER)
                    .then(|| say!(lang, "preview-dodge", chance = lang.percent(dodge.get()))),
                preview.aura.as_ref().map(|aura| say!(lang, "preview-aura", element = &aura.name)),
            ];
            (-total.points(), facts.into_iter().flatten().collect())
        }
        Forecast::Heal(amount) => {
            (amount.points(), vec![say!(lang, "preview-heal", amount = lang.decimal(amount))])
        }
        Forecast::Shield(shield) => (
            (shield - state[seat].shield).points(),
            vec![say!(lang, "skill-shield", power = lang.decimal(shield))],
        ),
        Forecast::Revival(hp) => {
            (hp.points(), vec![say!(lang, "preview-revival", hp = lang.decimal(hp))])
        }
        Forecast::Boost => {
            let given = game.skill(actor, chosen.action).effects.iter().filter(|it| it.is_given());
            (0.0, given.map(|own| effects::effect(lang, own, rules)).collect())
        }
    };
    facts.extend(game.is_by_lot(actor, chosen).then(|| say!(lang, "preview-by-lot")));
    Preview { change, facts, ..preview }
}

fn set_off(game: &Matchup, lang: Lang, state: &State, target: Seat, id: ReactionId) -> SetOff {
    let reaction = game.rules().reaction(id);
    let freezes = !game.is_proof_against(state, target, StatusId::FREEZE);
    let meaning = effects::reaction(lang, reaction, freezes, game.rules());
    let is_wasted = meaning.is_empty() && reaction.freeze > 0;
    SetOff {
        id: reaction.names.id.clone(),
        name: name_in(lang, &reaction.names).to_owned(),
        meaning: if is_wasted { say!(lang, "preview-freeze-wasted") } else { meaning },
        is_wasted,
    }
}

pub(super) fn intents(
    game: &Matchup,
    stage: &Stage,
    state: &State,
    (side, level): (Side, Level),
) -> Vec<Intent> {
    let intent = |seat: Seat| {
        let Some(supposed) = game.supposing_turn_of(state, seat) else {
            return Intent::idle(stage, seat);
        };
        let Some(chosen) = foreseen(game, &supposed, level) else {
            return Intent::unknown(stage, seat);
        };
        let skill = game.skill(seat, chosen.action);
        let previews = previews(game, stage.lang, &supposed, chosen);
        Intent {
            seat: seat.index(),
            name: profile::action_name(stage.lang, game, seat, chosen.action),
            icon: cues::icon(skill, game.rules()),
            is_ultimate: skill.is_ultimate,
            text: Intent::text(stage, level, game.deed(stage, &supposed, chosen), &previews),
            target: chosen.target.map(Seat::index),
            previews,
        }
    };
    game.living(state, side).map(intent).collect()
}

/// An aura that an ally can use, what the move gives, and an ultimate that it makes ready.
pub(super) fn plans(game: &Matchup, stage: &Stage, state: &State, chosen: Move) -> Vec<String> {
    let (lang, rules, actor) = (stage.lang, game.rules(), state.actor().unwrap_or_default());
    let (fighter, skill) = (&game.teams()[actor], game.skill(actor, chosen.action));
    let allies = game.living(state, game.teams().side_of(actor));
    let soonest = || state.still_to_play().skip(1).filter(|&it| allies.contains(it)).chain(allies);
    let follow_up = game.forecast(state, chosen).into_iter().find_map(|(target, forecast)| {
        let Forecast::Hit { contact: Contact::SetsAura(aura), knock_out: ..0.5, .. } = forecast
        else {
            return None;
        };
        soonest().find_map(|ally| {
            let then = game.supposing_turn_of(state, ally)?;
            let usable = game.actions(ally).filter(|&own| game.usable(&then, ally, own).is_ok());
            let mut hits =
                usable.map(|own| game.skill(ally, own)).filter(|it| it.kind == Kind::Hit);
            let id = hits.find_map(|hit| rules.contact(Some(aura), hit.element).reaction())?;
            let reaction =
                Some(set_off(game, lang, state, target, id)).filter(|it| !it.is_wasted)?;
            Some(say!(
                lang,
                "why-prepares",
                element = name_in(lang, &rules.element(aura).names),
                target = stage.label(target),
                ally = stage.label(ally),
                reaction = reaction.name
            ))
        })
    });
    let given = skill.effects.iter().filter(|effect| effect.is_given());
    let given: Vec<_> = given.map(|effect| effects::effect(lang, effect, rules)).collect();
    let gives = (!given.is_empty()).then(|| say!(lang, "why-gives", effects = given.join(", ")));
    let (held, gain) = (state[actor].points, fighter.charged(skill.points));
    let readied = fighter.ultimate().map(|at| &fighter.skills[at]).filter(|ultimate| {
        !skill.is_ultimate && (held + 1..=held + gain).contains(&ultimate.points)
    });
    let charges = readied.map(|ultimate| say!(lang, "why-charges", skill = &ultimate.name));
    [follow_up, gives, charges].into_iter().flatten().collect()
}
