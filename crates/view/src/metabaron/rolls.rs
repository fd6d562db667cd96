//! A character's roll, and its odds.

use joute_dice::Modifier;
use joute_engine::Chance;
use joute_metabaron::{Attempt, Difficulty, Wound};
use serde_json::{Value, json};

use crate::chart::likelihood;
use crate::dice::Questions;
use crate::{Align, Lang, Line, Table, Tone, say};

/// An attempt, and what it must reach.
pub struct Trial {
    pub attempt: Attempt,
    pub at_least: Option<u32>,
    pub against: Option<Attempt>,
}

pub(super) fn difficulty(lang: Lang, level: Difficulty) -> String {
    say!(lang, "difficulty-level", level = json!(level).as_str().unwrap_or_default())
}

/// `Anita, Médecine: 7D+2, wounded −1D = 6D+2`
fn breakdown(lang: Lang, attempt: &Attempt) -> Line {
    let Attempt { character, ability, spends_fate, modifier, wound, pool } = attempt;
    let mut steps = vec![ability.pool.to_string()];
    steps.extend(spends_fate.then(|| say!(lang, "roll-fate")));
    if *modifier != Modifier::default() {
        steps.push(say!(lang, "roll-modifier", modifier = modifier.to_string().replace('-', "−")));
    }
    if *wound != Wound::None {
        steps.push(format!("{} −{}", super::wound(lang, *wound), wound.penalty()));
    }
    let result = if steps.len() > 1 { format!(" → {}", pool.code) } else { String::new() };
    let label = format!("{character}, {}", ability.name);
    Tone::Info.line(say!(lang, "labelled", label = label, text = steps.join(", ") + &result))
}

fn describe(attempt: &Attempt, document: &mut Value) {
    document["character"] = json!(attempt.character);
    document["skill"] = json!(attempt.ability.full_name());
    document["base"] = json!(attempt.ability.pool);
    document["modifier"] = json!(attempt.modifier.points());
    document["modifier_dice"] = json!(attempt.modifier.dice);
    document["modifier_pips"] = json!(attempt.modifier.pips);
    document["wound"] = json!(attempt.wound);
    document["fate"] = json!(attempt.spends_fate);
}

impl Trial {
    fn questions(&self) -> Questions {
        let against = self.against.as_ref().map(|other| other.pool);
        Questions {
            pool: self.attempt.pool,
            at_least: self.at_least,
            against,
            wants_fractions: false,
        }
    }

    fn heading(&self, lang: Lang) -> Vec<Line> {
        [&self.attempt].into_iter().chain(&self.against).map(|one| breakdown(lang, one)).collect()
    }

    /// The JSON, and the lines.
    pub fn roll(&self, lang: Lang, chance: &mut impl Chance) -> (Value, Vec<Line>) {
        let (mut document, lines) = self.questions().roll(lang, chance);
        describe(&self.attempt, &mut document);
        self.against.iter().for_each(|other| describe(other, &mut document["against"]));
        (document, [self.heading(lang), lines].concat())
    }

    pub fn odds(&self, lang: Lang) -> Vec<Line> {
        let law = self.attempt.pool.law();
        let mut table = Table::new([Align::Left, Align::Right, Align::Right]);
        for level in Difficulty::ALL {
            let chance = likelihood(lang, law.likelihood_of_at_least(level.total() as i32));
            table.row([
                format!("  {}", difficulty(lang, level)),
                level.total().to_string(),
                chance,
            ]);
        }
        let mut lines = self.questions().lines(lang);
        // What was asked for stays last.
        let replies = usize::from(self.at_least.is_some()) + usize::from(self.against.is_some());
        let replies = lines.split_off(lines.len() - replies);
        let title = vec![Tone::Strong.line(say!(lang, "difficulties-title"))];
        [self.heading(lang), lines, title, table.lines(), replies].concat()
    }

    pub fn odds_json(&self) -> Value {
        let (mut document, law) = (self.questions().json(), self.attempt.pool.law());
        describe(&self.attempt, &mut document);
        let entry = |level: Difficulty| {
            let chance = law.likelihood_of_at_least(level.total() as i32).value();
            json!({ "name": level, "total": level.total(), "chance": chance })
        };
        document["difficulties"] = Difficulty::ALL.into_iter().map(entry).collect();
        document
    }
}
