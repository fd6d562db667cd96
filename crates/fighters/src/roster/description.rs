//! What a skill's description says that it does.
//!
//! Only healing is ever taken from a description. The rest feeds warnings, never the rules.

use joute_files::fold;

use crate::effects::Effect;
use crate::{Burn, Kind, Promise, Stat, StatChange};

const HEALS: &[&str] = &[
    "soin",
    "soins",
    "soigne",
    "guerit",
    "guerison",
    "regenere",
    "heal",
    "heals",
    "rend de la vie",
    "rend des pv",
];
const SHIELDS: &[&str] =
    &["bouclier", "boucliers", "barriere", "mur defensif", "shield", "shields", "barrier"];
const BURNS: &[&str] = &[
    "brulure",
    "brulures",
    "brule",
    "enflamme l",
    "enflamme la",
    "enflamme le",
    "enflamme les",
    "enflamme sa",
    "burn",
    "burns",
    "ignites",
];
const ZONES: &[&str] = &[
    "tous les ennemis",
    "tous les adversaires",
    "plusieurs ennemis",
    "tous les allies",
    "toute l equipe",
    "all enemies",
    "every enemy",
    "all foes",
    "several enemies",
    "all allies",
    "whole team",
];
const RAISES: &[&str] = &["augmente", "renforce", "accroit", "raises", "boosts", "increases"];
const LOWERS: &[&str] = &["reduit", "baisse", "diminue", "lowers", "reduces", "decreases"];
const SLOWS: &[&str] = &["ralentit", "slows"];
/// How many words may stand between a verb and its stat, as in "augmente fortement la défense".
const REACH: usize = 4;

/// The amounts in a suggested line are only a starting point for its author.
const SUGGESTED_BURN: Burn = Burn { percent: 10, turns: 3 };
const SUGGESTED_PERCENT: i16 = 20;
const SUGGESTED_TURNS: u8 = 2;

/// Its words, folded, each between two spaces.
pub(super) struct Description(String);

impl Description {
    pub(super) fn new(text: &str) -> Self {
        let folded = fold(text);
        let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.fold(" ".to_owned(), |spaced, word| spaced + word + " "))
    }

    fn says(&self, phrases: &[&str]) -> bool {
        let opens_with =
            |rest: &str, phrase| rest.strip_prefix(phrase).is_some_and(|it| it.starts_with(' '));
        let mut from_each_word = self.0.match_indices(' ').map(|(at, _)| &self.0[at + 1..]);
        from_each_word.any(|rest| phrases.iter().any(|&phrase| opens_with(rest, phrase)))
    }

    pub(super) fn says_heal(&self) -> bool {
        self.says(HEALS)
    }

    fn stat_after(&self, verbs: &[&str]) -> Option<Stat> {
        let mut words = self.0.split(' ');
        words.find(|word| verbs.contains(word))?;
        words.take(REACH).find_map(Stat::named)
    }

    /// The first effect spoken of that `listed` lacks, and the list that would have them all.
    pub(super) fn unkept_promise(
        &self,
        listed: &[Effect],
        power: u32,
    ) -> Option<(Promise, Vec<Effect>)> {
        let change = |stat, sign: i16| {
            Effect::Change(StatChange {
                stat,
                percent: sign * SUGGESTED_PERCENT,
                turns: SUGGESTED_TURNS,
            })
        };
        let lowered = self.stat_after(LOWERS).or(self.says(SLOWS).then_some(Stat::Speed));
        let spoken = [
            (Promise::Heal, self.says_heal().then_some(Effect::Kind(Kind::Heal))),
            (Promise::Shield, self.says(SHIELDS).then_some(Effect::Kind(Kind::Shield))),
            (Promise::Burn, self.says(BURNS).then_some(Effect::Burn(SUGGESTED_BURN))),
            (
                Promise::Penalty,
                lowered.filter(|&stat| stat != Stat::Dodge).map(|stat| change(stat, -1)),
            ),
            (Promise::Boost, self.stat_after(RAISES).map(|stat| change(stat, 1))),
            (Promise::Zone, self.says(ZONES).then_some(Effect::Zone)),
        ];
        let mut completed = listed.to_vec();
        let mut first = None;
        for (promise, effect) in spoken {
            let Some(effect) = effect else { continue };
            if fits(effect, &completed) {
                first.get_or_insert(promise);
                completed.push(effect);
            }
        }
        // A skill without power that only raises a stat was surely not meant as a hit.
        if first == Some(Promise::Boost)
            && power == 0
            && fits(Effect::Kind(Kind::Boost), &completed)
        {
            completed.insert(0, Effect::Kind(Kind::Boost));
        }
        Some((first?, completed))
    }
}

/// Whether a list that holds `listed` lacks `effect`, and would still be legal with it.
fn fits(effect: Effect, listed: &[Effect]) -> bool {
    let is_support = |effect: &Effect| matches!(effect, Effect::Kind(kind) if *kind != Kind::Hit);
    let excludes = |other: &Effect| {
        effect.clashes_with(*other)
            || (effect.is_harmful() && is_support(other))
            || (other.is_harmful() && is_support(&effect))
    };
    !listed.iter().any(excludes)
}
