//! Artefacts as framed cards, four to a row, and their sets.

use joute_fighters::Rules;
use joute_fighters::artefacts::{Artefact, Aspect, Bonus, SetId, Slot};
use serde_json::{Value, json};

use super::name_in;
use crate::{Lang, Line, Table, Tone, say};

pub(crate) const CARDS_IN_A_ROW: usize = 4;
/// Inside the frame, so that a row takes 80 columns.
const CARD_WIDTH: usize = 18;

pub fn slot_name(lang: Lang, slot: Slot) -> String {
    match slot {
        Slot::Weapon => say!(lang, "slot-weapon"),
        Slot::Armour => say!(lang, "slot-armour"),
        Slot::Ring => say!(lang, "slot-ring"),
        Slot::Amulet => say!(lang, "slot-amulet"),
    }
}

pub fn set_name(lang: Lang, set: Option<SetId>, rules: &Rules) -> String {
    set.map_or_else(
        || say!(lang, "set-none"),
        |set| name_in(lang, &rules.set(set).names).to_owned(),
    )
}

/// `atk +18 %`
pub fn bonus(lang: Lang, bonus: Bonus, rules: &Rules) -> String {
    let name = match bonus.aspect {
        Aspect::Hp => say!(lang, "aspect-hp"),
        Aspect::Element(element) => name_in(lang, &rules.element(element).names).to_owned(),
        aspect => aspect.keyword(rules).to_owned(),
    };
    format!(
        "{name} +{}",
        if bonus.is_percent { lang.percent(bonus.amount) } else { bonus.amount.to_string() }
    )
}

pub fn bonuses(lang: Lang, bonuses: &[Bonus], rules: &Rules) -> String {
    bonuses.iter().map(|&each| bonus(lang, each, rules)).collect::<Vec<_>>().join(", ")
}

/// The card at place `chosen`, if any, has a double frame.
pub fn cards(
    lang: Lang,
    artefacts: &[Artefact],
    rules: &Rules,
    chosen: Option<usize>,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for (row, artefacts) in artefacts.chunks(CARDS_IN_A_ROW).enumerate() {
        let name = |artefact: &Artefact| -> Vec<_> {
            let lines = Line::from(&artefact.name).reflowed(CARD_WIDTH, 0);
            lines.iter().map(|line| Tone::Strong.line(line.to_string().trim_end())).collect()
        };
        let names: Vec<_> = artefacts.iter().map(name).collect();
        let name_rows = names.iter().map(Vec::len).max().unwrap_or(1).min(2);
        let stat_rows = artefacts.iter().map(|artefact| artefact.bonuses.len()).max().unwrap_or(0);
        let mut drawn = vec![Line::default(); name_rows + stat_rows + 4];
        for (column, (artefact, mut name)) in artefacts.iter().zip(names).enumerate() {
            if name.len() > name_rows {
                name[name_rows - 1] =
                    Tone::Strong.line(format!("{} {}", name[name_rows - 1], name[name_rows]));
            }
            name.resize(name_rows, Line::default());
            name.push(Tone::Info.line(format!(
                "{}·{}",
                slot_name(lang, artefact.slot),
                set_name(lang, artefact.set, rules)
            )));
            let tones = [Tone::Strong].into_iter().chain(std::iter::repeat(Tone::Plain));
            let mut stats: Vec<_> = artefact
                .bonuses
                .iter()
                .zip(tones)
                .map(|(&each, tone)| tone.line(bonus(lang, each, rules)))
                .collect();
            stats.resize(stat_rows, Line::default());
            for (line, part) in drawn.iter_mut().zip(framed(
                &name,
                &stats,
                chosen == Some(row * CARDS_IN_A_ROW + column),
            )) {
                *line = std::mem::take(line).then(part);
            }
        }
        lines.extend(drawn);
    }
    lines
}

fn framed(head: &[Line], body: &[Line], is_chosen: bool) -> Vec<Line> {
    let (tone, side, rules) = if is_chosen {
        (Tone::Ask, "║", ["╔═╗", "╟─╢", "╚═╝"])
    } else {
        (Tone::Plain, "│", ["┌─┐", "├─┤", "└─┘"])
    };
    let [top, middle, bottom] = rules.map(|rule| {
        let widths = [1, CARD_WIDTH, 1];
        tone.line(
            rule.chars()
                .zip(widths)
                .map(|(piece, width)| piece.to_string().repeat(width))
                .collect::<String>(),
        )
    });
    let inside = |lines: &[Line]| {
        lines
            .iter()
            .map(|line| tone.line(side).then(line.fitted(CARD_WIDTH)).and(tone, side))
            .collect()
    };
    [vec![top], inside(head), vec![middle], inside(body), vec![bottom]].concat()
}

/// What these sets give.
pub fn sets(lang: Lang, sets: impl Iterator<Item = SetId>, rules: &Rules) -> Vec<Line> {
    let mut table = Table::new([]);
    table.header([
        say!(lang, "column-set"),
        say!(lang, "column-two-pieces"),
        say!(lang, "column-four-pieces"),
    ]);
    for set in sets.map(|set| rules.set(set)) {
        table.row([
            name_in(lang, &set.names).to_owned(),
            bonuses(lang, &set.two, rules),
            bonuses(lang, &set.four, rules),
        ]);
    }
    table.lines()
}

fn bonuses_json(bonuses: &[Bonus], rules: &Rules) -> Value {
    let entry = |bonus: &Bonus| {
        let (stat, element) = match bonus.aspect {
            Aspect::Hp => ("hp", None),
            Aspect::Attack => ("attack", None),
            Aspect::Defense => ("defense", None),
            Aspect::CritRate => ("crit_rate", None),
            Aspect::CritDamage => ("crit_damage", None),
            Aspect::Speed => ("speed", None),
            Aspect::Dodge => ("dodge", None),
            Aspect::Charge => ("charge", None),
            Aspect::Element(element) => ("element", Some(&rules.element(element).names.id)),
        };
        json!({ "stat": stat, "element": element, "amount": bonus.amount, "percent": bonus.is_percent })
    };
    bonuses.iter().map(entry).collect()
}

pub fn artefact_json(artefact: &Artefact, rules: &Rules) -> Value {
    json!({
        "name": artefact.name,
        "slot": artefact.slot,
        "set": artefact.set.map(|set| &rules.set(set).names.id),
        "bonuses": bonuses_json(&artefact.bonuses, rules),
    })
}

pub fn set_json(set: SetId, rules: &Rules) -> Value {
    let set = rules.set(set);
    json!({ "id": set.names.id, "two": bonuses_json(&set.two, rules), "four": bonuses_json(&set.four, rules) })
}
