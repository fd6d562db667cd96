//! One battle, told turn by turn.

use joute_app::rpgmaker::battle::{Battler, Happening, TroopBattle};

use super::{introduction, left_out};
use crate::battle::gauge;
use crate::lab::rates::word_of;
use crate::{Document, Lang, Line, Shown, Table, Tone, say};

fn told(lang: Lang, event: &Happening) -> Line {
    let signed = |amount: i32| {
        if event.r#type == "buffed" { format!("{amount:+}") } else { amount.to_string() }
    };
    let text = say!(
        lang,
        "maker-event",
        kind = event.r#type,
        who = &event.who,
        other = event.other.as_deref().unwrap_or_default(),
        what = event.name.as_deref().unwrap_or_default(),
        stat = event.stat.map(|stat| say!(lang, "maker-stat", stat = stat)).unwrap_or_default(),
        amount = event.amount.map(signed).unwrap_or_default(),
        after = event.after.unwrap_or_default().to_string()
    );
    let text =
        if event.critical { format!("{} {text}", say!(lang, "maker-critical")) } else { text };
    match event.r#type {
        "uses" | "uses_confused" | "cannot_use" | "waits" | "regenerates" => text.into(),
        "wanes" => Tone::Damage.line(text),
        "loses" | "falls" => Tone::Damage.line(text).indented(2),
        _ => Line::from(text).indented(2),
    }
}

impl Shown for TroopBattle {
    fn document(&self, lang: Lang) -> Document<'_> {
        let mut document = left_out::first(lang, &self.not_simulated).saying(introduction(
            lang,
            &self.sides,
            self.left_ai,
            self.seed,
        ));
        for turn in self.events.chunk_by(|one, next| one.round == next.round) {
            document = document
                .heading(say!(lang, "maker-turn", number = turn[0].round))
                .saying(turn.iter().map(|event| told(lang, event)));
        }
        let stat = |stat: &str| say!(lang, "maker-stat", stat = stat);
        let titles = [String::new(), String::new(), stat("hp"), stat("mp"), String::new()];
        let row = |Battler { name, hp, mhp, mp, states }: &Battler| {
            let bar = gauge(hp.unsigned_abs().into(), mhp.unsigned_abs().max(1).into());
            [name.clone(), bar, format!("{hp}/{mhp}"), mp.to_string(), states.join(", ")]
        };
        let ending = say!(lang, "maker-ending", winner = word_of(self.winner), turns = self.rounds);
        document
            .gap()
            .table(Table::titled("llrrl", titles, self.battlers.iter().map(row)), 2)
            .gap()
            .saying([Tone::Strong.line(ending)])
    }
}
