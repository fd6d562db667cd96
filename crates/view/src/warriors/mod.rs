//! Warriors: their table, their figures and their battles.

mod scene;

use joute_engine::{Seat, Teams};
use joute_warriors::{Characteristic, Event, Matchup, Mean, Member, State, Warrior, best};
use serde_json::{Value, json};

use crate::battle::gauge;
use crate::{Align, Lang, Line, Narrator, Stage, Table, Tone, say};

/// A header, then a line for each warrior.
pub fn table(lang: Lang, members: &[Member]) -> Vec<Line> {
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
    table.lines()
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

pub(crate) fn card(lang: Lang, member: &Member) -> Vec<Line> {
    let stats = format!("{} ptsVie, {}", member.warrior.hp, profile(lang, &member.warrior));
    vec![Tone::Strong.line(&member.name), Tone::Info.line(stats)]
}

pub fn stats(lang: Lang, team: &[Member], means: &[(Characteristic, Mean)]) -> Vec<Line> {
    let mut table = Table::new([Align::Left, Align::Right]);
    table.header([String::new(), say!(lang, "column-mean"), say!(lang, "column-best")]);
    for &(on, mean) in means {
        let shown =
            mean.whole().map_or_else(|| format!("{:.2}", mean.value()), |whole| whole.to_string());
        table.row([on.field().name.to_owned(), lang.decimal(shown), best(team, on).join(", ")]);
    }
    table.lines()
}

/// For one characteristic its `mean` and `best`; for several, those under each one's name.
pub fn stats_json(team: &[Member], means: &[(Characteristic, Mean)]) -> Value {
    let figures = |&(on, mean): &(_, Mean)| json!({ "mean": mean, "best": best(team, on) });
    match means {
        [only] => figures(only),
        _ => means.iter().map(|entry| (entry.0.field().name, figures(entry))).collect(),
    }
}

impl Narrator for Matchup {
    fn names(&self) -> Teams<String> {
        self.teams().map(|_, member| member.name.clone())
    }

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

    fn event_json(&self, stage: &Stage, event: &Event) -> Value {
        match *event {
            Event::Struck { actor, target, is_riposte, volley, hp } => json!({
                "type": if is_riposte { "riposte" } else { "attack" },
                "actor": stage.seat_json(actor),
                "target": stage.seat_json(target),
                "landed": volley.landed,
                "damage": volley.damage,
                "hp": hp,
            }),
            Event::KnockedOut { target } => {
                json!({ "type": "knock_out", "target": stage.seat_json(target) })
            }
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

    fn hp_json(&self, state: &State, seat: Seat) -> Value {
        json!(state.hp(seat))
    }
}
