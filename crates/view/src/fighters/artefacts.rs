//! Artefacts as framed cards, four to a row, and their sets.

use joute_app::fighters::artefacts::{ArtefactCard, CheckedArtefacts};
use joute_fighters::artefacts::{Artefact, Aspect, Bonus, SetId, Slot};
use joute_fighters::{Hp, Rules, Stat};
use schemars::JsonSchema;
use serde::Serialize;

use super::{name_in, stat_name, statuses};
use crate::{Document, Lang, Line, Shown, Table, Tone, say};

pub(crate) const CARDS_IN_A_ROW: usize = 4;
/// Inside the frame, so that a row takes 80 columns.
const CARD_WIDTH: usize = 18;

/// The command line's keys, and its card's words.
#[derive(Serialize, JsonSchema)]
pub struct WordedArtefact {
    #[serde(flatten)]
    card: ArtefactCard,
    /// Its name in the page's language.
    label: String,
    slot_name: String,
    set_name: String,
    stats: Vec<String>,
}

impl WordedArtefact {
    pub(crate) fn of(lang: Lang, artefact: &Artefact, rules: &Rules) -> Self {
        Self {
            card: ArtefactCard::of(artefact, rules),
            label: lang.name(&artefact.name).to_owned(),
            slot_name: slot_name(lang, artefact.slot),
            set_name: set_name(lang, artefact.set, rules),
            stats: artefact.bonuses.iter().map(|&each| bonus(lang, each, rules)).collect(),
        }
    }
}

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
        Aspect::Passive(status) => {
            return super::effects::passive(
                lang,
                joute_fighters::Passive { status, amount: bonus.amount },
                rules,
            );
        }
        aspect => say!(lang, "aspect-name", keyword = aspect.keyword(rules)),
    };
    format!(
        "{name} +{}",
        if bonus.is_percent { lang.percent(bonus.amount) } else { bonus.amount.to_string() }
    )
}

pub fn bonuses(lang: Lang, bonuses: &[Bonus], rules: &Rules) -> String {
    bonuses.iter().map(|&each| bonus(lang, each, rules)).collect::<Vec<_>>().join(", ")
}

/// For a player, with nothing abbreviated. A passive's is a whole sentence.
pub(super) fn effect(lang: Lang, bonus: Bonus, rules: &Rules) -> String {
    let stat = |stat| (stat_name(lang, stat, rules), stat == Stat::Dodge);
    let (name, is_share) = match bonus.aspect {
        Aspect::Passive(status) => {
            return statuses::explained(lang, status, Hp::whole(bonus.amount), rules).meaning;
        }
        Aspect::Hp => (say!(lang, "stat-health"), false),
        Aspect::Attack => stat(Stat::Attack),
        Aspect::Defense => stat(Stat::Defense),
        Aspect::Speed => stat(Stat::Speed),
        Aspect::Dodge => stat(Stat::Dodge),
        Aspect::Own(index) => stat(Stat::Own(index)),
        Aspect::CritRate => (say!(lang, "stat-crit-rate"), true),
        Aspect::CritDamage => (say!(lang, "stat-crit-damage"), true),
        Aspect::Charge => (say!(lang, "stat-points"), true),
        Aspect::Resource(id) => (name_in(lang, &rules.resource(id).names).to_owned(), false),
        Aspect::Element(id) => {
            let element = name_in(lang, &rules.element(id).names);
            (say!(lang, "gauntlet-element-damage", element = element), true)
        }
    };
    let amount = bonus.amount;
    format!(
        "{name} +{}",
        if is_share || bonus.is_percent { lang.percent(amount) } else { amount.to_string() }
    )
}

pub(super) fn effects(lang: Lang, bonuses: &[Bonus], rules: &Rules) -> String {
    bonuses.iter().map(|&bonus| effect(lang, bonus, rules)).collect::<Vec<_>>().join(", ")
}

pub fn cards(lang: Lang, artefacts: &[Artefact], rules: &Rules) -> Vec<Line> {
    let mut lines = Vec::new();
    for artefacts in artefacts.chunks(CARDS_IN_A_ROW) {
        let name = |artefact: &Artefact| -> Vec<_> {
            let lines = Line::from(&artefact.name).reflowed(CARD_WIDTH, 0);
            lines.iter().map(|line| Tone::Strong.line(line.to_string().trim_end())).collect()
        };
        let names: Vec<_> = artefacts.iter().map(name).collect();
        let name_rows = names.iter().map(Vec::len).max().unwrap_or(1).min(2);
        let stat_rows = artefacts.iter().map(|artefact| artefact.bonuses.len()).max().unwrap_or(0);
        let mut drawn = vec![Line::default(); name_rows + stat_rows + 4];
        for (artefact, mut name) in artefacts.iter().zip(names) {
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
            for (line, part) in drawn.iter_mut().zip(framed(&name, &stats)) {
                *line = std::mem::take(line).then(part);
            }
        }
        lines.extend(drawn);
    }
    lines
}

fn framed(head: &[Line], body: &[Line]) -> Vec<Line> {
    let (tone, side, rules) = (Tone::Plain, "│", ["┌─┐", "├─┤", "└─┘"]);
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

impl Shown for CheckedArtefacts {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (all, rules) = (self.inventory.artefacts(), &self.rules);
        let example = all.first().map_or("", |artefact| &artefact.name);
        let summary =
            say!(lang, "artefacts-valid", file = &self.file, count = all.len(), example = example);
        Document::default()
            .drawing(cards(lang, all, rules))
            .gap()
            .table(sets(lang, &self.set_ids, rules), 0)
            .gap()
            .concluding(summary)
    }
}

/// What these sets give.
fn sets(lang: Lang, sets: &[SetId], rules: &Rules) -> Table {
    let mut table = Table::new([]);
    table.header([
        say!(lang, "column-set"),
        say!(lang, "column-two-pieces"),
        say!(lang, "column-four-pieces"),
    ]);
    for set in sets.iter().map(|&set| rules.set(set)) {
        table.row([
            name_in(lang, &set.names).to_owned(),
            bonuses(lang, &set.two, rules),
            bonuses(lang, &set.four, rules),
        ]);
    }
    table
}
