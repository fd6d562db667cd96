//! A block's equipment and abilities: `sabre (damage +2D); mail (Armor Value +1D); rope`.

use joute_dice::DiceCode;
use joute_files::{check_name, excerpt, tidy};

use super::Reader;
use super::clauses::{Kind, Meaning, Value, is_about_harm, is_stun_remark};
use super::lexicon::{Lexicon, narrowed};
use super::scan::{
    Brackets, LONGEST_NAME, code, codes, head, is_signed, parts, squash, tail, words,
};
use super::write::capitalised;
use crate::wielding::covers;
use crate::{
    Armour, Character, Damage, Problem, Rank, Record, Role, StrengthDamage, Toughness, Weapon,
};

/// Whose belongings they are.
pub(super) struct Owner<'o> {
    pub(super) character: &'o Character,
    pub(super) lexicon: &'o Lexicon<'o>,
    /// They are its body's, as claws and scales are.
    pub(super) is_natural: bool,
}

/// `Claws (R3), damage +3D`: its name, then each remark in or after its brackets.
struct Belonging<'t> {
    name: &'t str,
    clauses: Vec<&'t str>,
}

/// Whether the text ends with an ability's rank, `(R2)`, which its effect follows.
fn ends_with_rank(text: &str) -> bool {
    let last = tail(text, LONGEST_NAME).rsplit('(').next().unwrap_or_default();
    last.strip_prefix('R').is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// Whether a value comes next, which belongs to the name before it, as in `Rifle, 5D`.
fn starts_with_value(text: &str) -> bool {
    let clause = head(text, LONGEST_NAME).split([',', ';', '(', '\n']).next().unwrap_or_default();
    Value::of(clause, "").is_some() && Kind::of_name(clause).is_none()
}

fn split(list: &str, is_natural: bool) -> impl Iterator<Item = &str> {
    let has_semicolons = parts(list, |_, sign, _| sign == ';').nth(1).is_some();
    let is_one_a_line = !has_semicolons && !is_natural && !list.contains(',');
    parts(list, move |before, sign, after| {
        let is_closed = || before.trim_end().ends_with(')') && !ends_with_rank(before);
        let next = || head(after, LONGEST_NAME).trim_start();
        let is_labelled = || next().lines().next().is_some_and(|line| line.contains(':'));
        let has_value = || codes(tail(before, LONGEST_NAME)).next().is_some();
        match sign {
            ';' => true,
            ',' if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) => {
                false
            }
            ',' => ((!has_semicolons && !is_natural) || is_closed()) && !starts_with_value(next()),
            '.' => {
                after.starts_with('\n')
                    || (after.starts_with(' ') && (is_closed() || is_labelled()))
            }
            '\n' if next().starts_with(char::is_uppercase) => {
                is_closed() || is_one_a_line || (is_labelled() && has_value())
            }
            '\n' => is_closed() && !next().starts_with("with "),
            ' ' => (after.starts_with("and ") || after.starts_with("et ")) && is_closed(),
            _ => false,
        }
    })
}

/// Whether a text with no label is a list of gear, by a value in its brackets.
pub(super) fn lists_gear(text: &str) -> bool {
    let mut bracketed =
        text.split('(').skip(1).filter_map(|rest| rest.split([')', ',', ';']).next());
    bracketed.any(|clause| Value::of(clause, "").is_some())
}

/// Whether a weapon or an armour comes next, as `claws STR+1D` or `helmet (+1 physical)` may after
/// the totals. A skill such as `blaster 5D` has its dice bare.
pub(super) fn starts_with_gear(text: &str) -> bool {
    let near =
        head(text, LONGEST_NAME).split([',', ';', '.', ':', '\n']).next().unwrap_or_default();
    let Some((at, code)) = codes(near).next() else { return false };
    let (name, bracket) = near[..at].split_once('(').unwrap_or((&near[..at], ")"));
    let strength = name.trim_end().rfind(' ').map_or(near, |space| &near[space..at + code.len()]);
    let has_value = if bracket.contains(')') {
        Value::of(strength, "").is_some_and(|value| value.meaning == Meaning::OverStrength)
    } else {
        lists_gear(near)
    };
    has_value && Kind::of_name(name).is_some()
}

impl<'t> Belonging<'t> {
    fn of(item: &'t str) -> Self {
        let item = item.strip_prefix("and ").or(item.strip_prefix("et ")).unwrap_or(item);
        // Each pair of brackets, and each stretch between two.
        let (mut brackets, mut edges) = (Brackets::default(), vec![(0, true)]);
        for (at, sign) in item.char_indices() {
            let is_outside = brackets.is_outside(sign);
            edges.extend(
                edges.last().is_some_and(|last| last.1 != is_outside).then_some((at, is_outside)),
            );
        }
        let ends = edges.iter().skip(1).map(|edge| edge.0).chain([item.len()]);
        let stretches: Vec<_> =
            edges.iter().zip(ends).map(|(edge, end)| (edge.0, &item[edge.0..end])).collect();
        let clauses = |text: &'t str| {
            let inside =
                text.strip_prefix(['(', '[']).map(|it| it.strip_suffix([')', ']']).unwrap_or(it));
            parts(inside.unwrap_or(text), |_, sign, after| {
                matches!(sign, ';' | ',')
                    || (sign == '.' && after.starts_with(' '))
                    || (sign == '/' && code(after.trim_start()).is_some())
            })
        };
        let has_value = |text| clauses(text).any(|clause| Value::of(clause, "").is_some());
        let first = stretches[0].1;
        // Without brackets, a name ends at its colon or at its dice.
        let own_end = first
            .split_once([':', ','])
            .filter(|(_, rest)| has_value(rest))
            .map(|(name, _)| name.len());
        let own_end = own_end.or_else(|| {
            let (at, _) = codes(first).next()?;
            let name = first[..at].trim_end();
            let (shorter, last) = name.rsplit_once(' ').unwrap_or(("", name));
            let is_label =
                is_about_harm(last) && Kind::of_name(last).is_none() || squash(last) == "str";
            Some(if is_label { shorter.len() } else { name.len() })
                .filter(|&end| has_value(&first[end..]))
        });
        let valued = stretches
            .iter()
            .skip(1)
            .find(|(_, text)| text.starts_with(['(', '[']) && has_value(text));
        let end = own_end.filter(|&end| end > 0).or(valued.map(|it| it.0)).unwrap_or(first.len());
        let later = stretches.iter().filter(|(at, _)| *at >= end).map(|it| it.1);
        let rest = first.get(end..).map(|rest| rest.trim_start_matches(':'));
        Self {
            name: item[..end].trim(),
            clauses: rest.into_iter().chain(later).flat_map(clauses).collect(),
        }
    }

    /// `Natural Armor: Scales` is called Scales.
    fn title(&self) -> Result<String, Problem> {
        let own = self.name.split_once(':').filter(|(kind, _)| squash(kind).contains("natur"));
        Ok(check_name(&capitalised(own.map_or(self.name, |(_, own)| own.trim())))?)
    }
}

impl<'s> Reader<'s> {
    pub(super) fn belongings(&mut self, list: &'s str, owner: &Owner) -> Vec<Record> {
        let mut records = Vec::new();
        for item in split(list, owner.is_natural) {
            if !self.has_room(item) {
                break;
            } else if !["none", "aucun", "aucune"].contains(&&*squash(item)) {
                let read = self.belonging(item, owner);
                records.extend(self.accept(item, read).into_iter().flatten());
            }
        }
        records
    }

    pub(super) fn belonging(
        &mut self,
        item: &'s str,
        owner: &Owner,
    ) -> Result<Vec<Record>, Problem> {
        let belonging = Belonging::of(item);
        let kind = Kind::of_name(belonging.name);
        let (mut damage, mut protection, mut skill, mut others) = (None, None, None, Vec::new());
        let only_stuns = belonging.clauses.iter().copied().any(is_stun_remark);
        for &clause in &belonging.clauses {
            let value = Value::of(clause, belonging.name).filter(|_| !belonging.name.is_empty());
            let protects = value.and_then(|value| match (value.meaning, kind) {
                (Meaning::Protection { .. }, _) | (Meaning::Bare, Some(Kind::Armour)) => Some(true),
                (Meaning::Stun, _) => None,
                _ if only_stuns => None,
                (Meaning::Bare, None) if is_signed(value.code) || owner.is_natural => None,
                _ => Some(false).filter(|_| !value.code.starts_with('-')),
            });
            let named = || {
                owner
                    .character
                    .abilities()
                    .iter()
                    .find(|it| squash(&it.name) == squash(clause))
                    .map(|it| &it.name)
            };
            let known = || {
                owner.lexicon.skill(clause, None).map(|id| &owner.lexicon.books.catalogue[id].name)
            };
            match protects {
                Some(true) if protection.is_none() => protection = value,
                Some(false) if damage.is_none() => damage = value,
                None if damage.is_some()
                    && let Some(name) = named().or_else(known) =>
                {
                    skill = Some(name.clone())
                }
                _ => others.push(clause),
            }
        }

        let mut records = Vec::new();
        if let Some(value) = damage {
            let (name, damage) = (belonging.title()?, damage_of(value, owner.character)?);
            let skill = skill.unwrap_or_else(|| self.likely_skill(item, &name, value, owner));
            records.push(Record::Weapon(Weapon { name, skill, damage }));
        }
        if let Some(value) = protection {
            let (name, amount, is_penalty) =
                (belonging.title()?, value.amount()?, value.code.starts_with('-'));
            if value.meaning == (Meaning::Protection { is_limited: true }) {
                self.warn(value.clause, Problem::AlwaysCounted { name: name.clone() });
            }
            records.push(if owner.is_natural || is_penalty {
                Record::Toughness(Toughness { name, amount, is_penalty })
            } else {
                Record::Armour(Armour { name, protection: amount })
            });
        }

        let is_gear = !records.is_empty();
        let doubtful = |text: &&str| {
            codes(text).next().is_some()
                && (is_gear
                    || kind.is_some()
                    || is_about_fights(text, owner)
                    || Value::of(text, "").is_some())
        };
        if is_gear {
            others.iter().copied().filter(doubtful).for_each(|clause| self.not_counted(clause));
        } else if others.iter().chain([&belonging.name]).any(doubtful) {
            self.not_counted(item);
        } else if !owner.is_natural && is_named_as_gear(belonging.name) {
            self.warn(item, Problem::GearWithoutValue { name: excerpt(&tidy(belonging.name)) });
        }
        // An ability's whole field is kept as a note already.
        if !owner.is_natural && (!is_gear || !others.is_empty()) {
            let text = capitalised(&tidy(item));
            records.push(if is_gear { Record::Note(text) } else { Record::Item(text) });
        }
        Ok(records)
    }

    /// Books leave it to the reader, who is told what was taken unless the weapon's name says it.
    fn likely_skill(&mut self, item: &str, weapon: &str, value: Value, owner: &Owner) -> String {
        let Owner { character, lexicon, is_natural } = *owner;
        let is_muscle = is_signed(value.code) || value.code.is_empty();
        let is_ranged = words(item).iter().any(|word| ["ranged", "distance"].contains(&&**word));
        let told = match Kind::of_name(weapon) {
            _ if is_natural && is_ranged => Some(Role::Shooting),
            Some(Kind::Weapon(Role::Melee)) | None if is_natural && is_muscle => {
                Some(Role::Unarmed)
            }
            Some(Kind::Weapon(role)) => Some(role),
            _ => None,
        };
        let role = told.unwrap_or(if is_muscle { Role::Melee } else { Role::Shooting });
        // A skill that the catalogue lacks serves the weapon that it is named after.
        let own = character
            .abilities()
            .iter()
            .filter(|it| it.rank == Rank::Skill && it.is_trained() && !lexicon.knows(&it.name));
        let mut suited =
            own.filter(|it| covers(narrowed(&it.name).map_or(&it.name, |it| it.1), weapon));
        if let Some(own) = suited.next() {
            return own.name.clone();
        }
        let trained =
            character.playing(role).find(|it| it.rank != Rank::Attribute && it.is_trained());
        let found = trained.or(character.role(role).ok()).map(|it| it.name.clone());
        let skill = found.unwrap_or_else(|| character.bare_hands().skill);
        if told.is_none() {
            self.warn(
                item,
                Problem::WeaponSkillAssumed { weapon: weapon.to_owned(), skill: skill.clone() },
            );
        }
        skill
    }
}

fn damage_of(value: Value, character: &Character) -> Result<Damage, Problem> {
    let amount = value.amount()?;
    // In a game that halves it, `STR+1D` still means all of it, unless the block has its own figure.
    let is_halved = character.setting.strength_damage == StrengthDamage::Half;
    Ok(match value.meaning {
        Meaning::OverStrength if is_halved && character.play.strength_damage().is_none() => {
            Damage::Fixed(
                character.role(Role::Resistance).map_or(DiceCode::ZERO, |it| it.pool) + amount,
            )
        }
        _ if is_signed(value.code) || value.code.is_empty() => Damage::Muscle(amount),
        _ => Damage::Fixed(amount),
    })
}

/// Whether a text speaks of harm, or of anything that a fight rolls.
fn is_about_fights(text: &str, owner: &Owner) -> bool {
    let said = words(text);
    let is_said = |name: &str| {
        let name = words(name);
        !name.is_empty() && said.windows(name.len()).any(|run| run == name)
    };
    let rolled = Role::ALL.into_iter().filter_map(|role| owner.character.role(role).ok());
    let mut names =
        rolled.flat_map(|it| [Some(&*it.name), crate::glossary::english(&it.name)]).flatten();
    is_about_harm(text) || names.any(is_said)
}

/// “Long sword” and “leather armor” are, and “gun oil” is not.
fn is_named_as_gear(name: &str) -> bool {
    let last = words(name).pop().unwrap_or_default();
    matches!(Kind::of_word(&last), Some(Kind::Weapon(role)) if role != Role::Unarmed)
        || last.starts_with("armo")
}
