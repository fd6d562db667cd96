//! From a block's totals to a sheet's attributes and bonuses.

use std::collections::HashMap;

use joute_dice::DiceCode;
use joute_files::{Entries, check_name, excerpt, fold, nearest};

use super::blocks::{attribute_named, items};
use super::{Reader, glossary};
use crate::{EntryId, Problem, Rank};

/// A suggestion costs a pass over the catalogue, so a flood of unknown names gets none.
const MAX_SUGGESTIONS: usize = 20;

/// `dodge 3D+1`.
struct Item<'t> {
    written: &'t str,
    name: String,
    /// None once its slip is reported.
    total: Option<DiceCode>,
    follows_attribute: bool,
}

/// An item in its place on the sheet. An attribute has no `skill`.
struct Placed<'i> {
    item: &'i Item<'i>,
    attribute: String,
    skill: Option<String>,
    entry: Option<EntryId>,
}

impl<'s> Reader<'s> {
    /// Each value's attribute, its name if it is a bonus, and the value itself.
    pub(super) fn lines(
        &mut self,
        block: &'s str,
        lists: &[(&'s str, bool)],
    ) -> Vec<(String, Option<String>, DiceCode)> {
        let mut read = Vec::new();
        for (written, follows) in
            lists.iter().flat_map(|&(list, follows)| items(list).map(move |it| (it, follows)))
        {
            if !self.has_room(written) {
                return Vec::new();
            }
            read.extend(self.item(written, follows));
        }
        let placed = self.place(&read);
        let key = |attribute: &str, skill: Option<&str>| (fold(attribute), skill.map(fold));
        let totals: HashMap<_, _> = placed
            .iter()
            .map(|one| (key(&one.attribute, one.skill.as_deref()), one.item.total))
            .collect();

        let (catalogue, mut lines) = (self.catalogue, Vec::new());
        for id in catalogue.of_rank(Rank::Attribute) {
            let name = &catalogue[id].name;
            if !totals.contains_key(&key(name, None)) {
                lines.push((name.clone(), None, DiceCode::ZERO));
                if catalogue[id].min > DiceCode::ZERO {
                    self.warn(block, Problem::AttributeNotGiven { name: name.clone() });
                }
            }
        }
        for Placed { item, attribute, skill, entry } in placed {
            let parent = entry.filter(|&id| catalogue[id].rank == Rank::Specialisation);
            let parent = parent.and_then(|id| catalogue[id].skill).map(|id| &catalogue[id].name);
            let parent = parent.filter(|name| totals.contains_key(&key(&attribute, Some(name))));
            let base = match skill {
                Some(_) => totals.get(&key(&attribute, parent.map(|name| &**name))).copied(),
                None => None,
            };
            let Some((total, base)) = item.total.zip(base.unwrap_or(Some(DiceCode::ZERO))) else {
                continue;
            };
            if total < base {
                let (name, parent) = (item.name.clone(), parent.unwrap_or(&attribute).clone());
                self.refuse(item.written, Problem::TotalBelowBase { name, total, parent, base });
            }
            lines.push((attribute, skill, total - base));
        }
        lines
    }

    fn item(&mut self, written: &'s str, follows_attribute: bool) -> Option<Item<'s>> {
        let mut numbers = written.char_indices().filter(|&(at, sign)| {
            sign.is_ascii_digit() && written[..at].ends_with([' ', '\n', '\t', ':'])
        });
        let is_dice = |&(at, _): &(usize, char)| {
            written[at..].trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['D', 'd'])
        };
        let start = numbers.clone().find(is_dice).or_else(|| numbers.next()).map(|(at, _)| at);
        let (name, total) = written.split_at(start.unwrap_or(written.len()));
        let name = self.accept(written, check_name(name.trim().trim_end_matches(':')))?;
        let total = match total {
            "" => self.accept(written, Err(Problem::MissingTotal { name: excerpt(&name) })),
            _ => self.accept(total, DiceCode::parse_pool(total)),
        };
        Some(Item { written, name, total, follows_attribute })
    }

    /// The entries that a printed skill stands for: `climb/jump` is two, `firearms: pistol` its last.
    pub(super) fn skills_named(&self, name: &str, under: Option<EntryId>) -> Vec<EntryId> {
        let catalogue = self.catalogue;
        let one = |name: &str| {
            let names = || [Some(name), glossary::french(name)].into_iter().flatten();
            let here = names().find_map(|name| catalogue.find(Some(under?), name));
            let anywhere = || {
                names()
                    .filter_map(|name| catalogue.locate(name))
                    .find(|&id| catalogue[id].rank != Rank::Attribute)
            };
            here.or_else(anywhere)
        };
        let narrowed = || {
            let (skill, narrow) = name.trim_end_matches(')').split_once([':', '('])?;
            one(narrow).filter(|&id| catalogue[id].skill == one(skill))
        };
        match one(name).or_else(narrowed) {
            Some(id) => vec![id],
            None => name.split('/').map(one).collect::<Option<_>>().unwrap_or_default(),
        }
    }

    fn place<'i>(&mut self, items: &'i [Item<'s>]) -> Vec<Placed<'i>> {
        let catalogue = self.catalogue;
        let is_capital = |item: &Item| item.name.starts_with(char::is_uppercase);
        // Books keep capitals for attributes, unless they give them to skills too.
        let capitals_tell = !items.iter().any(|item| {
            is_capital(item)
                && attribute_named(&item.name, catalogue).is_none()
                && !self.skills_named(&item.name, None).is_empty()
        });
        let given: Vec<_> =
            items.iter().filter_map(|it| attribute_named(&it.name, catalogue)).collect();
        let (mut placed, mut names, mut unknown) = (Vec::new(), Entries::default(), 0);
        let mut current: Option<(String, Option<EntryId>)> = None;
        for item in items {
            let under = current.as_ref().and_then(|(_, id)| *id);
            let entries = attribute_named(&item.name, catalogue)
                .map_or_else(|| self.skills_named(&item.name, under), |id| vec![id]);
            let known = entries.into_iter().map(|id| Placed {
                item,
                attribute: catalogue[catalogue[id].attribute].name.clone(),
                skill: catalogue[id].skill.map(|_| catalogue[id].name.clone()),
                entry: Some(id),
            });
            let mut here: Vec<_> = known.collect();
            if here.is_empty() {
                unknown += 1;
                let is_attribute = capitals_tell && is_capital(item) && item.follows_attribute;
                let above = current.as_ref().filter(|_| !is_attribute).map(|(name, _)| &**name);
                here.extend(self.place_unknown(item, above, &given, unknown < MAX_SUGGESTIONS));
            }
            for one in here {
                let (scope, name) =
                    one.skill.as_ref().map_or(("", &one.attribute), |it| (&*one.attribute, it));
                if one.skill.is_none() {
                    current = Some((one.attribute.clone(), one.entry));
                }
                if names.add(scope, name, self.source.span_of(item.written), &mut self.reporter) {
                    placed.push(one);
                }
            }
        }
        placed
    }

    /// Under `above`, or as an attribute if there is none.
    fn place_unknown<'i>(
        &mut self,
        item: &'i Item<'s>,
        above: Option<&str>,
        given: &[EntryId],
        may_suggest: bool,
    ) -> Option<Placed<'i>> {
        let (catalogue, name) = (self.catalogue, super::write::capitalised(&item.name));
        let is_like = |&id: &EntryId| {
            (catalogue[id].rank == Rank::Attribute) == above.is_none() && !given.contains(&id)
        };
        let french = catalogue
            .ids()
            .take_while(|_| may_suggest)
            .filter(is_like)
            .map(|id| &*catalogue[id].name);
        let nearest =
            nearest(&name, french.flat_map(|it| [Some(it), glossary::english(it)]).flatten());
        match above {
            // A missing attribute, misspelt.
            None if nearest.is_some() => {
                self.refuse(
                    item.written,
                    Problem::UnknownAttribute { name: name.clone(), nearest },
                );
            }
            Some(_) if !item.follows_attribute => {
                self.refuse(item.written, Problem::HomelessSkill { name, nearest });
                return None;
            }
            _ => self.warn(item.written, Problem::KeptWithoutMatch { name: name.clone(), nearest }),
        }
        let (attribute, skill) =
            above.map_or((name.clone(), None), |it| (it.to_owned(), Some(name)));
        Some(Placed { item, attribute, skill, entry: None })
    }
}
