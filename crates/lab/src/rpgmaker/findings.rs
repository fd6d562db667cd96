//! What a designer would want to be told of a game's curve.

use std::collections::BTreeMap;

use joute_engine::{Outcome, Side};
use joute_files::Order as _;
use joute_rpgmaker::{Fight, Id, Skill, SkillUse, Summary};

use super::curve::TroopCurve;

/// A troop is compared with so many before it, and so many after.
const NEIGHBOURS: usize = 3;
const LEAST_SPIKE: u32 = 5;
/// Fewer hits, or uses, show nothing.
const LEAST_SEEN: u64 = 30;
const NEARLY_ALL: f64 = 0.9;
/// A skill is judged on at least so many troops.
const LEAST_TROOPS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// No player wins half of the battles at any level. `wins` and `draws` are the best one's.
    Unwinnable { troop: Id, wins: f64, draws: f64 },
    /// It calls for `level`, and the troops beside it in the database for at most `around`.
    Spike { troop: Id, level: u32, around: u32 },
    /// Nine of its hits in ten deal 0, at each of these troops' levels.
    Harmless { hit: Harmless, troops: Vec<Id> },
    /// `hard` all but never attacks otherwise, against `troops` of the `out_of` where it has a choice.
    Dominant { actor: Id, skill: Id, troops: Vec<Id>, out_of: usize, unused: Vec<Id> },
    /// At level 1, a player who only attacks has won every battle.
    Unlosable { troop: Id },
}

/// An actor's or an enemy's attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Harmless {
    pub is_enemy: bool,
    pub user: Id,
    pub skill: Id,
}

/// What an actor who has a choice of attacks did with it, in one fight.
#[derive(Clone, Debug)]
pub struct Favourite {
    actor: Id,
    /// There is none if it used several.
    skill: Option<Id>,
    known: Vec<Id>,
}

fn is_damaging(fight: &Fight, skill: Id) -> bool {
    fight.project().skills.get(skill).is_some_and(Skill::is_damaging)
}

pub(super) fn harmless(fight: &Fight, summary: &Summary) -> Vec<Harmless> {
    let deals_nothing = |own: &&SkillUse| {
        own.hits >= LEAST_SEEN && own.zero_hits as f64 >= NEARLY_ALL * own.hits as f64
    };
    let attacks = summary.skills.iter().filter(|own| is_damaging(fight, own.skill));
    let hit = |own: &SkillUse| {
        let user = &fight.combatants()[own.user];
        Harmless { is_enemy: user.level.is_none(), user: user.id, skill: own.skill }
    };
    attacks.filter(deals_nothing).map(hit).collect()
}

pub(super) fn favourites(fight: &Fight, summary: &Summary) -> Vec<Favourite> {
    let of_actor = |seat| {
        let actor = &fight.combatants()[seat];
        let known: Vec<_> =
            actor.skills.iter().copied().filter(|&id| is_damaging(fight, id)).collect();
        let attacks = || {
            summary.skills.iter().filter(|own| own.user == seat && is_damaging(fight, own.skill))
        };
        let all: u64 = attacks().map(|own| own.uses).sum();
        let skill = attacks().find(|own| own.uses as f64 >= NEARLY_ALL * all as f64);
        (known.len() >= 2 && all >= LEAST_SEEN).then(|| Favourite {
            actor: actor.id,
            skill: skill.map(|own| own.skill),
            known,
        })
    };
    fight.combatants().seats(Side::Left).filter_map(of_actor).collect()
}

/// The gravest come first.
pub(super) fn of(troops: &[TroopCurve]) -> Vec<Finding> {
    let mut findings: Vec<_> = troops.iter().filter_map(unwinnable).collect();
    findings.extend(spikes(troops));
    let mut hits = BTreeMap::<_, Vec<_>>::new();
    for own in troops {
        own.harmless.iter().for_each(|&hit| hits.entry(hit).or_default().push(own.troop));
    }
    findings.extend(hits.into_iter().map(|(hit, mut troops)| {
        troops.dedup();
        Finding::Harmless { hit, troops }
    }));
    findings.extend(dominant(troops));
    let is_unlosable = |own: &&TroopCurve| {
        own.players[0].safe == Some(1) && own.players[0].summary.win_rate() == 1.0
    };
    findings.extend(
        troops.iter().filter(is_unlosable).map(|own| Finding::Unlosable { troop: own.troop }),
    );
    findings
}

fn unwinnable(own: &TroopCurve) -> Option<Finding> {
    let summaries = own.players.iter().map(|player| &player.summary);
    let best = summaries.max_by(|a, b| a.win_rate().total_cmp(&b.win_rate()))?;
    own.players.iter().all(|player| player.even.is_none()).then(|| Finding::Unwinnable {
        troop: own.troop,
        wins: best.win_rate(),
        draws: best.share(Outcome::Draw),
    })
}

fn spikes(troops: &[TroopCurve]) -> Vec<Finding> {
    let is_winnable = |own: &&TroopCurve| own.players.iter().any(|player| player.safe.is_some());
    let troops: Vec<_> = troops.iter().filter(is_winnable).collect();
    let usual = |others: &[&TroopCurve]| {
        let mut levels: Vec<_> = others.iter().map(|other| other.level).collect();
        levels.order_by_key(|&level| level);
        levels.get(levels.len() / 2).copied()
    };
    let spike = |(place, own): (usize, &&TroopCurve)| {
        let before = &troops[place.saturating_sub(NEIGHBOURS)..place];
        let after = &troops[place + 1..troops.len().min(place + 1 + NEIGHBOURS)];
        let around = usual(before).max(usual(after))?;
        let next_to = before.last().into_iter().chain(after.first());
        let stands_out = next_to.map(|other| other.level).all(|level| own.level > level + 1);
        (stands_out && own.level >= around + LEAST_SPIKE.max(around / 3))
            .then_some(Finding::Spike { troop: own.troop, level: own.level, around })
    };
    troops.iter().enumerate().filter_map(spike).collect()
}

fn dominant(troops: &[TroopCurve]) -> Vec<Finding> {
    let mut choices = BTreeMap::<_, Vec<_>>::new();
    for own in troops {
        for favourite in &own.favourites {
            choices.entry(favourite.actor).or_default().push((own.troop, favourite));
        }
    }
    let judge = |(actor, all): (Id, Vec<(Id, &Favourite)>)| {
        let with = |skill| all.iter().filter(move |(_, own)| own.skill == Some(skill));
        let mut skills = all.iter().filter_map(|(_, own)| own.skill);
        let least = LEAST_TROOPS.max((4 * all.len()).div_ceil(5));
        let skill = skills.find(|&skill| with(skill).count() >= least)?;
        let mut unused: Vec<_> = with(skill).flat_map(|(_, own)| own.known.clone()).collect();
        unused.retain(|&other| other != skill);
        unused.order_by_key(|&other| other);
        unused.dedup();
        let troops = with(skill).map(|(troop, _)| *troop).collect();
        Some(Finding::Dominant { actor, skill, troops, out_of: all.len(), unused })
    };
    choices.into_iter().filter_map(judge).collect()
}
