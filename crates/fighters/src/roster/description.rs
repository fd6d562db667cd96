//! What a skill's description says that it does.
//!
//! Only healing is ever taken from a description. The rest feeds warnings, never the rules.

use joute_files::fold;

use super::wording::{self, holds, starts_with};
use crate::effects::{Does, Effect, MAX_PERCENT, MAX_SHARE, TURNS};
use crate::{Impossible, Kind, Stat, StatChange};

/// How many words may stand between a verb and its stat, as in "augmente fortement la défense".
const REACH: usize = 4;
/// A longer clause is prose, in which words far apart say nothing of each other.
const MAX_CLAUSE: usize = 40;

/// Where a description gives no amounts, these are a starting point for its author.
const BURN_PERCENT: u32 = 10;
const BURN_TURNS: u8 = 3;
const SUGGESTED_PERCENT: u32 = 20;
const SUGGESTED_TURNS: u8 = 2;

#[derive(Debug, Default)]
pub(super) struct Description {
    /// It holds a word that makes a heal of a skill without effects.
    pub(super) makes_a_heal: bool,
    pub(super) hits: bool,
    pub(super) heals: bool,
    pub(super) shields: bool,
    hinders_healing: bool,
    /// Burns and changes of stats.
    pub(super) effects: Vec<Effect>,
    pub(super) names_all_enemies: bool,
    pub(super) names_all_allies: bool,
    pub(super) names_an_ally: bool,
    names_a_target: bool,
    pub(super) impossible: Option<Impossible>,
}

impl Description {
    pub(super) fn new(text: &str) -> Self {
        let folded = fold(text);
        let plain: Vec<_> =
            folded.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let mut read =
            Self { makes_a_heal: holds(&plain, &wording::MAKES_A_HEAL), ..Self::default() };
        let spaced = spaced(&folded);
        let words: Vec<_> = spaced.split_whitespace().collect();
        let (usual_turns, mut sign) = (turns(&words), None);
        for words in clauses(&words).into_iter().flat_map(|clause| clause.chunks(MAX_CLAUSE)) {
            sign = read.clause(&Clause { words, turns: turns(words).or(usual_turns) }, sign);
        }
        if read.hinders_healing && !read.heals && !read.hits {
            read.impossible.get_or_insert(Impossible::Other);
        }
        read
    }

    /// `sign` is that of the last change of a stat, which "et la défense" carries on. Returns it
    /// for the next clause.
    fn clause(&mut self, clause: &Clause, sign: Option<i16>) -> Option<i16> {
        let mut sign = sign.filter(|_| clause.is_only_a_stat());
        sign.inspect(|&sign| self.change(clause, clause.words, sign));
        // The first kind named, of which later nouns are the objects, as in "heals burns".
        let (mut subject, mut is_opposed) = (None, sign.is_some());
        for at in 0..clause.words.len() {
            let rest = &clause.words[at..];
            let says = |list| starts_with(rest, list);
            if says(&wording::NEGATIONS) {
                break;
            }
            self.targets(rest);
            if let Some(impossible) = impossible(rest).filter(|_| !is_opposed) {
                self.impossible.get_or_insert(impossible);
            } else if says(&wording::RAISES) || says(&wording::LOWERS) {
                let own = if says(&wording::RAISES) { 1 } else { -1 };
                self.hinders_healing |= own < 0 && names_healing(rest);
                self.change(clause, &rest[1..], own);
                (sign, is_opposed) = (Some(own), true);
            } else if is_opposed || says(&wording::OPPOSES) {
                self.hinders_healing |= !is_opposed && names_healing(rest);
                is_opposed = true;
            } else if !clause.words[..at].ends_with(&["avec"]) {
                subject = subject.or(self.deed(clause, rest, subject));
            }
        }
        sign
    }

    fn targets(&mut self, words: &[&str]) {
        let enemies = starts_with(words, &wording::ALL_ENEMIES);
        self.names_all_enemies |= enemies;
        self.names_all_allies |= !enemies && starts_with(words, &wording::ALL_ALLIES);
        self.names_a_target |=
            [&wording::AN_ENEMY, &wording::A_TARGET].iter().any(|list| starts_with(words, list));
        self.names_an_ally |= starts_with(words, &wording::AN_ALLY);
    }

    /// Takes note of what `words` starts with, and returns the kind of skill that does it.
    fn deed(&mut self, clause: &Clause, words: &[&str], subject: Option<Kind>) -> Option<Kind> {
        let says = |list| starts_with(words, list);
        let is_support = subject.is_some_and(|kind| kind != Kind::Hit);
        if says(&wording::HITS) && !is_support {
            self.hits = true;
            Some(Kind::Hit)
        } else if says(&wording::MAKES_A_HEAL) || says(&wording::HEALS) {
            let heals = holds(words, &wording::HEALTH) || !restores_something_else(words);
            self.heals |= heals;
            heals.then_some(Kind::Heal)
        } else if says(&wording::SHIELDS) && subject != Some(Kind::Hit) {
            self.shields = true;
            Some(Kind::Shield)
        } else if says(&wording::BURNS) && (is_support || holds(words, &wording::ITS_USER)) {
            self.impossible.get_or_insert(Impossible::Other);
            None
        } else if says(&wording::BURNS) {
            let percent = percent(words, MAX_PERCENT).unwrap_or(BURN_PERCENT);
            let turns = clause.turns.unwrap_or(BURN_TURNS);
            self.add(Effect::burn(percent, turns));
            Some(Kind::Hit)
        } else if says(&wording::SLOWS) {
            self.add(clause.change(Stat::Speed, -1));
            Some(Kind::Hit)
        } else {
            None
        }
    }

    /// `words` follow a verb that raises or lowers.
    fn change(&mut self, clause: &Clause, words: &[&str], sign: i16) {
        let is_amount =
            |word: &&&str| **word == "%" || word.starts_with(|c: char| c.is_ascii_digit());
        let near: Vec<_> = words.iter().filter(|it| !is_amount(it)).take(REACH).copied().collect();
        let Some(at) = near.iter().position(|word| Stat::named(word).is_some()) else { return };
        // In "attack speed", the last word is the stat.
        let stat = near[at..].iter().map_while(|word| Stat::named(word)).last();
        let owner =
            words.split(|word| starts_with(&[word], &wording::OPPOSES)).next().unwrap_or(&[]);
        // Until a target is named, "sa défense" is that of the skill's user.
        let is_its_own = holds(owner, &wording::ITS_OWN)
            || holds(owner, &wording::ITS_USER)
            || (starts_with(owner, &wording::ITS) && !self.names_a_target);
        let is_misaimed = if sign > 0 { holds(owner, &wording::AN_ENEMY) } else { is_its_own };
        if is_misaimed || (sign < 0 && stat == Some(Stat::Dodge)) {
            self.impossible.get_or_insert(Impossible::Other);
        } else if let Some(stat) = stat {
            self.add(clause.change(stat, sign));
        }
    }

    fn add(&mut self, effect: Effect) {
        if !self.effects.iter().any(|other| effect.clashes_with(*other)) {
            self.effects.push(effect);
        }
    }
}

struct Clause<'w> {
    words: &'w [&'w str],
    turns: Option<u8>,
}

impl Clause<'_> {
    /// Without an article, "attaque" is a verb.
    fn is_only_a_stat(&self) -> bool {
        let first = self.words.iter().find(|word| !starts_with(&[word], &wording::ARTICLES));
        first.is_some_and(|word| Stat::named(word).is_some()) && self.words[0] != "attaque"
    }

    fn change(&self, stat: Stat, sign: i16) -> Effect {
        let most = if sign > 0 && stat != Stat::Dodge { MAX_PERCENT } else { MAX_SHARE };
        let percent = sign * percent(self.words, most).unwrap_or(SUGGESTED_PERCENT) as i16;
        Does::Change(StatChange { stat, percent, turns: self.turns.unwrap_or(SUGGESTED_TURNS) })
            .into()
    }
}

/// With spaces around each word and `%`, and a comma for any punctuation that ends a clause.
fn spaced(folded: &str) -> String {
    let mut spaced = String::with_capacity(folded.len());
    for (at, sign) in folded.char_indices() {
        let is_decimal_mark = || {
            let is_digit = |c: char| c.is_ascii_digit();
            folded[..at].ends_with(is_digit) && folded[at + 1..].starts_with(is_digit)
        };
        match sign {
            ',' | '.' if is_decimal_mark() => spaced.push('.'),
            ',' | '.' | ';' | ':' | '!' | '?' | '(' | ')' | '&' => spaced.push_str(" , "),
            '%' => spaced.push_str(" % "),
            _ => spaced.push(if sign.is_alphanumeric() { sign } else { ' ' }),
        }
    }
    spaced
}

fn clauses<'w>(words: &'w [&'w str]) -> Vec<&'w [&'w str]> {
    let (mut clauses, mut start) = (Vec::new(), 0);
    for at in 0..words.len() {
        if words[at] == "," || starts_with(&words[at..], &wording::JOINS) {
            clauses.push(&words[start..at]);
            start = at + 1;
        }
    }
    clauses.push(&words[start..]);
    clauses
}

fn impossible(words: &[&str]) -> Option<Impossible> {
    let lists = [
        (&wording::REVIVES, Impossible::Revive),
        (&wording::STUNS, Impossible::Stun),
        (&wording::DRAINS, Impossible::HitAndHeal),
        (&wording::OTHER_EFFECTS, Impossible::Other),
    ];
    lists.into_iter().find(|(list, _)| starts_with(words, list)).map(|(_, found)| found)
}

/// Whether healing is the object of the verb that `words` start with.
fn names_healing(words: &[&str]) -> bool {
    holds(&words[1..words.len().min(1 + REACH)], &wording::HEALING)
}

fn restores_something_else(words: &[&str]) -> bool {
    holds(&words[..words.len().min(1 + REACH)], &wording::NOT_HEALTH)
}

fn percent(words: &[&str], most: u32) -> Option<u32> {
    let amount = words.array_windows().find(|[_, unit]| *unit == "%")?[0];
    let rounded = amount.parse::<f64>().ok()?.round() as u32;
    Some(rounded).filter(|percent| (1..=most).contains(percent))
}

fn turns(words: &[&str]) -> Option<u8> {
    const SPELT: [[&str; 2]; 5] =
        [["un", "one"], ["deux", "two"], ["trois", "three"], ["quatre", "four"], ["cinq", "five"]];
    let mut timed = words.array_windows().filter(|[_, unit]| starts_with(&[unit], &wording::TURNS));
    timed.find_map(|[count, _]| {
        let spelt = (1..).zip(SPELT).find(|(_, names)| names.contains(count));
        spelt.map(|(turns, _)| turns).or(TURNS.parse(count).ok().map(|turns| turns as u8))
    })
}
