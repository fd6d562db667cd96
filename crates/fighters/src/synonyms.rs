//! Words that people try for a keyword. They are refused, and the keyword is suggested.

use joute_files::Term;

use crate::{Names, Rules};

/// A keyword in French and in English, and its synonyms, folded.
type Entry = (&'static str, &'static str, &'static [&'static str]);
pub(crate) type Known = (Term, &'static [&'static str]);

const PLAIN_EFFECTS: [Entry; 5] = [
    ("attaque", "hit", &["frappe", "coup", "degats", "strike", "damage"]),
    ("soin", "heal", &["soigne", "guerison", "restaure", "healing", "cure", "restore"]),
    ("bouclier", "shield", &["barriere", "protection", "barrier"]),
    ("renfort", "boost", &["buff", "bonus"]),
    ("zone", "area", &["aoe", "tous", "all"]),
];
const BURN: Entry = ("brulure", "burn", &["brule", "burning", "ignite"]);
const STATS: [Entry; 4] = [
    ("atk", "atk", &["att", "force", "strength"]),
    ("def", "def", &["armure", "armour", "armor"]),
    ("vit", "speed", &["spd", "rapidite", "haste", "slow"]),
    ("esq", "dodge", &["evasion", "evade"]),
];
const OTHER_BONUSES: [Entry; 4] = [
    ("pv", "hp", &["vie", "sante", "health", "life"]),
    ("tc", "tc", &["crit", "critique"]),
    ("dc", "dc", &[]),
    ("charge", "charge", &["energie", "energy"]),
];
/// They are understood too, so a slip in one of them is a near miss.
const LONG_NAMES: [Entry; 4] = [
    ("attaque", "attack", &[]),
    ("defense", "defence", &[]),
    ("vitesse", "speed", &[]),
    ("esquive", "dodge", &[]),
];

fn known<'e>(entries: impl IntoIterator<Item = &'e Entry>) -> Vec<Known> {
    entries.into_iter().map(|&(fr, en, synonyms)| (Term::new(fr, en), synonyms)).collect()
}

/// Only an effect that takes numbers is suggested for one that has them: `hits 6` is not `hit`.
pub(crate) fn effect(word: &str, has_numbers: bool) -> Option<Term> {
    let timed = STATS.iter().chain([&BURN]).chain(&LONG_NAMES);
    let plain = PLAIN_EFFECTS.iter().filter(|_| !has_numbers);
    Term::meant_by(word, &known(plain.chain(timed)))
}

pub(crate) fn bonus(word: &str, rules: &Rules) -> Option<Term> {
    let stats = known(STATS.iter().chain(&OTHER_BONUSES).chain(&LONG_NAMES));
    let own = rules.own_stats().iter().map(|stat| &stat.names);
    let own = own.chain(rules.resources().iter().map(|resource| &resource.names));
    let own = own.map(|names| (Term::from(&names.id), &[][..])).collect();
    Term::meant_by(word, &[stats, rules.element_words(), own].concat())
}

/// Only the default rules' elements have synonyms.
pub(crate) fn element(names: &Names) -> Known {
    let synonyms: &[&str] = match &*names.id {
        "water" => &["aqua", "hydro", "aquatique"],
        "fire" => &["flamme", "flammes", "flame", "flames", "pyro"],
        "electro" => &[
            "foudre",
            "eclair",
            "tonnerre",
            "electricite",
            "electrique",
            "electrik",
            "lightning",
            "thunder",
            "electricity",
            "electric",
        ],
        "frost" => &["glace", "gel", "froid", "neige", "ice", "cold", "snow"],
        "wind" => &["air", "anemo"],
        _ => &[],
    };
    (names.term(), synonyms)
}
