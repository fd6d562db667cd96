//! Holds a skill's line to its description.

use super::description::Description;
use crate::{Does, Effect, Impossible, Kind, Promise, Skill};

/// A heal or a shield without power would do nothing.
const SUGGESTED_POWER: u32 = 100;

pub(super) enum Advice {
    /// The first thing that the line lacks, and what a line that does everything would hold.
    Line { promise: Promise, power: u32, effects: Vec<Effect> },
    /// No line does all that the description says, so none is proposed.
    Impossible(Impossible),
}

/// `listed` are the effects as `skill` was read, with the heal that its description may have made.
pub(super) fn advice(said: &Description, skill: &Skill, listed: &[Effect]) -> Option<Advice> {
    let described = match described_kind(said, skill) {
        Ok(kind) => kind,
        Err(impossible) => return Some(Advice::Impossible(impossible)),
    };
    let mut effects = if skill.kind_is_guessed { Vec::new() } else { listed.to_vec() };
    let is_hit = effects.iter().any(|effect| effect.is_harmful());
    let written = Effect::kind_of(&effects).or(is_hit.then_some(Kind::Hit));
    let lacking =
        said.effects.iter().filter(|new| !listed.iter().any(|old| new.clashes_with(*old)));
    let lacking: Vec<Effect> = lacking.copied().collect();
    let kind = match (written, described) {
        // A kind that its author wrote stays, and nothing meant for another kind is added to it.
        (Some(Kind::Heal | Kind::Shield), Some(Kind::Boost)) => skill.kind,
        (Some(written), Some(described)) if written != described => return None,
        (None, Some(described)) => described,
        // A skill without power that only raises a stat was surely not meant as a hit.
        (None, None) if skill.power == 0 && !lacking.is_empty() => Kind::Boost,
        _ => skill.kind,
    };
    let names_team = if kind == Kind::Hit { said.names_all_enemies } else { said.names_all_allies };
    let zone = (names_team && !skill.zone).then_some(Does::Zone.into());
    let new_kind = (kind != skill.kind).then_some(Does::Kind(kind).into());
    let promise = promise(new_kind.or(lacking.first().copied()).or(zone)?);

    if new_kind.is_some() || skill.kind_is_guessed {
        effects.insert(0, Does::Kind(kind).into());
    }
    effects.extend(lacking.into_iter().chain(zone));
    let needs_power = matches!(kind, Kind::Heal | Kind::Shield) || said.hits;
    let power = if skill.power == 0 && needs_power { SUGGESTED_POWER } else { skill.power };
    Some(Advice::Line { promise, power, effects })
}

/// The one kind of skill that does all that is said, if only one does.
fn described_kind(said: &Description, skill: &Skill) -> Result<Option<Kind>, Impossible> {
    said.impossible.map_or(Ok(()), Err)?;
    let harms = said.hits || said.effects.iter().any(|effect| effect.is_harmful());
    let boosts = said.effects.iter().any(|effect| !effect.is_harmful());
    let boosts_others = boosts && (said.names_all_allies || said.names_an_ally);
    match (harms, said.heals, said.shields) {
        (true, true, _) => Err(Impossible::HitAndHeal),
        (true, _, true) => Err(Impossible::HitAndHelp),
        (true, ..) if boosts_others => Err(Impossible::HitAndHelp),
        (true, ..) => Ok(Some(Kind::Hit)),
        (_, true, true) => Err(Impossible::HealAndShield),
        (_, true, _) if said.names_all_enemies => Err(Impossible::Other),
        (_, true, _) => Ok(Some(Kind::Heal)),
        (_, _, true) => Ok(Some(Kind::Shield)),
        _ if boosts && said.names_all_allies => Ok(Some(Kind::Boost)),
        _ if boosts_others && matches!(skill.kind, Kind::Hit | Kind::Boost) => {
            Err(Impossible::BoostOneAlly)
        }
        _ => Ok(None),
    }
}

fn promise(lacking: Effect) -> Promise {
    match lacking.does {
        Does::Kind(Kind::Hit) => Promise::Hit,
        Does::Kind(Kind::Heal) => Promise::Heal,
        Does::Kind(Kind::Shield) => Promise::Shield,
        Does::Status(_) => Promise::Burn,
        Does::Zone => Promise::Zone,
        _ if lacking.is_harmful() => Promise::Penalty,
        _ => Promise::Boost,
    }
}
