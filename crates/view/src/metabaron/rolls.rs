//! A character's roll, and its odds.

use joute_app::dice::Rolled;
use joute_app::metabaron::rolls::{Attempted, SkillOdds};
use joute_dice::Modifier;
use joute_metabaron::{Attempt, Purpose, Wound};

use super::encounter::bracketed;
use super::terms;
use crate::chart::likelihood;
use crate::{Align, Document, Lang, Line, Shown, Table, Tone, dice, say};

/// `Anita, Médecine: 7D+2, wounded −1D = 6D+2`
fn breakdown(lang: Lang, attempt: &Attempt) -> Line {
    let Attempt { character, purpose, ability, spends_fate, modifier, wound, extra_dice, pool } =
        attempt;
    let mut steps = vec![ability.pool.to_string()];
    steps.extend(spends_fate.then(|| say!(lang, "roll-fate")));
    if *modifier != Modifier::default() {
        steps.push(say!(lang, "roll-modifier", modifier = modifier.to_string().replace('-', "−")));
    }
    if *wound != Wound::None {
        steps.push(format!("{} −{}", terms::wound(lang, *wound), wound.penalty()));
    }
    let extras = extra_dice.iter().filter_map(|rolls| bracketed(rolls));
    steps.extend(extras.map(|dice| say!(lang, "roll-point", dice = dice)));
    let result = if steps.len() > 1 { format!(" → {}", pool.code) } else { String::new() };
    let label = match purpose {
        Purpose::Skill => format!("{character}, {}", ability.name),
        _ => say!(
            lang,
            "encounter-roll",
            name = character,
            purpose = terms::id(purpose),
            pool = &ability.name
        ),
    };
    Tone::Info.line(say!(lang, "labelled", label = label, text = steps.join(", ") + &result))
}

impl Shown for Rolled<Attempted> {
    fn document(&self, lang: Lang) -> Document<'_> {
        let throws = [&self.own].into_iter().chain(&self.against);
        dice::rolled(lang, throws.map(|it| breakdown(lang, &it.origin.attempt)).collect(), self)
    }
}

impl Shown for SkillOdds {
    fn document(&self, lang: Lang) -> Document<'_> {
        let mut table = Table::new([Align::Left, Align::Right, Align::Right]);
        for level in &self.difficulties {
            let chance = likelihood(lang, level.likelihood);
            table.row([terms::difficulty(lang, level.name), level.total.to_string(), chance]);
        }
        let attempts = [&self.own.attempt].into_iter().chain(&self.against);
        Document::default()
            .saying(attempts.map(|attempt| breakdown(lang, attempt)))
            .then(dice::distribution(lang, &self.odds))
            .saying([Tone::Strong.line(say!(lang, "difficulties-title"))])
            .table(table, 2)
            .saying(dice::answers(lang, &self.odds))
    }
}
