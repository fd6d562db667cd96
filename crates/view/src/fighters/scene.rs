//! Fighters as they are drawn, with what each move would do.

use joute_engine::{Game, Percent, Seat};
use joute_fighters::{Action, Contact, Forecast, Matchup, Move, Rules, State};

use super::board::{action_words, reserves, unusable};
use super::statuses::{Lasting, definitions};
use super::{cards, effects, name_in};
use crate::look::Look;
use crate::portrait::{Legend, Portrait, WordedReaction};
use crate::scene::{Aim, Aura, Choice, Depicted, Gauge, Menu, Preview, Tile, rough};
use crate::{Lang, Stage, say};

impl Depicted for Matchup {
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
                previews: self
                    .forecast(state, legal)
                    .into_iter()
                    .map(|(seat, forecast)| preview(self, lang, state, legal, seat, forecast))
                    .collect(),
            };
            let (name, details) = action_words(self, lang, actor, action);
            Choice {
                name,
                details,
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
        Legend { text, reactions, definitions: definitions(lang, fighters, rules) }
    }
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
    let (change, mut facts): (_, Vec<_>) = match forecast {
        Forecast::Hit { damage, range, critical, hits, total, miss, dodge, contact, knock_out } => {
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
                (miss > Percent::NEVER)
                    .then(|| say!(lang, "preview-miss", chance = lang.percent(miss.get()))),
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
        Forecast::Boost if game.is_classic() => (0.0, vec![say!(lang, "skill-boost")]),
        Forecast::Boost => {
            let given = game.skill(actor, chosen.action).effects.iter().filter(|it| it.is_given());
            (0.0, given.map(|own| effects::effect(lang, own, rules)).collect())
        }
    };
    facts.extend(game.is_by_lot(actor, chosen).then(|| say!(lang, "preview-by-lot")));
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
        let effects: Vec<_> = frozen
            .into_iter()
            .chain(reaction.effects.iter().map(|own| effects::effect(lang, own, rules)))
            .collect();
        WordedReaction {
            elements: format!("{} + {other}", element(reaction.pair.0)),
            name: name_in(lang, &reaction.names).to_owned(),
            multiplier: format!("× {}", lang.decimal(reaction.multiplier)),
            effects: effects.join(", "),
        }
    });
    worded.collect()
}
