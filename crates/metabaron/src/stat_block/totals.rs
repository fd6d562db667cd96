//! From a block's totals to a sheet's attributes and bonuses.

use std::collections::{HashMap, HashSet};

use joute_dice::DiceCode;
use joute_files::{Entries, excerpt, fold, nearest};

use super::Reader;
use super::blocks::is_default;
use super::items::Item;
use super::lexicon::{Lexicon, narrowed};
use super::write::capitalised;
use crate::{EntryId, Problem, Rank, glossary};

/// A suggestion costs a pass over the catalogue, so a flood of unknown names gets none.
const MAX_SUGGESTIONS: usize = 20;
/// A block that lists its skills apart has its attributes among this many first totals.
const MOST_SEARCHED: usize = 12;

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
        items: &[Item<'s>],
        lexicon: &Lexicon,
    ) -> Vec<(String, Option<String>, DiceCode)> {
        let placed = self.place(items, lexicon);
        let key = |attribute: &str, skill: Option<&str>| (fold(attribute), skill.map(fold));
        let mut totals: HashMap<_, _> = placed
            .iter()
            .map(|one| (key(&one.attribute, one.skill.as_deref()), one.item.total))
            .collect();

        let (catalogue, mut lines) = (&lexicon.books.catalogue, Vec::new());
        let default = items.iter().find(|item| is_default(&item.name)).and_then(|item| item.total);
        let mut missing = Vec::new();
        for id in catalogue.of_rank(Rank::Attribute) {
            let (name, is_common) = (&catalogue[id].name, catalogue[id].min > DiceCode::ZERO);
            totals.entry(key(name, None)).or_insert_with(|| {
                let value = default.filter(|_| is_common).unwrap_or_default();
                lines.push((name.clone(), None, value));
                if is_common && default.is_none() {
                    missing.push(&**name);
                }
                Some(value)
            });
        }
        if !missing.is_empty() {
            self.warn(block, Problem::AttributeNotGiven { name: excerpt(&missing.join(", ")) });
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

    fn place<'i>(&mut self, items: &'i [Item<'s>], lexicon: &Lexicon) -> Vec<Placed<'i>> {
        let catalogue = &lexicon.books.catalogue;
        let given: HashSet<_> = items.iter().filter_map(|it| lexicon.attribute(&it.name)).collect();
        let looks_like_attribute = attribute_style(items, lexicon);
        let (mut placed, mut names, mut unknown) = (Vec::new(), Entries::default(), 0);
        let (mut current, mut takers) = (None::<(String, Option<EntryId>)>, HashMap::new());
        for item in items.iter().filter(|item| !is_default(&item.name)) {
            let under = current.as_ref().and_then(|(_, id)| *id);
            let kin = || lexicon.kin(&item.name).filter(|id| !given.contains(id));
            let attribute = lexicon.attribute(&item.name).or_else(kin);
            let mut entries =
                attribute.map_or_else(|| lexicon.skills(&item.name, under), |id| vec![id]);
            // Two skills of a book may be one of the catalogue's, and then the second keeps its name.
            let name = fold(&item.name);
            entries.retain(|&id| {
                attribute.is_some() || *takers.entry(id).or_insert(name.clone()) == name
            });
            let known = entries.into_iter().map(|id| Placed {
                item,
                attribute: catalogue[catalogue[id].attribute].name.clone(),
                skill: catalogue[id].skill.map(|_| catalogue[id].name.clone()),
                entry: Some(id),
            });
            let mut here: Vec<_> = known.collect();
            here.extend(here.is_empty().then(|| specialisation(item, under, lexicon)).flatten());
            if here.is_empty() {
                unknown += 1;
                let is_attribute = item.follows_attribute && looks_like_attribute(&item.name);
                let above = current.as_ref().filter(|_| !is_attribute);
                let above = above.map(|(name, _)| home(item, name, &placed));
                let is_like = |id: &EntryId| {
                    (catalogue[*id].rank == Rank::Attribute) == is_attribute && !given.contains(id)
                };
                let alike =
                    catalogue.ids().take_while(|_| unknown < MAX_SUGGESTIONS).filter(is_like);
                let spellings = alike.flat_map(|id| {
                    [Some(&*catalogue[id].name), glossary::english(&catalogue[id].name)]
                });
                let nearest = nearest(&item.name, spellings.flatten());
                here.extend(self.place_unknown(item, is_attribute, above.as_deref(), nearest));
            }
            for one in here {
                let (scope, name) =
                    one.skill.as_ref().map_or(("", &one.attribute), |it| (&*one.attribute, it));
                if one.skill.is_none() {
                    current = Some((one.attribute.clone(), one.entry));
                }
                if names.add(scope, name, self.page.span(item.written), &mut self.reporter) {
                    placed.push(one);
                }
            }
        }
        placed
    }

    /// As an attribute, or else under `above`.
    fn place_unknown<'i>(
        &mut self,
        item: &'i Item<'s>,
        is_attribute: bool,
        above: Option<&str>,
        nearest: Option<String>,
    ) -> Option<Placed<'i>> {
        let name = capitalised(&item.name);
        match above {
            // A missing attribute, misspelt.
            None if is_attribute && nearest.is_some() => {
                self.refuse(
                    item.written,
                    Problem::UnknownAttribute { name: name.clone(), nearest },
                );
            }
            None if !is_attribute => {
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

/// An unknown skill goes under the attribute before it. If it is below that one, the block lists
/// its skills apart, and it goes under the highest attribute that it reaches.
fn home(item: &Item, before: &str, placed: &[Placed]) -> String {
    let attributes = placed.iter().take(MOST_SEARCHED).filter(|one| one.skill.is_none());
    let (own, others): (Vec<_>, Vec<_>) = attributes.partition(|one| one.attribute == before);
    let is_reached = |one: &&Placed| one.item.total <= item.total;
    let other = others.into_iter().filter(is_reached).max_by_key(|one| one.item.total);
    let other = other.filter(|_| !own.iter().all(is_reached));
    other.map_or(before, |one| &one.attribute).to_owned()
}

/// Any skill may be narrowed, so `hide: self only` is kept beside its skill, and is no doubt.
fn specialisation<'i>(
    item: &'i Item,
    under: Option<EntryId>,
    lexicon: &Lexicon,
) -> Option<Placed<'i>> {
    let ((skill, narrow), catalogue) = (narrowed(&item.name)?, &lexicon.books.catalogue);
    let skill = &catalogue[lexicon.skill(skill, under)?];
    let attribute = catalogue[skill.attribute].name.clone();
    Some(Placed { item, attribute, skill: Some(format!("{} ({narrow})", skill.name)), entry: None })
}

/// Books keep capitals for attributes, or write them all in capitals if skills have one too.
fn attribute_style(items: &[Item], lexicon: &Lexicon) -> impl Fn(&str) -> bool + use<> {
    let is_capital = |name: &str| name.starts_with(char::is_uppercase);
    let is_shouted = |name: &str| !name.contains(char::is_lowercase);
    let names = || items.iter().map(|item| &*item.name);
    let mut attributes = names().filter(|name| lexicon.attribute(name).is_some()).peekable();
    let shouts = attributes.peek().is_some() && attributes.all(is_shouted);
    let has_style = move |name: &str| if shouts { is_shouted(name) } else { is_capital(name) };
    let tells = !names().any(|name| has_style(name) && !lexicon.skills(name, None).is_empty());
    move |name| tells && has_style(name)
}
