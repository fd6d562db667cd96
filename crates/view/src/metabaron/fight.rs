//! A fight between characters: its story, its odds, and how many it takes to make it even.

use joute_engine::Seat;
use joute_metabaron::Wound;
use joute_metabaron::fight::{Event, Fate, Fight, Reinforced, State};
use serde_json::{Value, json};

use super::wound;
use crate::chart::share;
use crate::{Align, Lang, Line, Narrator, Stage, Table, Tone, say};

impl Narrator for Fight {
    fn tell(&self, stage: &Stage, event: &Event) -> Line {
        let lang = stage.lang;
        match *event {
            Event::Initiative(order) => {
                let names: Vec<_> = order.seats().map(|seat| stage.label(seat)).collect();
                Tone::Info.line(say!(lang, "fight-order", names = names.join(", ")))
            }
            Event::Dodges { actor } => {
                say!(lang, "fight-dodges", actor = stage.label(actor)).into()
            }
            Event::Recovered { actor } => {
                say!(lang, "fight-recovers", actor = stage.label(actor)).into()
            }
            Event::Attacked { actor, target, weapon, difficulty, blow, wound: level } => {
                let weapon = &self.teams()[actor].arms[weapon].weapon.name;
                let (actor, target) = (stage.label(actor), stage.label(target));
                let deed = say!(
                    lang,
                    "fight-attacks",
                    actor = actor,
                    target = target,
                    weapon = weapon,
                    difficulty = difficulty
                );
                let (tone, result) = match blow {
                    None => (Tone::Faint, say!(lang, "fight-misses")),
                    Some(Wound::None) => (Tone::Plain, say!(lang, "fight-no-harm")),
                    Some(_) => {
                        (Tone::Damage, say!(lang, "fight-wounds", wound = wound(lang, level)))
                    }
                };
                Line::from(deed + " ").and(tone, result)
            }
        }
    }

    fn board(&self, stage: &Stage, state: &State) -> Vec<Line> {
        let mut table = Table::new([]);
        for seat in self.teams().everyone() {
            table.row([stage.label(seat).to_owned(), wound(stage.lang, state.wound(seat))]);
        }
        table.lines().into_iter().map(|line| line.indented(2)).collect()
    }
}

/// Who wins, and what becomes of each character.
pub struct Forecast<'f> {
    pub fight: &'f Fight,
    pub answer: joute_app::odds::Odds,
    pub fates: Vec<Fate>,
}

impl<'f> Forecast<'f> {
    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let (stage, teams) = (Stage::new(lang, self.fight), self.fight.teams());
        let mut table = Table::new([Align::Left; 6].into_iter().chain([Align::Right; 2]));
        table.header([
            String::new(),
            String::new(),
            say!(lang, "column-weapon"),
            say!(lang, "column-attack"),
            say!(lang, "column-damage"),
            say!(lang, "column-resistance"),
            say!(lang, "column-out"),
            say!(lang, "column-dead"),
        ]);
        for (seat, fate) in teams.everyone().zip(&self.fates) {
            let (combatant, arm) = (&teams[seat], &teams[seat].arms[0]);
            let side = (teams.place_of(seat) == 0).then(|| stage.side(teams.side_of(seat)));
            let names =
                [side.unwrap_or_default(), stage.label(seat).into(), arm.weapon.name.clone()];
            let pools =
                [arm.attack, arm.damage, combatant.resists_with].map(|pool| pool.to_string());
            let chances = [fate.out, fate.dead].map(|chance| share(lang, chance.min(1.0)));
            table.row(names.into_iter().chain(pools).chain(chances));
        }
        [
            table.lines(),
            crate::odds::summary(lang, &self.answer, say!(lang, "fight-simulated"))
                .lines()
                .collect::<Vec<_>>(),
        ]
        .concat()
    }

    pub fn json(&self) -> Value {
        let teams = self.fight.teams();
        let character = |(seat, fate): (Seat, &Fate)| {
            let (mut entry, arm) = (json!(self.answer.cast.names.who(seat)), &teams[seat].arms[0]);
            (entry["weapon"], entry["attack"]) = (json!(arm.weapon.name), json!(arm.attack));
            (entry["damage"], entry["resistance"]) =
                (json!(arm.damage), json!(teams[seat].resists_with));
            (entry["out"], entry["dead"]) = (json!(fate.out.min(1.0)), json!(fate.dead.min(1.0)));
            entry
        };
        let mut document = json!(self.answer);
        document.as_object_mut().and_then(|fields| fields.shift_remove("winner_hp"));
        document["characters"] = teams.everyone().zip(&self.fates).map(character).collect();
        document
    }
}

pub fn reinforcements(lang: Lang, fight: &Fight, tried: &[Reinforced]) -> Vec<Line> {
    /// With this much between the sides' chances, a fight is not called even.
    const LOPSIDED: f64 = 0.6;
    let name = fight.teams().members().last().map_or("", |last| &last.name);
    let mut table = Table::new([Align::Right; 3]);
    table.header([name.to_owned(), say!(lang, "left-wins"), say!(lang, "right-wins")]);
    for Reinforced { count, chances } in tried {
        let percent = |chance: f64| match 100.0 * chance {
            ..0.5 => format!("< {}", lang.percent(1)),
            99.5.. => format!("> {}", lang.percent(99)),
            percent => lang.percent(percent.round()),
        };
        table.row([format!("× {count}"), percent(chances.left), percent(chances.right)]);
    }
    let verdict = Reinforced::most_even(tried).map(|&Reinforced { count, chances }| {
        Tone::Strong.line(if (chances.left - chances.right).abs() < LOPSIDED {
            say!(lang, "even-found", name = name, count = count)
        } else {
            say!(lang, "even-none", name = name, count = count)
        })
    });
    let method = say!(lang, "even-method", battles = lang.grouped(Reinforced::BATTLES));
    table.lines().into_iter().chain([Tone::Info.line(method)]).chain(verdict).collect()
}

pub fn reinforcements_json(tried: &[Reinforced], seed: u64) -> Value {
    let even = Reinforced::most_even(tried).map(|even| even.count);
    json!({ "even": even, "counts": tried, "battles": Reinforced::BATTLES, "seed": seed })
}
