//! A fight between characters: its story, its odds, and how many it takes to make it even.

use joute_app::metabaron::fight::{EvenFight, FightOdds, Fought};
use joute_metabaron::Wound;
use joute_metabaron::fight::{Event, Fight, Reinforced, State};

use super::terms::wound;
use crate::chart::share;
use crate::odds::summary;
use crate::{Align, Document, Lang, Line, Narrator, Shown, Stage, Table, Tone, say};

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
                let weapon = &self.teams()[actor].profile.arms[weapon].weapon;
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

impl Shown for Fought {
    fn document(&self, lang: Lang) -> Document<'_> {
        match self {
            Self::Odds(odds) => prospects(lang, odds),
            Self::Story(played) => played.document(lang),
            Self::Even(even) => reinforcements(lang, even),
        }
    }
}

fn prospects<'d>(lang: Lang, FightOdds { odds, characters }: &FightOdds) -> Document<'d> {
    let stage = Stage::of(lang, &odds.cast.names);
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
    for (seat, own) in odds.cast.names.everyone().zip(characters) {
        let side = (own.who.index == 0).then(|| stage.side(own.who.side));
        let names = [side.unwrap_or_default(), stage.label(seat).into(), own.weapon.clone()];
        let pools = [own.attack, own.damage, own.resistance].map(|pool| pool.to_string());
        let chances = [own.out, own.dead].map(|chance| share(lang, chance));
        table.row(names.into_iter().chain(pools).chain(chances));
    }
    Document::default().table(table, 0).then(summary(lang, odds, say!(lang, "fight-simulated")))
}

fn reinforcements<'d>(lang: Lang, fight: &EvenFight) -> Document<'d> {
    let mut table = Table::new([Align::Right; 3]);
    table.header([fight.name.clone(), say!(lang, "left-wins"), say!(lang, "right-wins")]);
    for Reinforced { count, chances } in &fight.counts {
        let percent = |chance: f64| match 100.0 * chance {
            ..0.5 => format!("< {}", lang.percent(1)),
            99.5.. => format!("> {}", lang.percent(99)),
            percent => lang.percent(percent.round()),
        };
        table.row([format!("× {count}"), percent(chances.left), percent(chances.right)]);
    }
    let verdict = if fight.is_lopsided {
        say!(lang, "even-none")
    } else {
        say!(lang, "even-found", name = &fight.name, count = fight.even)
    };
    let method = say!(lang, "even-method", battles = lang.grouped(fight.battles));
    Document::default()
        .table(table, 0)
        .saying([Tone::Info.line(method), Tone::Strong.line(verdict)])
        .aside(say!(lang, "seed", seed = fight.seed.to_string()))
}
