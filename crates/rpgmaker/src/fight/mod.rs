//! A party against a troop: all of a battle that never changes.

mod build;
mod reach;
mod technique;

use joute_engine::{MAX_TEAM, Seat, Seats, Side, Teams};

use joute_files::Order as _;

pub(crate) use build::Build;
use build::Wearer;
use reach::Reach;
pub(crate) use technique::{Slot, Technique};

use crate::battle::{Battler, Seated};
use crate::data::{ATTACK, Condition, GUARD, Pattern};
use crate::opponents::Strengths;
use crate::read::SYSTEM;
use crate::traits::Sort;
use crate::{Finding, Gauge, Id, Kind, NotSimulated, Place, Problem, Project, State};

/// An actor, as it enters a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub actor: Id,
    /// It is brought within 1 and the actor's highest level.
    pub level: u32,
    /// The weapon or armor in each slot, or 0. Without it, the actor has its starting equipment.
    /// As in the engines, what it can't wear is left off.
    pub equipment: Option<Vec<Id>>,
}

impl Member {
    pub fn new(actor: Id, level: u32) -> Self {
        Self { actor, level, equipment: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub troop: Id,
    pub party: Vec<Member>,
    /// These are on, and the others off.
    pub switches: Vec<Id>,
    /// The others are 0.
    pub variables: Vec<(Id, f64)>,
}

impl Setup {
    pub fn new(troop: Id, party: Vec<Member>) -> Self {
        Self { troop, party, ..Self::default() }
    }
}

/// An actor or an enemy, as it starts the battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combatant {
    /// The actor's id on the left side, and the enemy's on the right.
    pub id: Id,
    /// Enemies of one name get a letter each, as in the game.
    pub name: String,
    /// An enemy has none.
    pub level: Option<u32>,
    /// They are in the order of [`Param::ALL`](crate::Param::ALL), with equipment and traits.
    pub params: [i32; 8],
    /// What it wears, each a weapon or an armor.
    pub equipment: Vec<(Kind, Id)>,
    /// The skills that an actor knows, or that an enemy's patterns name.
    pub skills: Vec<Id>,
}

#[derive(Clone, Debug)]
pub struct Fight {
    pub(crate) project: Project,
    pub(crate) setup: Setup,
    pub(crate) combatants: Teams<Combatant>,
    pub(crate) repertoires: Seated<Repertoire>,
    /// Each seat has its first one here, at its own index. Those after a loss of equipment follow.
    pub(crate) builds: Vec<Build>,
    /// Every skill that anyone could come to use, in order.
    pub(crate) skills: Vec<Id>,
    /// Whether anyone could come to be a substitute.
    pub(crate) has_substitutes: bool,
    pub(crate) start: State,
    pub(crate) strengths: Strengths,
}

/// All that a battler could come to do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repertoire {
    /// They are in the order of their skills' ids.
    pub(crate) techniques: Vec<Technique>,
    /// The techniques that bear on HP, which are those that Auto Battle looks at.
    pub(crate) on_hp: Vec<Slot>,
    /// They are in the order of their ratings, from the best.
    pub(crate) patterns: Vec<(Pattern, Slot)>,
}

impl Repertoire {
    #[inline]
    pub(crate) fn slot_of(&self, skill: Id) -> Option<Slot> {
        self.techniques.iter().position(|own| own.id == skill).map(|at| at as Slot)
    }
}

impl Fight {
    pub fn new(project: &Project, setup: &Setup) -> Result<Self, Box<Finding>> {
        let wearers = wearers(project, setup)?;
        let enemies = enemies(project, setup.troop)?;
        let mut builds: Vec<_> = wearers.iter().map(Wearer::build).collect();
        builds
            .extend(enemies.iter().filter_map(|&id| project.enemies.get(id)).map(Build::of_enemy));

        let party = wearers.iter().map(Wearer::combatant).collect();
        let troop = (0..enemies.len()).map(|at| enemy_combatant(project, &enemies, at)).collect();
        let combatants = Teams::new(party, troop).expect("both sizes were checked");
        let reach = Reach::of(project, combatants.members(), &builds);
        for (first, wearer) in wearers.iter().enumerate() {
            wearer.foresee_losses(first, &reach.states, &mut builds);
        }
        let states = reach.states.iter().filter_map(|&id| Some(&project.states.get(id)?.traits));
        let mut traits = states.chain(builds.iter().map(|build| &build.traits));
        let mut fight = Self {
            has_substitutes: traits.any(|own| own.marks & Sort::Substitute.mark() != 0),
            project: project.clone(),
            setup: setup.clone(),
            start: State::new(combatants.everyone()),
            repertoires: Seated::default(),
            strengths: Strengths::default(),
            skills: reach.skills,
            combatants,
            builds,
        };
        for seat in fight.combatants.everyone() {
            fight.start.battlers[seat] = Battler::fresh(&fight, seat);
            fight.repertoires[seat] = fight.repertoire(seat, &reach.granted);
            fight.start.battlers[seat].attack = fight.who(&fight.start, seat).find_attack();
        }
        fight.combatants = fight
            .combatants
            .map(|seat, own| Combatant { params: fight.start.battler(seat).params, ..own.clone() });
        fight.work_out_techniques();
        fight.strengths = Strengths::of(&fight);
        Ok(fight)
    }

    /// The party is on the left. Events name each by its seat.
    pub fn combatants(&self) -> &Teams<Combatant> {
        &self.combatants
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// What is left out of this fight: plugins, its troop's events, and what its skills do.
    pub fn not_simulated(&self) -> Vec<NotSimulated> {
        let troop = self.setup.troop;
        self.project.left_out(&[troop], &self.project.enemies_of(troop), &self.skills)
    }

    #[inline]
    pub(crate) fn party(&self) -> Seats {
        self.combatants.seats(Side::Left)
    }

    #[inline]
    pub(crate) fn troop(&self) -> Seats {
        self.combatants.seats(Side::Right)
    }

    #[inline]
    pub(crate) fn friends_of(&self, seat: Seat) -> Seats {
        if self.party().contains(seat) { self.party() } else { self.troop() }
    }

    #[inline]
    pub(crate) fn opponents_of(&self, seat: Seat) -> Seats {
        self.combatants.everyone().without(self.friends_of(seat))
    }

    #[inline]
    pub(crate) fn technique(&self, seat: Seat, slot: Slot) -> &Technique {
        &self.repertoires[seat].techniques[usize::from(slot)]
    }

    /// Neither switches nor levels change in a battle, so a pattern that asks for one is either
    /// always open or dropped.
    fn settled(&self, pattern: Pattern) -> Option<Pattern> {
        let holds = match pattern.condition {
            Condition::Switch(switch) => self.setup.switches.contains(&switch),
            Condition::PartyLevel(level) => {
                self.party().any(|seat| self.combatants[seat].level >= Some(level))
            }
            _ => return Some(pattern),
        };
        holds.then_some(Pattern { condition: Condition::Always, ..pattern })
    }

    fn repertoire(&self, seat: Seat, granted: &[Id]) -> Repertoire {
        let (own, traits) = (&self.combatants[seat], &self.builds[seat.index()].traits);
        let mut ids = [&[ATTACK, GUARD], &own.skills[..], granted].concat();
        ids.extend(traits.of(Sort::AttackSkill).iter().map(|it| it.id));
        let ids = std::collections::BTreeSet::from_iter(ids).into_iter();
        let techniques = ids.filter_map(|id| Technique::new(self, seat, id)).collect();
        let mut repertoire = Repertoire { techniques, ..Repertoire::default() };
        let is_on_hp =
            |own: &Technique| own.skill.damage.as_ref().is_some_and(|it| it.gauge == Gauge::Hp);
        repertoire.on_hp = (0..)
            .zip(&repertoire.techniques)
            .filter(|(_, own)| is_on_hp(own))
            .map(|(slot, _)| slot)
            .collect();
        if let Some(enemy) = self.project.enemies.get(own.id).filter(|_| own.level.is_none()) {
            let with_slot = |pattern: Pattern| Some((pattern, repertoire.slot_of(pattern.skill)?));
            let patterns = enemy.patterns.iter().filter_map(|&pattern| self.settled(pattern));
            repertoire.patterns = patterns.filter_map(with_slot).collect();
            repertoire.patterns.order_by_key(|(pattern, _)| -pattern.rating);
        }
        repertoire
    }
}

fn refusal(place: Place, problem: Problem) -> Box<Finding> {
    Box::new(Finding { place, problem })
}

fn dangling(kind: Kind, id: Id) -> Box<Finding> {
    refusal(Place::file(kind.file()), Problem::DanglingId { kind, id })
}

fn wearers<'p>(project: &'p Project, setup: &Setup) -> Result<Vec<Wearer<'p>>, Box<Finding>> {
    let refused = |problem| Err(refusal(Place::file(SYSTEM), problem));
    match setup.party.len() {
        0 => return refused(Problem::PartyEmpty),
        1..=MAX_TEAM => {}
        _ => return refused(Problem::PartyTooLarge { limit: MAX_TEAM }),
    }
    let mut wearers = Vec::new();
    for (at, member) in setup.party.iter().enumerate() {
        if setup.party[..at].iter().any(|other| other.actor == member.actor) {
            return refused(Problem::ActorTwice { id: member.actor });
        }
        let actor =
            project.actors.get(member.actor).ok_or_else(|| dangling(Kind::Actor, member.actor))?;
        let class = project.classes.get(actor.class).ok_or_else(|| {
            let place = Place::entry(Kind::Actor, member.actor, &actor.name).at("classId");
            refusal(place, Problem::DanglingId { kind: Kind::Class, id: actor.class })
        })?;
        wearers.push(Wearer::new(project, member, actor, class));
    }
    Ok(wearers)
}

fn enemies(project: &Project, troop: Id) -> Result<Vec<Id>, Box<Finding>> {
    let name = project.name(Kind::Troop, troop).ok_or_else(|| dangling(Kind::Troop, troop))?;
    let enemies = project.enemies_of(troop);
    let problem = match enemies.len() {
        0 => Problem::TroopEmpty,
        1..=MAX_TEAM => return Ok(enemies),
        _ => Problem::TroopTooLarge { limit: MAX_TEAM },
    };
    Err(refusal(Place::entry(Kind::Troop, troop, name).at("members"), problem))
}

fn enemy_combatant(project: &Project, enemies: &[Id], at: usize) -> Combatant {
    let (id, mut skills) = (enemies[at], Vec::new());
    let mut name = project.enemies.name(id).to_owned();
    let namesakes =
        |among: &[Id]| among.iter().filter(|&&it| project.enemies.name(it) == name).count();
    if namesakes(enemies) > 1 {
        name = format!("{name} {}", char::from(b'A' + namesakes(&enemies[..at]) as u8));
    }
    for skill in project.enemies.get(id).into_iter().flat_map(|enemy| enemy.skills()) {
        if !skills.contains(&skill) && project.skills.get(skill).is_some() {
            skills.push(skill);
        }
    }
    Combatant { id, name, level: None, params: [0; 8], equipment: Vec::new(), skills }
}
