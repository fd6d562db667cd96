//! A status's formulas, as its designer wrote them or as a player would say them.

use joute_fighters::{Formula, Rules, Stat};

use super::{name_in, stat_name};
use crate::{Lang, say};

#[derive(Clone, Copy)]
pub(super) enum Reading<'a> {
    Written,
    /// Variables are in words, and P is this.
    Spoken(&'a str),
    /// The same, as a status is being given.
    Given(&'a str),
}

impl Reading<'_> {
    /// One of several terms is set apart by brackets, unless it reads as a share of something.
    pub(super) fn term(self, lang: Lang, formula: &Formula, rules: &Rules) -> String {
        let text = formula.text();
        if let Self::Spoken(_) | Self::Given(_) = self {
            let packed = text.replace(' ', "");
            let share = packed.strip_suffix("/100").and_then(|rest| rest.split_once('*'));
            if let Some((one, other)) =
                share.filter(|(a, b)| a.chars().chain(b.chars()).all(is_word))
            {
                let is_number = |it: &str| it == "P" || it.parse::<f64>().is_ok();
                let (whole, part) = if is_number(one) { (other, one) } else { (one, other) };
                let (whole, part) = (self.word(lang, whole, rules), self.word(lang, part, rules));
                return say!(lang, "spoken-share", percent = lang.percent(part), whole = whole);
            }
        }
        let read = self.whole(lang, formula, rules);
        if text.contains(' ') { format!("({read})") } else { read }
    }

    pub(super) fn whole(self, lang: Lang, formula: &Formula, rules: &Rules) -> String {
        if let Self::Written = self {
            return formula.text().to_owned();
        }
        let letters: Vec<_> = formula.text().chars().collect();
        let pieces = letters.chunk_by(|&one, &other| is_word(one) == is_word(other));
        let read = |piece: &[char]| match String::from_iter(piece) {
            word if is_word(piece[0]) => self.word(lang, &word, rules),
            signs => {
                signs.replace('*', "×").replace("<=", "≤").replace(">=", "≥").replace("==", "=")
            }
        };
        pieces.map(read).collect()
    }

    fn word(self, lang: Lang, word: &str, rules: &Rules) -> String {
        let folded = joute_files::fold(word);
        match (self, folded.as_str(), word.split_once('.')) {
            (Self::Spoken(amount) | Self::Given(amount), "p", _) => amount.to_owned(),
            (_, "damage" | "degats", _) => say!(lang, "spoken-damage"),
            (_, "stacks", _) => say!(lang, "spoken-stacks"),
            (Self::Given(_), _, Some(("b", name))) => {
                say!(lang, "spoken-of-giver", name = measure(lang, name, rules))
            }
            (_, _, Some((owner @ ("a" | "b"), name))) => {
                say!(lang, "spoken-measure", owner = owner, name = measure(lang, name, rules))
            }
            _ => lang.decimal(word),
        }
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '.' | '_')
}

fn measure(lang: Lang, name: &str, rules: &Rules) -> String {
    let folded = joute_files::fold(name);
    let stat = |stat: Stat| stat_name(lang, stat, rules);
    let status = |id| name_in(lang, &rules.status(id).names).to_owned();
    match folded.as_str() {
        "pv" | "hp" => say!(lang, "stat-health"),
        "pvmax" | "hpmax" | "maxhp" | "mhp" => say!(lang, "stat-full-health"),
        "bouclier" | "shield" => say!(lang, "stat-shield"),
        "points" => say!(lang, "stat-points"),
        "tc" => say!(lang, "stat-crit-rate"),
        "dc" => say!(lang, "stat-crit-damage"),
        other => (rules.stat_named(other).map(stat))
            .or_else(|| rules.status_named(other).map(status))
            .unwrap_or_else(|| name.to_owned()),
    }
}
