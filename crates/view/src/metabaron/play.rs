//! Wounds, equipment, and the ledger of character points.

use joute_dice::DiceCode;
use joute_metabaron::{Ability, Advance, Character, Play, Quote, Rank, Record, Wound};
use serde_json::{Value, json};

use crate::{Align, Lang, Line, Table, Tone, say};

pub fn wound(lang: Lang, wound: Wound) -> String {
    say!(lang, "wound-level", level = json!(wound).as_str().unwrap_or_default())
}

pub(super) fn play_json(play: &Play) -> Value {
    json!({
        "points": play.points(),
        "ledger": ledger_json(play),
        "wound": play.wound(),
        "amarax": play.amarax(),
        "weapons": play.weapons().collect::<Vec<_>>(),
        "armours": play.armours().collect::<Vec<_>>(),
        "equipment": play.items().collect::<Vec<_>>(),
        "honour": play.honour().collect::<Vec<_>>(),
        "notes": play.notes().collect::<Vec<_>>(),
        "imported": play.is_imported(),
    })
}

pub fn ledger_json(play: &Play) -> Value {
    let entry = |(record, points): (&Record, i64)| match record {
        Record::Advance(Advance { name, raise, .. }) => {
            json!({ "points": points, "reason": null, "skill": name, "raise": raise })
        }
        Record::Award { reason, .. } if !reason.is_empty() => {
            json!({ "points": points, "reason": reason, "skill": null, "raise": null })
        }
        _ => json!({ "points": points, "reason": null, "skill": null, "raise": null }),
    };
    play.ledger().map(entry).collect()
}

/// Each entry's signed points, and what they were for.
pub(super) fn entries(lang: Lang, play: &Play) -> impl Iterator<Item = [String; 2]> {
    play.ledger().map(move |(record, points)| {
        let cause = match record {
            Record::Advance(Advance { name, raise, .. }) => format!("{name} {}", raise.as_bonus()),
            Record::Award { reason, .. } if !reason.is_empty() => reason.clone(),
            _ => say!(lang, "ledger-award"),
        };
        [format!("{points:+}"), cause]
    })
}

pub fn ledger(lang: Lang, play: &Play) -> Vec<Line> {
    let mut table = Table::new([Align::Right]);
    entries(lang, play).for_each(|entry| table.row(entry));
    let balance = say!(lang, "ledger-balance", points = play.points().to_string());
    table
        .lines()
        .into_iter()
        .map(|line| line.indented(2))
        .chain([Tone::Strong.line(balance)])
        .collect()
}

/// What one more point would cost in each attribute and trained skill.
pub fn prices(lang: Lang, character: &Character) -> Vec<Line> {
    let mut table = Table::new([Align::Left, Align::Left, Align::Right]);
    table.header([String::new(), say!(lang, "column-rolls"), say!(lang, "column-next-point")]);
    for ability in character.abilities().iter().filter(|ability| is_listed(ability)) {
        let cost = ability.cost_of(DiceCode::from_points(1));
        table.row([indented(ability), ability.pool.to_string(), cost.to_string()]);
    }
    table.lines()
}

pub(super) fn is_listed(ability: &Ability) -> bool {
    ability.rank == Rank::Attribute || ability.is_trained()
}

pub(super) fn indented(ability: &Ability) -> String {
    format!("{}{}", "  ".repeat(ability.rank as usize), ability.name)
}

pub fn quote(lang: Lang, quote: &Quote) -> Line {
    let (name, from) = (&quote.ability.name, quote.ability.pool);
    let to = from + quote.raise;
    Tone::Strong.line(say!(
        lang,
        "advance-quote",
        name = name,
        from = from,
        to = to,
        cost = quote.cost
    ))
}

pub fn quote_json(quote: &Quote) -> Value {
    let (skill, from) = (quote.ability.full_name(), quote.ability.pool);
    json!({ "skill": skill, "from": from, "to": from + quote.raise, "cost": quote.cost })
}
