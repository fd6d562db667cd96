//! All about one combatant, and the rules that a player needs at hand.

use joute_fighters::Kind;
use schemars::JsonSchema;
use serde::Serialize;

use crate::look::Look;
use crate::{Line, Table, Tone};

#[derive(Default, Serialize, JsonSchema)]
pub struct Portrait {
    /// A fighter's name ends with a star for each degree of rarity.
    pub name: String,
    pub stats: String,
    pub skills: Vec<WordedSkill>,
    /// The artefacts that are worn, and what they add up to.
    pub artefacts: Option<String>,
    pub look: Look,
    /// The name without its stars.
    pub label: String,
    pub rarity: u32,
    /// Its role, and its main element if it has one.
    pub calling: String,
    /// What `stats` says, a number at a time.
    pub numbers: Vec<WordedStat>,
    pub passives: Vec<Explained>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct WordedSkill {
    pub name: String,
    pub details: String,
    /// The roster's own words.
    pub description: String,
    pub kind: Kind,
    pub element: Option<Named>,
    pub is_ultimate: bool,
    /// Those that it gives.
    pub statuses: Vec<Explained>,
}

/// An element or a reaction. The id picks its icon.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// A status, and what it does.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Explained {
    pub id: String,
    pub name: String,
    pub meaning: String,
}

#[derive(Serialize, JsonSchema)]
pub struct WordedStat {
    pub id: String,
    pub name: String,
    pub value: String,
    pub meaning: Option<String>,
}

impl WordedStat {
    pub(crate) fn new(id: &str, name: String, value: String, meaning: Option<String>) -> Self {
        Self { id: id.to_owned(), name, value, meaning }
    }
}

impl Explained {
    pub fn line(&self) -> Line {
        Tone::Strong.line(&self.name).and(Tone::Plain, format!("  {}", self.meaning))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Legend {
    pub text: String,
    pub reactions: Vec<WordedReaction>,
    /// These are the formulas and statuses of a designer's own rules.
    pub definitions: Vec<Definition>,
}

#[derive(Serialize, JsonSchema)]
pub struct Definition {
    pub name: String,
    pub text: String,
}

impl Definition {
    pub(crate) fn line(&self) -> Line {
        Tone::Strong.line(&self.name).and(Tone::Plain, format!("  {}", self.text))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct WordedReaction {
    pub elements: String,
    pub name: String,
    pub multiplier: String,
    pub effects: String,
    pub id: String,
    /// A single element reacts with any aura.
    pub pair: Vec<Named>,
    /// The multiplier and the effects together.
    pub meaning: String,
}

impl Portrait {
    /// The name is on the first line.
    pub fn lines(&self) -> Vec<Line> {
        let skills = self.skills.iter().map(|skill| {
            Tone::Strong.line(&skill.name).and(Tone::Plain, format!("  {}", skill.details))
        });
        let artefacts = self.artefacts.iter().map(|text| Tone::Info.line(text));
        let heading = [Tone::Strong.line(&self.name), Tone::Info.line(&self.stats)];
        heading.into_iter().chain(skills).chain(artefacts).collect()
    }

    /// Its name, its stats in full, then all that it can do, explained.
    pub fn sheet(&self) -> Vec<Line> {
        let numbers = self.numbers.iter().map(|own| format!("{}\u{a0}{}", own.name, own.value));
        let mut lines = vec![
            Tone::Strong.line(&self.name).and(Tone::Faint, format!("  {}", self.calling)),
            Tone::Info.line(numbers.collect::<Vec<_>>().join(", ")),
        ];
        lines.extend(self.passives.iter().map(Explained::line));
        for skill in &self.skills {
            let title = Tone::Strong.line(&skill.name);
            lines.push(title.and(Tone::Faint, format!("  {}", skill.description)));
            lines.push(Line::from(&skill.details).indented(2));
            lines.extend(skill.statuses.iter().map(|status| status.line().indented(2)));
        }
        lines.extend(self.artefacts.iter().map(|text| Tone::Info.line(text)));
        lines
    }
}

impl Legend {
    pub fn lines(&self) -> Vec<Line> {
        let mut table = Table::new([]);
        for WordedReaction { elements, name, multiplier, effects, .. } in &self.reactions {
            table.row([
                elements.into(),
                Tone::Strong.line(name),
                multiplier.into(),
                effects.into(),
            ]);
        }
        let definitions = self.definitions.iter().map(Definition::line).collect();
        [vec![Tone::Info.line(&self.text)], table.lines(), definitions].concat()
    }
}
