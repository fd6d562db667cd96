//! Edits of a roster, made on its text so that its comments and layout stay.

use std::collections::BTreeMap;
use std::ops::Range;

use joute_files::Order as _;
use joute_files::{Source, Span, parse_whole, tidy};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::line::Patch;
use super::{Entry, Line, SKILL_KEYS, Table, fighter_keys};
use crate::{Does, Effect, Problem, Rules, USUAL_SKILLS};

/// For a roster that has nobody yet.
const FIRST_STATS: [u32; 6] = [1200, 1200, 220, 80, 15, 150];
const FIRST_SKILLS: [[u32; 3]; USUAL_SKILLS] =
    [[100, 0, 20], [120, 3, 30], [110, 2, 25], [220, 3, 70]];

/// Fighters and skills count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "snake_case")]
#[schemars(rename = "RosterEdit")]
pub enum Edit {
    /// An empty value removes an option.
    Set {
        fighter: usize,
        skill: Option<usize>,
        key: String,
        value: String,
    },
    /// The new fighter has the roster's median numbers.
    Add {
        name: String,
    },
    Duplicate {
        fighter: usize,
        name: String,
    },
    Remove {
        fighter: usize,
        skill: Option<usize>,
    },
    AddSkill {
        fighter: usize,
        name: String,
    },
    /// It moves the skill last, or marks it where the rules allow any number of skills.
    Ultimate {
        fighter: usize,
        skill: usize,
    },
    /// These are the old places, in their new order.
    Order {
        fighters: Vec<usize>,
    },
    /// It changes the rules, such as `battle.variance`. Without a value, the key is removed.
    Rule {
        key: String,
        value: Option<String>,
    },
}

impl Edit {
    pub fn set(fighter: usize, skill: Option<usize>, key: &str, value: impl ToString) -> Self {
        Self::Set { fighter, skill, key: key.to_owned(), value: value.to_string() }
    }
}

/// Edits of the rules are skipped.
pub fn edited(source: &Source, rules: &Rules, edits: &[Edit]) -> Result<String, Problem> {
    let are_sets =
        |one: &Edit, other: &Edit| matches!((one, other), (Edit::Set { .. }, Edit::Set { .. }));
    let mut draft = Draft::of(source.clone(), rules);
    for group in edits.chunk_by(are_sets) {
        draft = match &group[0] {
            Edit::Set { .. } => draft.with_columns(group).set(group)?,
            Edit::Add { name } => draft.add(name)?,
            Edit::Duplicate { fighter, name } => draft.duplicate(*fighter, name)?,
            Edit::Remove { fighter, skill } => draft.remove(*fighter, *skill)?,
            Edit::AddSkill { fighter, name } => draft.add_skill(*fighter, name)?,
            Edit::Ultimate { fighter, skill } => draft.ultimate(*fighter, *skill)?,
            Edit::Order { fighters } => draft.order(fighters)?,
            Edit::Rule { .. } => draft,
        };
    }
    Ok(draft.source.text().to_owned())
}

/// What a new fighter's skill is called until it is given a name.
fn numbered(fighter: &str, skill: usize) -> String {
    format!("{fighter} {}", skill + 1)
}

struct Draft<'r> {
    source: Source,
    rules: &'r Rules,
    table: Table,
}

impl<'r> Draft<'r> {
    fn of(source: Source, rules: &'r Rules) -> Self {
        Self { table: Table::read(&source, rules), source, rules }
    }

    /// How many skills each fighter has.
    fn shape(&self) -> Vec<usize> {
        self.table.fighters.iter().map(|entry| entry.skills.len()).collect()
    }

    /// The new text must read in this shape, or a row has been taken for another kind.
    fn patched(&self, patches: Vec<Patch>, shape: &[usize]) -> Result<Self, Problem> {
        let (old, mut text, mut copied) = (self.source.text(), String::new(), 0);
        let mut ordered = BTreeMap::new();
        ordered.extend(patches.into_iter().map(|(span, new)| (span.start, (span.end, new))));
        for (start, (end, new)) in ordered {
            text.extend([&old[copied..start], &new]);
            copied = end;
        }
        let new =
            Self::of(Source::from_text(self.source.name(), &(text + &old[copied..])), self.rules);
        if new.shape() == shape { Ok(new) } else { Err(Problem::WouldMisread) }
    }

    fn entry(&self, fighter: usize) -> Result<&Entry, Problem> {
        self.table.fighters.get(fighter).ok_or(Problem::NoSuchCell)
    }

    fn line(&self, fighter: usize, skill: Option<usize>) -> Result<&Line, Problem> {
        self.table.line(fighter, skill).ok_or(Problem::NoSuchCell)
    }

    /// With its margin and its comment, but not its line break.
    fn whole(&self, line: &Line) -> Range<usize> {
        let (text, Span { start, end }) = (self.source.text(), line.span());
        text[..start].rfind('\n').map_or(0, |at| at + 1)
            ..text[end..].find('\n').map_or(text.len(), |at| end + at)
    }

    /// A fighter's lines, with the comments just above. Those above the first are the file's.
    fn block(&self, fighter: usize) -> Result<Range<usize>, Problem> {
        let Entry { line, skills } = self.entry(fighter)?;
        let start = self.whole(line).start;
        let above = self.source.text()[..start].split_inclusive('\n').rev();
        let comments = above.take_while(|own| fighter > 0 && own.trim_start().starts_with("//"));
        Ok(start - comments.map(str::len).sum::<usize>()
            ..self.whole(skills.last().unwrap_or(line)).end)
    }

    /// A line laid out as `model` is.
    fn like(&self, model: Option<&Line>, cells: &[String]) -> String {
        let Some(model) = model else {
            return cells
                .iter()
                .map(|cell| joute_files::quoted(cell, ';'))
                .collect::<Vec<_>>()
                .join(";");
        };
        self.source.text()[self.whole(model).start..model.span().start].to_owned()
            + &model.sibling(cells)
    }

    /// Under a header, each new option gets a column where it can.
    fn with_columns(mut self, edits: &[Edit]) -> Self {
        // Each try reads the whole roster again, so one that fails is not repeated.
        let mut refused = Vec::new();
        for edit in edits {
            if let Edit::Set { fighter, skill: None, key, value } = edit
                && !value.is_empty()
                && !refused.contains(&key)
                && self.line(*fighter, None).is_ok_and(|line| !line.has_place(key))
            {
                match self.with_column(*fighter, key) {
                    Some(new) => self = new,
                    None => refused.push(key),
                }
            }
        }
        self
    }

    /// None if the column would not be read, or would change what any cell means.
    fn with_column(&self, fighter: usize, key: &str) -> Option<Self> {
        let title = self.table.line(fighter, None)?.new_title(key)?;
        let new = self.patched(vec![title], &self.shape()).ok()?;
        let mut entries = new.table.fighters.iter().zip(&self.table.fighters);
        let is_same = entries.all(|(new, old)| new.reads_as(old));
        (is_same && new.table.line(fighter, None)?.has_place(key)).then_some(new)
    }

    fn set(&self, edits: &[Edit]) -> Result<Self, Problem> {
        let (known, mut lines) =
            (fighter_keys(self.rules), BTreeMap::<_, Vec<(&str, String)>>::new());
        let mut put = |line, key, value: &str| {
            let values = lines.entry(line).or_default();
            values.retain(|(own, _)| *own != key);
            values.push((key, tidy(value)));
        };
        for edit in edits {
            let Edit::Set { fighter, skill, key, value } = edit else { continue };
            let is_known = match skill {
                Some(_) => SKILL_KEYS.contains(&&**key),
                None => known.contains(key) || key == "options",
            };
            if !is_known {
                return Err(Problem::NoSuchCell);
            }
            if skill.is_none() && key == "nom" && !value.trim().is_empty() {
                // The skills that `add` named after a new fighter follow its name.
                let Entry { line, skills } = self.entry(*fighter)?;
                for (at, own) in skills.iter().enumerate() {
                    if own.value("nom") == numbered(&line.value("nom"), at) {
                        put((*fighter, Some(at)), "nom", &numbered(value, at));
                    }
                }
            }
            put((*fighter, *skill), key, value);
        }
        let mut patches = Vec::new();
        for ((fighter, skill), values) in lines {
            patches.extend(self.line(fighter, skill)?.patches(self.source.text(), &values));
        }
        self.patched(patches, &self.shape())
    }

    fn median(&self, skill: Option<usize>, key: &str) -> Option<u32> {
        let value =
            |at| parse_whole(&self.table.line(at, skill)?.value(key), 0, u32::MAX.into()).ok();
        let mut values: Vec<_> =
            (0..self.table.fighters.len()).filter_map(value).map(|it| it as u32).collect();
        values.order_by(Ord::cmp);
        values.get(values.len().saturating_sub(1) / 2).copied()
    }

    fn skill_cells(&self, at: usize, name: &str) -> Vec<String> {
        let first = FIRST_SKILLS[at.min(USUAL_SKILLS - 1)];
        let [power, cooldown, points] = [0, 1, 2].map(|column| {
            self.median(Some(at), ["damage", "cd", "points"][column])
                .unwrap_or(first[column])
                .to_string()
        });
        vec![tidy(name), String::new(), power, "0".to_owned(), cooldown, points]
    }

    fn add(&self, name: &str) -> Result<Self, Problem> {
        let (last, keys, mut shape) =
            (self.table.fighters.last(), fighter_keys(self.rules), self.shape());
        let stats = keys[1..].iter().zip(FIRST_STATS);
        let mut stats =
            Vec::from_iter(stats.map(|(key, first)| self.median(None, key).unwrap_or(first)));
        // It starts in full health, whatever the median of pv.
        stats[0] = stats[1];
        let head: Vec<_> =
            [tidy(name)].into_iter().chain(stats.iter().map(u32::to_string)).collect();
        let count = if self.rules.has_any_skills() { 1 } else { USUAL_SKILLS };
        let text = self.source.text();
        let mut added =
            if text.is_empty() || text.ends_with('\n') { "\n" } else { "\n\n" }.to_owned();
        added += &self.like(last.map(|entry| &entry.line), &head);
        for at in 0..count {
            let cells = self.skill_cells(at, &numbered(name, at));
            let model = self.table.fighters.iter().rev().find_map(|entry| entry.skills.last());
            added.extend(["\n", &self.like(model.or(last.map(|entry| &entry.line)), &cells)]);
        }
        shape.push(count);
        let new = self.patched(vec![((text.len()..text.len()).into(), added + "\n")], &shape)?;
        let own = self.rules.own_stats().iter().map(|stat| &stat.names.id);
        let own =
            own.filter_map(|id| Some(Edit::set(shape.len() - 1, None, id, self.median(None, id)?)));
        new.set(&own.collect::<Vec<_>>())
    }

    fn duplicate(&self, fighter: usize, name: &str) -> Result<Self, Problem> {
        let (end, mut shape) = (self.block(fighter)?.end, self.shape());
        let copy = &self.source.text()[self.whole(&self.entry(fighter)?.line).start..end];
        shape.insert(fighter, shape[fighter]);
        let new = self.patched(vec![((end..end).into(), format!("\n\n{copy}"))], &shape)?;
        new.set(&[Edit::set(fighter + 1, None, "nom", name)])
    }

    fn remove(&self, fighter: usize, skill: Option<usize>) -> Result<Self, Problem> {
        let (line, mut shape) = (self.line(fighter, skill)?, self.shape());
        let text = self.source.text();
        let span = if skill.is_some() {
            shape[fighter] -= 1;
            self.whole(line).start - 1..self.whole(line).end
        } else {
            shape.remove(fighter);
            let block = self.block(fighter)?;
            block.start..text.len() - text[block.end..].trim_start_matches('\n').len()
        };
        self.patched(vec![(span.into(), String::new())], &shape)
    }

    /// Where the last skill is the ultimate, it stays the last.
    fn add_skill(&self, fighter: usize, name: &str) -> Result<Self, Problem> {
        let (Entry { line, skills }, mut shape) = (self.entry(fighter)?, self.shape());
        let at = skills.len().saturating_sub(usize::from(!self.rules.has_any_skills()));
        let end = self.whole(skills[..at].last().unwrap_or(line)).end;
        let model = skills
            .last()
            .or_else(|| self.table.fighters.iter().find_map(|entry| entry.skills.last()));
        let added = self.like(model.or(Some(line)), &self.skill_cells(0, name));
        shape[fighter] += 1;
        self.patched(vec![((end..end).into(), format!("\n{added}"))], &shape)
    }

    fn ultimate(&self, fighter: usize, skill: usize) -> Result<Self, Problem> {
        let skills = &self.entry(fighter)?.skills;
        self.line(fighter, Some(skill))?;
        if !self.rules.has_any_skills() {
            let places: Vec<_> = skills.iter().map(|own| self.whole(own)).collect();
            let order = (0..skills.len()).filter(|&at| at != skill).chain([skill]);
            return self.patched(self.moved(&places, order), &self.shape());
        }
        let is_mark = |text: &&str| {
            Effect::parse(text, self.rules).is_ok_and(|own| own.does == Does::Ultimate)
        };
        let marked = skills.iter().enumerate().filter_map(|(at, line)| {
            let old = line.value("effets");
            let (marks, mut others): (Vec<_>, Vec<_>) =
                old.split(',').filter(|it| !it.is_empty()).partition(is_mark);
            // Asking again for the ultimate takes its mark off.
            others.extend((at == skill && marks.is_empty()).then_some("ultime"));
            (at == skill || !marks.is_empty())
                .then(|| Edit::set(fighter, Some(at), "effets", others.join(",")))
        });
        self.set(&marked.collect::<Vec<_>>())
    }

    fn moved(&self, places: &[Range<usize>], order: impl Iterator<Item = usize>) -> Vec<Patch> {
        let text = |from: usize| self.source.text()[places[from].clone()].to_owned();
        places.iter().zip(order).map(|(to, from)| (to.clone().into(), text(from))).collect()
    }

    fn order(&self, order: &[usize]) -> Result<Self, Problem> {
        let (count, old) = (self.table.fighters.len(), self.shape());
        if order.len() != count || !(0..count).all(|at| order.contains(&at)) {
            return Err(Problem::NoSuchCell);
        }
        let places = (0..count).map(|at| self.block(at)).collect::<Result<Vec<_>, _>>()?;
        let shape: Vec<_> = order.iter().map(|&from| old[from]).collect();
        let new = self.patched(self.moved(&places, order.iter().copied()), &shape)?;
        let is_same = |(entry, &from): (&Entry, &usize)| entry.reads_as(&self.table.fighters[from]);
        if new.table.fighters.iter().zip(order).all(is_same) {
            Ok(new)
        } else {
            Err(Problem::WouldMisread)
        }
    }
}
