//! Fighters as they are drawn, with what each move would do.

use joute_engine::{Game, Percent, Seat};
use joute_fighters::{Action, Contact, Forecast, Hp, Matchup, Move, Rules, State, ULTIMATE};

use super::board::{action_words, unusable};
use super::{cards, name_in, stat_change};
use crate::portrait::{Legend, Portrait, WordedReaction};
use crate::scene::{Aim, Aura, Badge, Choice, Depicted, Gauge, Menu, Mood, Preview, Tile, rough};
use crate::{Lang, Stage, say};

fn points(hp: Hp) -> f64 {
    hp.hundredths() as f64 / 100.0
}

impl Depicted for Matchup {
    fn tile(&self, stage: &Stage, state: &State, seat: Seat) -> Tile {
        let (fighter, condition) = (&self.teams()[seat], state[seat]);
        let aura = condition.aura.map(|aura| &self.rules().element(aura).names);
        Tile {
            name: stage.label(seat).to_owned(),
            side: self.teams().side_of(seat),
            hp: points(condition.hp),
            max_hp: points(fighter.max_hp),
            shield: points(condition.shield),
            aura: aura.map(|names| Aura {
                element: names.id.clone(),
                name: name_in(stage.lang, names).to_owned(),
            }),
            ultimate: Some(Gauge {
                points: condition.points,
                cost: fighter.skills[ULTIMATE].points,
                ceiling: self.points_ceiling(seat),
            }),
            cooldowns: condition.cooldowns.into(),
            badges: badges(stage.lang, state, seat),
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
                previews: self
                    .forecast(state, legal)
                    .into_iter()
                    .map(|(seat, forecast)| preview(self, lang, state, seat, forecast))
                    .collect(),
            };
            let (name, details) = action_words(self, lang, actor, action);
            Choice {
                name,
                details,
                refusal: self
                    .usable(state, actor, action)
                    .err()
                    .map(|reason| unusable(lang, reason)),
                aims: self
                    .moves(state)
                    .enumerate()
                    .filter(|(_, legal)| legal.action == action)
                    .map(aim)
                    .collect(),
            }
        };
        // The skills keep the numbers that they have in the roster.
        let mut actions = Action::ALL;
        actions.rotate_left(1);
        Menu {
            question: say!(lang, "ask-action", actor = stage.label(actor)),
            options: actions.map(option).into(),
        }
    }

    fn deed(&self, stage: &Stage, state: &State, chosen: Move) -> String {
        let (lang, actor) = (stage.lang, state.actor().unwrap_or_default());
        let (skill, actor) = (action_words(self, lang, actor, chosen.action).0, stage.label(actor));
        match chosen.target {
            Some(target) => {
                say!(lang, "deed-on", actor = actor, skill = skill, target = stage.label(target))
            }
            None => say!(lang, "deed", actor = actor, skill = skill),
        }
    }

    fn portrait(&self, lang: Lang, seat: Seat) -> Portrait {
        cards::portrait(lang, &self.teams()[seat], self.rules())
    }

    fn legend(&self, lang: Lang) -> Legend {
        Legend { text: say!(lang, "legend-fighters"), reactions: reactions(lang, self.rules()) }
    }
}

fn badges(lang: Lang, state: &State, seat: Seat) -> Vec<Badge> {
    let condition = state[seat];
    let lasting = |effect: String, short: String, turns: u8, mood| {
        (turns > 0).then(|| Badge {
            text: say!(lang, "for-turns", effect = effect, turns = turns),
            short,
            mood,
        })
    };
    let freeze = match condition.frozen_turns {
        0 => lasting(
            say!(lang, "status-freeze-proof"),
            say!(lang, "badge-freeze-proof"),
            condition.freeze_immunity,
            Mood::Neutral,
        ),
        turns => lasting(
            say!(lang, "status-frozen"),
            format!("{}×{turns}", say!(lang, "status-frozen")),
            turns,
            Mood::Bad,
        ),
    };
    let burn = say!(lang, "skill-burn", power = lang.decimal(condition.burn));
    let burn = lasting(
        burn,
        say!(lang, "badge-burn", turns = condition.burn_turns),
        condition.burn_turns,
        Mood::Bad,
    );
    let modifiers = state.modifiers(seat).map(|modifier| {
        let (short, mood) = (
            format!("{}{:+}", modifier.stat.keyword(), modifier.percent),
            if modifier.percent > 0 { Mood::Good } else { Mood::Bad },
        );
        lasting(stat_change(lang, modifier.stat, modifier.percent), short, modifier.turns, mood)
    });
    [freeze, burn].into_iter().chain(modifiers).flatten().collect()
}

fn preview(game: &Matchup, lang: Lang, state: &State, seat: Seat, forecast: Forecast) -> Preview {
    let rules = game.rules();
    let (change, facts) = match forecast {
        Forecast::Hit { damage, critical, dodge, contact, knock_out } => {
            let facts = [
                Some(say!(lang, "preview-damage", damage = lang.decimal(damage))),
                (knock_out > 0.0)
                    .then(|| say!(lang, "preview-knock-out", chance = rough(lang, knock_out))),
                contact.reaction().map(|id| {
                    say!(lang, "hit-reaction", reaction = name_in(lang, &rules.reaction(id).names))
                }),
                critical.map(|(damage, rate)| {
                    say!(
                        lang,
                        "preview-critical",
                        damage = lang.decimal(damage),
                        chance = lang.percent(rate.get())
                    )
                }),
                (dodge > Percent::NEVER)
                    .then(|| say!(lang, "preview-dodge", chance = lang.percent(dodge.get()))),
                match contact {
                    Contact::SetsAura(element) => Some(say!(
                        lang,
                        "preview-aura",
                        element = name_in(lang, &rules.element(element).names)
                    )),
                    Contact::Nothing | Contact::Reacts(_) => None,
                },
            ];
            (-points(damage), facts.into_iter().flatten().collect())
        }
        Forecast::Heal(amount) => {
            (points(amount), vec![say!(lang, "preview-heal", amount = lang.decimal(amount))])
        }
        Forecast::Shield(shield) => (
            points(shield - state[seat].shield),
            vec![say!(lang, "skill-shield", power = lang.decimal(shield))],
        ),
        Forecast::Boost => (0.0, vec![say!(lang, "skill-boost")]),
    };
    Preview { seat: seat.index(), change, facts }
}

fn reactions(lang: Lang, rules: &Rules) -> Vec<WordedReaction> {
    let enabled = rules.reactions().iter().filter(|reaction| reaction.enabled);
    let worded = enabled.map(|reaction| {
        let element = |id| name_in(lang, &rules.element(id).names).to_owned();
        let other = reaction.pair.1.map_or_else(|| say!(lang, "any-aura"), element);
        let frozen = (reaction.freeze > 0).then(|| {
            say!(lang, "for-turns", effect = say!(lang, "status-frozen"), turns = reaction.freeze)
        });
        let effects: Vec<_> =
            frozen.into_iter().chain(cards::lasting(lang, &reaction.effects)).collect();
        WordedReaction {
            elements: format!("{} + {other}", element(reaction.pair.0)),
            name: name_in(lang, &reaction.names).to_owned(),
            multiplier: format!("× {}", lang.decimal(reaction.multiplier)),
            effects: effects.join(", "),
        }
    });
    worded.collect()
}
