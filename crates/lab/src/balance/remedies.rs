//! For each finding, edits that go towards mending it, and the cell to look at.

use joute_engine::Level;
use joute_fighters::table::{Edit, Place, Table};
use joute_fighters::{ElementId, Fighter, Impossible, Kind, Reaction, Skill};
use joute_files::Order as _;

use super::{Balance, Fault, FighterDetails, ImpossiblePromise, Measure, Thresholds};
use crate::tune::proposal;
use crate::{Control, Field, Halt, RosterFile, Study};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remedy {
    pub edits: Vec<Edit>,
    /// What each edit replaces, if it is a cell.
    pub olds: Vec<String>,
    pub cell: Option<Place>,
}

/// They are in the order of the balance's findings. Whoever is too strong or too weak gets the
/// edits of `tuning`, or without any, those that mend the typos.
pub fn remedies(file: &RosterFile, balance: &Balance, tuning: &[(Edit, String)]) -> Vec<Remedy> {
    let details = balance.details.as_ref().expect("it is a balance of fighters");
    let table = file.table();
    let doctor = Doctor { file, table, balance, details };
    let own_edits = |fault| doctor.edits(fault).into_iter().map(|it| with_old(&doctor.table, it));
    let remedy = |fault| {
        let (edits, olds): (Vec<_>, _) = match fault {
            &Fault::TooStrong(_) | &Fault::TooWeak(_) if tuning.is_empty() => {
                balance.faults().filter(|own| own.is_typo()).flat_map(own_edits).unzip()
            }
            // Half of a tuning mends nothing, so both get all of it, their own fighters first.
            Fault::TooStrong(members) | Fault::TooWeak(members) => {
                let mut edits = tuning.to_vec();
                edits.order_by_key(|(edit, _)| {
                    let is_about =
                        |own| matches!(edit, Edit::Set { fighter, .. } if fighter == own);
                    members.iter().position(is_about).unwrap_or(members.len())
                });
                edits.into_iter().unzip()
            }
            _ => own_edits(fault).unzip(),
        };
        let worst = fault.members().first().copied();
        let cell = edits.iter().find_map(|edit| match edit {
            Edit::Set { fighter, skill, key, .. }
                if worst.is_none_or(|worst| worst == *fighter) =>
            {
                Some(Place { fighter: *fighter, skill: *skill, key: Some(key.clone()) })
            }
            _ => None,
        });
        let cell = cell.or(worst.map(|fighter| Place { fighter, skill: None, key: None }));
        Remedy { edits, olds, cell }
    };
    balance.faults().map(remedy).collect()
}

/// Pairs an edit with the cell that it replaces.
fn with_old(table: &Table, edit: Edit) -> (Edit, String) {
    let old = match &edit {
        Edit::Set { fighter, skill, key, .. } => {
            table.line(*fighter, *skill).map(|line| line.value(key))
        }
        _ => None,
    };
    (edit, old.unwrap_or_default())
}

/// A quick tuning of `file`, in the first setting of this balance, which may be an older version's.
/// Each edit comes with what it replaces.
pub fn retuning(
    file: &RosterFile,
    balance: &Balance,
    control: &mut Control,
) -> Result<Vec<(Edit, String)>, Halt> {
    let level = Some(balance.study.level).filter(|&own| own != Level::Master);
    let study = Study { level: level.unwrap_or(Level::Hard), ..balance.standings[0].study };
    let (changes, table) = (proposal(file, &study, control)?, file.table());
    let edits = changes.iter().map(|own| file.edit(&table, own.fighter, own.field, own.after));
    Ok(edits.map(|edit| with_old(&table, edit)).collect())
}

struct Doctor<'a> {
    file: &'a RosterFile,
    table: Table,
    balance: &'a Balance,
    details: &'a FighterDetails,
}

/// The power of a fighter's best ordinary hit.
fn best_power(fighter: &Fighter) -> u32 {
    let hits = fighter.skills.iter().filter(|skill| skill.kind == Kind::Hit && !skill.is_ultimate);
    hits.map(|skill| skill.power).max().unwrap_or(0).max(100)
}

impl Doctor<'_> {
    fn edits(&self, fault: &Fault) -> Vec<Edit> {
        let everyone = 0..self.details.fighters.len();
        match fault {
            Fault::Typo(typo) => {
                let value = typo.meant.unwrap_or(u32::midpoint(typo.usual[0], typo.usual[1]));
                self.set(typo.fighter, typo.field, value)
            }
            Fault::TeamsStall => everyone.flat_map(|fighter| self.unstalled(fighter)).collect(),
            Fault::DuelsStall(_) => {
                let members = fault.members();
                everyone
                    .filter(|it| members.contains(it))
                    .flat_map(|it| self.unstalled(it))
                    .collect()
            }
            Fault::FirstSide => self.distinct_speeds(),
            Fault::DominantReaction(at, measures) => {
                let id = &self.details.reactions[*at].names.id;
                let reaction = self.file.rules.reactions().iter().find(|own| own.names.id == *id);
                reaction.map_or_else(Vec::new, |reaction| match measures[..] {
                    [Measure::Share] => self.spread_elements(reaction),
                    _ => weakened(reaction),
                })
            }
            Fault::RareUltimates(owners) => {
                owners.iter().flat_map(|&owner| self.ultimate(owner)).collect()
            }
            Fault::IdleSkills(idle) => {
                idle.iter().flat_map(|&(owner, at)| self.stronger(owner, at)).collect()
            }
            Fault::UnkeptPromises(promises) => {
                let kept = promises.iter().flat_map(|own| {
                    let (skill, (power, effects)) =
                        (self.skill_at(own.fighter, own.line), &own.cells);
                    let is_new = skill.is_some_and(|at| {
                        self.details.fighters[own.fighter].skills[at].power != *power
                    });
                    let power = is_new.then(|| Edit::set(own.fighter, skill, "damage", power));
                    [Edit::set(own.fighter, skill, "effets", effects)].into_iter().chain(power)
                });
                kept.collect()
            }
            Fault::ImpossiblePromises(promises) => {
                promises.iter().map(|own| self.kept(own)).collect()
            }
            Fault::TooStrong(_) | Fault::TooWeak(_) => Vec::new(),
        }
    }

    fn skill_at(&self, fighter: usize, line: usize) -> Option<usize> {
        self.table.fighters[fighter]
            .skills
            .iter()
            .rposition(|own| self.file.source.line_of(own.span()) <= line)
    }

    /// A fighter at full health stays so.
    fn set(&self, fighter: usize, field: Field, value: u32) -> Vec<Edit> {
        let old = &self.details.fighters[fighter];
        let mut new = old.clone();
        field.set(&mut new, value);
        let changed = Field::all(old, &self.file.rules)
            .into_iter()
            .filter(|own| own.get(old) != own.get(&new));
        changed.map(|own| self.file.edit(&self.table, fighter, own, own.get(&new))).collect()
    }

    fn scaled(&self, fighter: usize, field: Field, percent: u64) -> Vec<Edit> {
        let value = (u64::from(field.get(&self.details.fighters[fighter])) * percent).div_ceil(100);
        self.set(fighter, field, value as u32)
    }

    /// Heals and shields are halved. A fighter that has none hits harder.
    fn unstalled(&self, fighter: usize) -> Vec<Edit> {
        let own = &self.details.fighters[fighter];
        let supports = (0..own.skills.len())
            .filter(|&at| matches!(own.skills[at].kind, Kind::Heal | Kind::Shield));
        let edits: Vec<_> =
            supports.flat_map(|at| self.scaled(fighter, Field::Power(at), 50)).collect();
        if edits.is_empty() {
            self.set(
                fighter,
                Field::Attack,
                (own.attack.saturating_mul(3) / 2).max(own.defense / 2 + 1),
            )
        } else {
            edits
        }
    }

    /// A side only goes first between equal speeds. Of those, the weaker fighter becomes the quicker.
    fn distinct_speeds(&self) -> Vec<Edit> {
        let (fighters, mut edits) = (&self.details.fighters, Vec::new());
        let mut taken: Vec<_> = fighters.iter().map(|own| own.speed).collect();
        let ranking = self.balance.ranking();
        for (rank, &fighter) in ranking.iter().enumerate() {
            let speed = fighters[fighter].speed;
            if ranking[..rank].iter().any(|&other| fighters[other].speed == speed) {
                let free = (speed..).find(|own| !taken.contains(own)).unwrap_or(speed);
                taken.push(free);
                edits.extend(self.set(fighter, Field::Speed, free));
            }
        }
        edits
    }

    /// The last fighter to wield the commoner of the pair takes the roster's rarest element.
    fn spread_elements(&self, reaction: &Reaction) -> Vec<Edit> {
        let (fighters, rules) = (&self.details.fighters, &self.file.rules);
        let wields =
            |fighter: &Fighter, id| fighter.skills.iter().any(|skill| skill.element == Some(id));
        let count = |id: &ElementId| fighters.iter().filter(|own| wields(own, *id)).count();
        let pair = [Some(reaction.pair.0), reaction.pair.1];
        let common = pair.into_iter().flatten().max_by_key(count).unwrap_or(reaction.pair.0);
        let rare = rules.element_ids().filter(|id| !pair.contains(&Some(*id))).min_by_key(count);
        let Some((fighter, rare)) = fighters.iter().rposition(|own| wields(own, common)).zip(rare)
        else {
            return weakened(reaction);
        };
        let skills = fighters[fighter]
            .skills
            .iter()
            .enumerate()
            .filter(|(_, own)| own.element == Some(common));
        skills
            .map(|(at, _)| Edit::set(fighter, Some(at), "type", &rules.element(rare).names.fr))
            .collect()
    }

    /// One that is seldom ready costs what two moves earn, or else half as much.
    fn ultimate(&self, fighter: usize) -> Vec<Edit> {
        let (own, (at, usage)) =
            (&self.details.fighters[fighter], self.details.ultimate(fighter).unwrap_or_default());
        if usage.ready.value() > 2.0 * Thresholds::RARE_ULTIMATE {
            return self.stronger(fighter, at);
        }
        let gain = |slot: usize| {
            usage_gain(&own.skills[slot], self.details.skills[fighter][slot + 1].share.value())
        };
        let earned = (2.0 * (0..own.skills.len()).map(gain).sum::<f64>()) as u32;
        self.set(fighter, Field::Points(at), earned.min(own.skills[at].points / 2))
    }

    /// A hit outdoes the fighter's best, and waits between two uses. Anything else does twice as much.
    fn stronger(&self, fighter: usize, at: usize) -> Vec<Edit> {
        let own = &self.details.fighters[fighter];
        let skill = &own.skills[at];
        match skill.kind {
            Kind::Hit => {
                let power = best_power(own) * if skill.is_ultimate { 150 } else { 110 } / 100;
                let cooldown = self.set(fighter, Field::Cooldown(at), skill.cooldown.max(3).into());
                [self.set(fighter, Field::Power(at), power), cooldown].concat()
            }
            Kind::Heal | Kind::Shield => {
                self.set(fighter, Field::Power(at), (2 * skill.power).max(100))
            }
            Kind::Boost => {
                let mut new = own.clone();
                for (place, effect) in
                    skill.effects.iter().enumerate().filter(|(_, effect)| effect.is_given())
                {
                    effect
                        .does
                        .amount()
                        .inspect(|(amount, _)| Field::Effect(at, place).set(&mut new, 2 * amount));
                }
                vec![Edit::set(
                    fighter,
                    Some(at),
                    "effets",
                    new.skills[at].effects_text(&self.file.rules),
                )]
            }
        }
    }

    /// The skill gets the effect that its description speaks of, if one effect does it.
    fn kept(&self, promise: &ImpossiblePromise) -> Edit {
        let (fighter, skill) = (promise.fighter, self.skill_at(promise.fighter, promise.line));
        let own = &self.details.fighters[fighter].skills[skill.unwrap_or(0)];
        let with = |effect: &str| format!("{},{effect}", own.effects_text(&self.file.rules));
        let effects = match (promise.promise, promise.kind) {
            (Impossible::Stun, Kind::Hit) => with("etourdi 1"),
            (Impossible::HitAndHeal, Kind::Hit) => with("drain 50"),
            (Impossible::Revive, Kind::Hit) if own.effects.is_empty() => "ranime 50".to_owned(),
            (Impossible::Revive, Kind::Heal | Kind::Boost) => with("ranime 50"),
            (Impossible::BoostOneAlly, Kind::Boost) if !own.zone => with("cible allie"),
            _ => return Edit::set(fighter, skill, "description", ""),
        };
        Edit::set(fighter, skill, "effets", effects)
    }
}

/// The points that a skill earns for each of its owner's moves, of which it is this share.
fn usage_gain(skill: &Skill, share: f64) -> f64 {
    if skill.is_ultimate { 0.0 } else { f64::from(skill.points) * share }
}

/// It adds half as much damage, and freezes half as long.
fn weakened(reaction: &Reaction) -> Vec<Edit> {
    let rule = |key: &str, value: String| Edit::Rule {
        key: format!("reactions.{}.{key}", reaction.names.id),
        value: Some(value),
    };
    let percent = reaction.multiplier.percent();
    let edits = [
        (percent > 100).then(|| {
            rule("multiplier", (f64::from(100 + (percent - 100) / 2) / 100.0).to_string())
        }),
        (reaction.freeze > 0).then(|| rule("freeze", (reaction.freeze / 2).to_string())),
    ];
    let edits: Vec<_> = edits.into_iter().flatten().collect();
    if edits.is_empty() { vec![rule("enabled", "false".to_owned())] } else { edits }
}
