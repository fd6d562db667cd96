//! Reading a list of effects, such as `zone,poison 5 3 @30`.

use joute_engine::Percent;
use joute_files::{NumberField, Term, excerpt, fold, nearest};

use super::{Does, Effect, Grant, StatChange, TURNS, Target};
use crate::{FormulaId, Kind, Problem, ResourceId, Rules, Stat, synonyms};

/// Each has its French and its English spelling first. The numbers are those of its example.
pub(super) const KEYWORDS: [(&[&str], Does); 14] = [
    (&["attaque", "hit", "attack"], Does::Kind(Kind::Hit)),
    (&["soin", "heal"], Does::Kind(Kind::Heal)),
    (&["bouclier", "shield"], Does::Kind(Kind::Shield)),
    (&["renfort", "boost"], Does::Kind(Kind::Boost)),
    (&["zone", "area"], Does::Zone),
    (&["ultime", "ultimate"], Does::Ultimate),
    (&["purge", "cleanse"], Does::Purge),
    (&["formule", "formula"], Does::Formula(FormulaId(0))),
    (&["coute", "costs", "cost", "cout"], Does::Cost(ResourceId(0), 5)),
    (&["precision", "accuracy"], Does::Accuracy(90)),
    (&["coups", "hits"], Does::Hits(2)),
    (&["drain", "drain"], Does::Drain(50)),
    (&["cible", "target"], Does::Target(Target::Ally)),
    (&["ranime", "revive"], Does::Revive(50)),
];
pub(super) const TARGETS: [(&[&str], Target); 4] = [
    (&["allie", "ally"], Target::Ally),
    (&["soi", "self"], Target::Caster),
    (&["hasard", "random"], Target::Random),
    (&["ennemi", "enemy"], Target::Enemy),
];
const CHANCE: NumberField = NumberField::new("@", 0, 100);

fn keyword(word: &str) -> Option<Does> {
    KEYWORDS.iter().find(|(spellings, _)| spellings.contains(&word)).map(|(_, does)| *does)
}

pub(crate) fn is_keyword(word: &str) -> bool {
    keyword(word).is_some()
}

/// An effect with the numbers of its example, which the text then replaces.
fn example(word: &str, rest: &str, rules: &Rules) -> Option<Does> {
    let plain = keyword(word);
    let stat = rules.stat_named(word).filter(|_| plain.is_none() || !rest.is_empty());
    let percent = if rest.starts_with('-') { -20 } else { 20 };
    let status = || {
        let status = rules.status_named(word)?;
        let own = rules.status(status);
        let (amount, turns) = if own.takes_amount { (10, 3) } else { (0, 2) };
        Some(Does::Status(Grant { status, amount, turns, is_harmful: own.is_harmful }))
    };
    stat.map(|stat| Does::Change(StatChange { stat, percent, turns: 2 })).or(plain).or_else(status)
}

fn unknown(text: &str, word: &str, has_more: bool, rules: &Rules) -> Problem {
    let is_plain = |does: &Does| matches!(does, Does::Ultimate | Does::Purge);
    let keywords = KEYWORDS.iter().filter(|(_, does)| {
        !matches!(does, Does::Kind(_) | Does::Zone) && is_plain(does) != has_more
    });
    let statuses = rules.status_ids().flat_map(|id| rules.status(id).keywords());
    let own = statuses.chain(rules.own_stats().iter().map(|stat| &*stat.names.id));
    let others = keywords.flat_map(|(spellings, _)| spellings.iter().copied()).chain(own);
    let nearest = synonyms::effect(word, has_more).or_else(|| Some(nearest(word, others)?.into()));
    Problem::UnknownEffect { found: excerpt(text), nearest }
}

fn parse_does(text: &str, folded: &str, rules: &Rules) -> Result<Does, Problem> {
    // A name may hold digits and hyphens, yet `atk-20 2` needs no space.
    let ends: [fn(char) -> bool; 3] =
        [|c| c == ' ', |c| !c.is_alphanumeric() && c != '_', |c| !c.is_alphabetic()];
    let cuts = ends.map(|is_end| folded.split_at(folded.find(is_end).unwrap_or(folded.len())));
    let found = cuts.iter().find_map(|(word, rest)| {
        Some((example(&word.replace('-', "_"), rest.trim(), rules)?, rest.trim()))
    });
    let (word, more) = cuts[2];
    let (example, mut rest) =
        found.ok_or_else(|| unknown(text, word, !more.trim().is_empty(), rules))?;
    let malformed = |example: String| Problem::MalformedEffect { found: excerpt(text), example };
    if let Does::Change(StatChange { stat, percent, .. }) = example {
        if stat == Stat::Dodge && percent < 0 {
            return Err(Problem::DodgeOnlyRises);
        }
        let rise = example.text(rules);
        let either = format!("{rise} / {}", rise.replace('+', "-"));
        let unsigned = || malformed(if stat == Stat::Dodge { rise } else { either });
        rest = rest.strip_prefix(['+', '-']).ok_or_else(unsigned)?;
    }

    let is_unit = |word: &&str| matches!(*word, "tour" | "tours" | "turn" | "turns");
    let mut words = rest.split_whitespace().filter(|word| !is_unit(word));
    let is_named = matches!(example, Does::Formula(_) | Does::Cost(..) | Does::Target(_));
    let parts = [is_named, example.amount().is_some(), example.turns().is_some()];
    if words.clone().count() != parts.into_iter().filter(|&is_there| is_there).count() {
        // The example keeps its author's word, and so its language.
        let own = example.text(rules).replacen(example.keyword(rules), cuts[1].0, 1);
        let is_chancy = matches!(example, Does::Status(_));
        return Err(malformed(if is_chancy { format!("{own} / {own} @30") } else { own }));
    }
    let mut next = || words.next().unwrap_or_default();
    let mut does = match example {
        Does::Formula(_) => Does::Formula(rules.parse_formula(next())?),
        Does::Cost(_, cost) => Does::Cost(rules.parse_resource(next())?, cost),
        Does::Target(_) => Does::Target(target(next())?),
        _ => example,
    };
    if let Some((_, range)) = does.amount() {
        does = does.with_amount(range.parse(next())?);
    }
    if let Does::Status(Grant { turns, .. }) | Does::Change(StatChange { turns, .. }) = &mut does {
        *turns = TURNS.parse(next())? as u8;
    }
    Ok(does)
}

fn target(word: &str) -> Result<Target, Problem> {
    let found = TARGETS.iter().find(|(spellings, _)| spellings.contains(&word));
    let known = TARGETS.map(|(spellings, _)| Term::new(spellings[0], spellings[1]));
    Ok(found.ok_or_else(|| joute_files::Problem::unknown_term(word, known, None))?.1)
}

impl Effect {
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, Problem> {
        let folded = fold(text).replace('−', "-").replace('%', " ");
        let (folded, chance) = folded.split_once('@').unwrap_or((&folded, "100"));
        let does = parse_does(text, folded.trim(), rules)?;
        let chance = Percent::clamped(CHANCE.parse(chance)?);
        if chance < Percent::ALWAYS && matches!(does, Does::Kind(_) | Does::Zone | Does::Ultimate) {
            let example = does.text(rules);
            return Err(Problem::MalformedEffect { found: excerpt(text), example });
        }
        Ok(Self { does, chance })
    }

    /// Every effect of a comma-separated list, after those already `listed`; and every error.
    pub(crate) fn parse_list(
        text: &str,
        rules: &Rules,
        listed: &mut Vec<Self>,
        mut refuse: impl FnMut(Problem),
    ) {
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            match Self::parse(item, rules) {
                Err(problem) => refuse(problem),
                Ok(effect) => match listed.iter().find(|other| effect.clashes_with(**other)) {
                    Some(first) => refuse(Problem::ClashingEffects {
                        first: first.text(rules),
                        second: effect.text(rules),
                    }),
                    None => listed.push(effect),
                },
            }
        }
    }
}
