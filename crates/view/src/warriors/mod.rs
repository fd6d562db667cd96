//! Warriors: their table, their figures and their battles.

mod scene;

use joute_app::warriors::{CheckedWarriors, Stat, Stats};
use joute_warriors::{Characteristic, Event, Matchup, Member, State, Warrior};

use crate::battle::gauge;
use crate::look::Look;
use crate::portrait::{Portrait, WordedStat};
use crate::{Align, Document, Lang, Line, Narrator, Shown, Stage, Table, Tone, say};

/// A header, then a line for each warrior.
pub(crate) fn table(lang: Lang, members: &[Member]) -> Table {
    let mut table = Table::new([Align::Left, Align::Left].into_iter().chain([Align::Right; 5]));
    let has_teams = members.iter().any(|member| member.team.is_some());
    let titles = [
        say!(lang, "column-name"),
        if has_teams { say!(lang, "column-team") } else { String::new() },
    ];
    table
        .header(titles.into_iter().chain(Characteristic::ALL.map(|on| on.field().name.to_owned())));
    for Member { name, team, warrior } in members {
        let values = Characteristic::ALL.map(|on| warrior.get(on).to_string());
        table.row([name.clone(), team.clone().unwrap_or_default()].into_iter().chain(values));
    }
    table
}

impl Shown for CheckedWarriors {
    fn document(&self, lang: Lang) -> Document<'_> {
        let summary =
            say!(lang, "warriors-valid", file = &self.file, warriors = self.warriors.len());
        Document::default().table(table(lang, &self.warriors), 0).gap().concluding(summary)
    }
}

fn profile(lang: Lang, warrior: &Warrior) -> String {
    let Warrior { strength, accuracy, blows, armour, .. } = *warrior;
    say!(
        lang,
        "warrior-profile",
        blows = blows,
        strength = strength,
        accuracy = accuracy.get(),
        armour = armour.get()
    )
}

pub(crate) fn portrait(lang: Lang, member: &Member) -> Portrait {
    let stats = format!("{} ptsVie, {}", member.warrior.hp, profile(lang, &member.warrior));
    let Warrior { hp, strength, accuracy, blows, armour } = member.warrior;
    let number = |id: &str, value: String| {
        let meaning = (id != "health").then(|| say!(lang, "warrior-stat-meaning", stat = id));
        WordedStat::new(id, say!(lang, "warrior-stat", stat = id), value, meaning)
    };
    let numbers = vec![
        number("health", hp.to_string()),
        number("strength", strength.to_string()),
        number("blows", blows.to_string()),
        number("accuracy", lang.percent(accuracy.get())),
        number("armour", lang.percent(armour.get())),
    ];
    Portrait {
        name: member.name.clone(),
        label: member.name.clone(),
        look: Look::of_warrior(member),
        calling: member.team.clone().unwrap_or_default(),
        stats,
        numbers,
        ..Portrait::default()
    }
}

impl Shown for Stats {
    fn document(&self, lang: Lang) -> Document<'_> {
        let mut table = Table::new([Align::Left, Align::Right]);
        table.header([String::new(), say!(lang, "column-mean"), say!(lang, "column-best")]);
        for Stat { on, mean, best } in self.all() {
            let shown = mean
                .whole()
                .map_or_else(|| format!("{:.2}", mean.value()), |whole| whole.to_string());
            table.row([on.field().name.to_owned(), lang.decimal(shown), best.join(", ")]);
        }
        Document::default().table(table, 0)
    }
}

impl Narrator for Matchup {
    fn tell(&self, stage: &Stage, event: &Event) -> Line {
        let lang = stage.lang;
        match *event {
            Event::Struck { actor, target, is_riposte, volley, hp } => {
                let blows = say!(
                    lang,
                    "blows-landed",
                    landed = volley.landed,
                    blows = self.teams()[actor].warrior.blows
                );
                let (actor, target) = (stage.label(actor), stage.label(target));
                let deed = if is_riposte {
                    say!(lang, "warrior-ripostes", actor = actor, blows = blows)
                } else {
                    say!(lang, "warrior-attacks", actor = actor, target = target, blows = blows)
                };
                let loss =
                    say!(lang, "warrior-loses", target = target, damage = volley.damage, hp = hp);
                Line::from(deed).and(
                    Tone::Damage,
                    if volley.damage > 0 { format!(" {loss}") } else { String::new() },
                )
            }
            Event::KnockedOut { target } => stage.knocked_out(target),
        }
    }

    fn board(&self, stage: &Stage, state: &State) -> Vec<Line> {
        let (lang, mut table) = (stage.lang, Table::new([Align::Left, Align::Left, Align::Right]));
        for seat in self.teams().everyone() {
            let (warrior, hp) = (&self.teams()[seat].warrior, state.hp(seat));
            let full = warrior.hp;
            let details = if hp == 0 { say!(lang, "status-out") } else { profile(lang, warrior) };
            table.row([
                stage.label(seat).to_owned(),
                gauge(hp.into(), full.into()),
                format!("{hp}/{full}"),
                details,
            ]);
        }
        table.lines().into_iter().map(|line| line.indented(2)).collect()
    }
}
