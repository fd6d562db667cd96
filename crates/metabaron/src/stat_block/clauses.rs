//! What the words around a dice code say of it: `damage +2D`, `+1D physical`, `STR+1D`.

use std::collections::HashMap;
use std::sync::LazyLock;

use joute_dice::DiceCode;

use super::scan::{codes, is_signed, words};
use crate::{Problem, Role};

const DAMAGE: &str = "damage dmg degats degat dommages";
const STRENGTH: &str = "str strength physique phy vigueur vig force for";
const ARMOUR: &str = "armor armour av armure protection";
const RESISTANCE: &str = "resistance resist resister";
const STUN: &str = "stun stunning etourdissant etourdissants etourdissante etourdissantes \
    assommant assommants assommante assommantes paralysant paralysants paralysante paralysantes";
/// Words that may stand around a weapon's damage, and change nothing to it.
const FILLERS: &str = "do does deal deals inflict inflicts inflige cause causes of de physical";
/// The same, around what an armour adds.
const ARMOUR_FILLERS: &str = "value valeur d de a la aux to your total totals roll rolls against \
    vs contre les phys physical physique physiques attacks bonus";
/// What guards against all but enchanted weapons guards against those of a fight.
const ORDINARY: &str = "nonenchanted enchanted nonmagical mundane";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Damage,
    /// Damage that only stuns, which fights do not play.
    Stun,
    /// `STR+1D`.
    OverStrength,
    /// `is_limited` if it only holds in some cases.
    Protection {
        is_limited: bool,
    },
    /// A code alone, which its item's name explains.
    Bare,
}

#[derive(Clone, Copy)]
pub(super) struct Value<'t> {
    pub(super) meaning: Meaning,
    /// Empty for “Strength Damage only”.
    pub(super) code: &'t str,
    pub(super) clause: &'t str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Weapon(Role),
    Armour,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

fn only(words: &[String], lists: &[&str]) -> bool {
    words.iter().all(|word| lists.iter().any(|list| is_in(list, word)))
}

/// Whether these words are about harm, or about standing it.
pub(super) fn is_about_harm(text: &str) -> bool {
    let words = words(text);
    [DAMAGE, ARMOUR, RESISTANCE, "toughness initiative"].iter().any(|list| any(&words, list))
}

/// Whether this is the remark of `(damage 5D, stun only)`.
pub(super) fn is_stun_remark(clause: &str) -> bool {
    let words = words(clause);
    any(&words, STUN) && only(&words, &[STUN, DAMAGE, "only seulement uniquement"])
}

impl<'t> Value<'t> {
    /// `name` is that of the item or the ability.
    pub(super) fn of(clause: &'t str, name: &str) -> Option<Self> {
        let Some((at, code)) = codes(clause).next() else {
            let words = words(clause);
            let is_strength = any(&words, STRENGTH)
                && only(&words, &[STRENGTH, DAMAGE, "only de seulement seuls"]);
            return (is_strength && any(&words, DAMAGE)).then_some(Self {
                meaning: Meaning::Damage,
                code: "",
                clause,
            });
        };
        let (before, after) = (words(&clause[..at]), words(&clause[at + code.len()..]));
        let all = [&before[..], &after[..]].concat();
        let is_plain = |words: &[String]| only(words, &[DAMAGE, STRENGTH, STUN, FILLERS]);
        let guards = any(&all, RESISTANCE) && any(&all, DAMAGE) || any(&all, ARMOUR);
        // Physique is also an attribute, so only an armour's name makes it the French adjective.
        let next = &after[..after.len().min(2)];
        let is_physical = !any(&all, DAMAGE)
            && (any(next, "phys physical physiques")
                || any(next, "physique") && Kind::of_name(name) == Some(Kind::Armour));
        let is_clear =
            |words: &[String]| only(words, &[ARMOUR, ARMOUR_FILLERS, DAMAGE, RESISTANCE]);
        let meaning = if all.is_empty() {
            // A stun baton still strikes, but a stun grenade's own dice only stun.
            if !is_signed(code) && any(&words(name), STUN) { Meaning::Stun } else { Meaning::Bare }
        } else if (guards || is_physical)
            && is_clear(&before)
            && (is_signed(code) || any(&before, ARMOUR))
        {
            let is_ordinary = any(&after, ORDINARY) && any(&after, "not non")
                || words(name).concat().contains("nonenchanted");
            let is_whole = any(&after, "phys physical physique physiques")
                && only(&after, &[ARMOUR_FILLERS, "and et energy energie"]);
            let is_limited = !is_clear(&after) && !is_whole;
            (!is_limited || is_ordinary || !any(&after, "against vs contre when"))
                .then_some(Meaning::Protection { is_limited })?
        } else if code.starts_with('-')
            || !is_plain(&before)
            || !(is_plain(&after) || any(&before, DAMAGE))
        {
            return None;
        } else if any(&all, STUN) && !any(&all, "or ou") {
            Meaning::Stun
        } else if any(&before, STRENGTH)
            && !any(&before[before.len() - 1..], DAMAGE)
            && is_signed(code)
        {
            Meaning::OverStrength
        } else {
            any(&all, DAMAGE).then_some(Meaning::Damage)?
        };
        Some(Self { meaning, code, clause })
    }

    /// Less its sign.
    pub(super) fn amount(self) -> Result<DiceCode, Problem> {
        let written = self.code.replace([' ', '\n'], "");
        Ok(match written.strip_prefix('-') {
            _ if written.is_empty() => DiceCode::ZERO,
            Some(amount) => DiceCode::parse_pool(&format!("+{amount}"))?,
            None => DiceCode::parse_pool(&written)?,
        })
    }
}

impl Kind {
    pub(super) fn of_word(word: &str) -> Option<Self> {
        static KINDS: LazyLock<HashMap<&str, Kind>> = LazyLock::new(|| {
            let lines = include_str!("../../data/gear-words.txt").lines().skip(1);
            let kinds = lines.filter_map(|line| line.split_once(": ")).flat_map(|(kind, words)| {
                let is_named = |role: &Role| role.key().spellings()[1].eq_ignore_ascii_case(kind);
                let kind = Role::ALL.into_iter().find(is_named).map_or(Kind::Armour, Kind::Weapon);
                words.split(' ').map(move |word| (word, kind))
            });
            kinds.collect()
        });
        KINDS.get(word).or_else(|| KINDS.get(word.strip_suffix(['s', 'x'])?)).copied()
    }

    /// A “throwing knife” is thrown, whatever else its name says.
    pub(super) fn of_name(name: &str) -> Option<Self> {
        let kinds: Vec<_> = words(name).iter().filter_map(|word| Self::of_word(word)).collect();
        let thrown = Some(Self::Weapon(Role::Throwing)).filter(|thrown| kinds.contains(thrown));
        thrown.or(kinds.first().copied())
    }
}
