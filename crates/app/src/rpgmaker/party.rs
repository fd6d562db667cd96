//! Who fights whom in a project: the troop, the party, and the switches and variables.

use joute_engine::Side;
use joute_files::{Severity, excerpt, fold, parse_whole};
use joute_rpgmaker::Problem::{ActorTwice, PartyTooLarge};
use joute_rpgmaker::{
    Ai, BATTLE_MEMBERS, Fight, Id, Kind, MAX_ENTRIES, Member, Named, Project, Setup, Table,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::Entry;
use super::folder::{Layout, ProjectFolder};
use crate::lineup::{ambiguous, unknown_name};
use crate::values::Whole;
use crate::{AnyProblem, Context, Problem, Refusal, Result, Value, at, request, words};

const HIGHEST_LEVEL: u64 = 9_999;

request! {
    pub struct Playing {
        project: ProjectFolder => positional(),
        party: Vec<String> => label("ACTORS"),
        switch: Vec<Whole<1, { MAX_ENTRIES as u64 }>>,
        variable: Vec<Assignment>,
        /// Plays a project that uses the time gauge in turns, instead of refusing it.
        turn_based: bool,
    }

    pub struct OneFight {
        playing: Playing,
        troop: Option<String> => label("TROOP"),
        level: Option<Whole<1, HIGHEST_LEVEL>>,
    }
}

words!(Ai, "PLAYER", Ai::ALL.map(|ai| (ai.id(), ai)));

/// A variable's number, and its value.
#[derive(Clone, Copy, Debug)]
pub struct Assignment(Id, f64);

impl Value for Assignment {
    const LABEL: &str = "N=X";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        let read = |(id, value): (&str, &str)| {
            let id = parse_whole(id, 1, MAX_ENTRIES as u64).ok()?;
            value.trim().parse().ok().filter(|it: &f64| it.is_finite()).map(|it| Self(id as Id, it))
        };
        let refusal = || AnyProblem::of(Problem::NotAnAssignment { found: excerpt(text) });
        text.split_once('=').and_then(read).ok_or_else(refusal)
    }
}

/// An actor as it enters a fight.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PartyMember {
    #[serde(flatten)]
    pub actor: Entry,
    pub level: u32,
    pub equipment: Vec<Gear>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Gear {
    /// A party names it so: `w3` is the third weapon, and `a3` the third armor.
    pub code: String,
    pub name: String,
    pub slot: usize,
}

impl Gear {
    pub(super) fn of(project: &Project, (kind, id): (Kind, Id)) -> Self {
        Self {
            code: format!("{}{id}", if kind == Kind::Weapon { 'w' } else { 'a' }),
            name: Entry::of(project, kind, id).name,
            slot: project.usual_slot(kind, id),
        }
    }
}

/// The two sides of a fight.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Sides {
    pub troop: Entry,
    pub enemies: Vec<String>,
    pub party: Vec<PartyMember>,
}

impl Sides {
    pub(super) fn of(fight: &Fight, troop: Id) -> Self {
        let (project, all) = (fight.project(), fight.combatants());
        let member = |seat| PartyMember {
            actor: Entry::of(project, Kind::Actor, all[seat].id),
            level: all[seat].level.unwrap_or(1),
            equipment: all[seat].equipment.iter().map(|&it| Gear::of(project, it)).collect(),
        };
        Self {
            troop: Entry::of(project, Kind::Troop, troop),
            enemies: all.seats(Side::Right).map(|seat| all[seat].name.clone()).collect(),
            party: all.seats(Side::Left).map(member).collect(),
        }
    }
}

/// By its number in the editor, or else by its name.
pub(super) fn find<T: Named>(table: &Table<T>, kind: Kind, text: &str) -> Result<Id, Problem> {
    if let Ok(id) = text.trim().trim_start_matches('#').parse() {
        return table.get(id).map(|_| id).ok_or(Problem::NoSuchEntry { id, file: kind.file() });
    }
    match table.named(text)[..] {
        [id] if !text.trim().is_empty() => Ok(id),
        ref ids @ [_, _, ..] => {
            Err(ambiguous(text, &Vec::from_iter(ids.iter().map(Id::to_string))))
        }
        _ => {
            let mut known = names(table);
            let holds_it = |name: &&str| fold(name).contains(&fold(text));
            if known.iter().any(holds_it) {
                known.retain(holds_it);
            }
            Err(unknown_name(text, &known))
        }
    }
}

fn names<T: Named>(table: &Table<T>) -> Vec<&str> {
    table.iter().map(|(_, entry)| entry.name()).filter(|name| !name.is_empty()).collect()
}

fn gear(project: &Project, text: &str) -> Result<(Kind, Id), Problem> {
    let shelves = [(Kind::Weapon, 'w', &project.weapons), (Kind::Armor, 'a', &project.armors)];
    for (kind, letter, table) in shelves {
        let number = text.trim().strip_prefix(letter).filter(|it| it.parse::<Id>().is_ok());
        if number.is_some() || !table.named(text).is_empty() {
            return Ok((kind, find(table, kind, number.unwrap_or(text))?));
        }
    }
    if text.contains('@') {
        return Err(Problem::LateLevel);
    }
    Err(unknown_name(text, &[names(&project.weapons), names(&project.armors)].concat()))
}

/// The test party, or that of a new game if the editor has none.
pub(super) fn usual_party(project: &Project) -> Vec<Member> {
    Some(project.test_party())
        .filter(|party| !party.is_empty())
        .unwrap_or_else(|| project.starting_party())
}

/// A project, and a party that is ready to meet any of its troops.
pub(super) struct Ready {
    pub(super) project: Project,
    layout: Layout,
    pub(super) setup: Setup,
    /// What the request has put on each actor.
    asked: Vec<Vec<(Kind, Id)>>,
}

/// From `ACTOR@LEVEL+ITEM+ITEM`, where all but the actor may be left out.
fn member(project: &Project, text: &str, level: Option<u32>) -> Result<(Member, Vec<(Kind, Id)>)> {
    let pieces: Vec<_> = text.split('+').collect();
    let (who, own_level) =
        pieces[0].split_once('@').map_or((pieces[0], None), |(who, own)| (who, Some(own)));
    let actor = find(&project.actors, Kind::Actor, who).map_err(at("party"))?;
    let own_level =
        own_level.map(|own| parse_whole(own, 1, HIGHEST_LEVEL)).transpose().map_err(at("party"))?;
    let tested = project.test_party().iter().find(|it| it.actor == actor).map(|it| it.level);
    let initial = project.actors.get(actor).map_or(1, |it| it.initial_level);
    let mut member =
        Member::new(actor, own_level.map(|own| own as u32).or(level).or(tested).unwrap_or(initial));
    let (mut rest, mut items) = (&pieces[1..], Vec::new());
    if rest.first().is_some_and(|word| ["none", "rien"].contains(&&*fold(word))) {
        (member.equipment, rest) = (Some(Vec::new()), &rest[1..]);
    }
    while !rest.is_empty() {
        // A name may hold a plus sign, as `Sword+1` does.
        let longer = rest.get(..2).and_then(|two| gear(project, &two.join("+")).ok());
        items.push(longer.map_or_else(|| gear(project, rest[0]), Ok).map_err(at("party"))?);
        rest = &rest[if longer.is_some() { 2 } else { 1 }..];
    }
    member.wear(project, &items);
    Ok((member, items))
}

impl Playing {
    pub(super) fn ready(
        &self,
        folder: &ProjectFolder,
        level: Option<u32>,
        context: &mut Context,
    ) -> Result<Ready> {
        let (project, layout) = folder.read(context)?;
        if project.has_time_gauge && !self.turn_based {
            return Err(Problem::TimeGauge { turns_argument: "turn_based" }.into());
        }
        let typed = self.party.iter().flat_map(|text| text.split(','));
        let members: Vec<_> =
            typed.map(|text| member(&project, text, level)).collect::<Result<_>>()?;
        let (mut party, asked): (Vec<_>, _) = members.into_iter().unzip();
        if party.is_empty() {
            party = usual_party(&project);
            party.iter_mut().for_each(|member| member.level = level.unwrap_or(member.level));
        }
        if party.len() > BATTLE_MEMBERS {
            context.warn("party", Problem::LargeParty { limit: BATTLE_MEMBERS });
        }
        let setup = Setup {
            troop: 0,
            party,
            switches: self.switch.iter().map(|id| id.0 as Id).collect(),
            variables: self.variable.iter().map(|&Assignment(id, value)| (id, value)).collect(),
        };
        Ok(Ready { project, layout, setup, asked })
    }
}

impl Ready {
    pub(super) fn fight(&self, troop: Id) -> Result<Fight> {
        Fight::new(&self.project, &Setup { troop, ..self.setup.clone() }).map_err(|finding| {
            match finding.problem {
                ActorTwice { .. } | PartyTooLarge { .. } => at("party")(finding.problem),
                _ => Refusal::from(self.layout.notice(Severity::Error, *finding)),
            }
        })
    }

    /// The engines take off what an actor can't wear, and say nothing.
    pub(super) fn warn_of_unworn(&self, fight: &Fight, context: &mut Context) {
        for (own, asked) in fight.combatants().members().iter().zip(&self.asked) {
            for &(kind, id) in asked.iter().filter(|item| !own.equipment.contains(item)) {
                let item = Entry::of(&self.project, kind, id).name;
                context.warn("party", Problem::CannotWear { name: own.name.clone(), item });
            }
        }
    }
}

impl OneFight {
    pub(super) fn load(&self, context: &mut Context) -> Result<(Ready, Fight, Sides)> {
        let level = self.level.map(|level| level.0 as u32);
        let mut ready = self.playing.ready(&self.playing.project, level, context)?;
        let troop = match &self.troop {
            Some(text) => find(&ready.project.troops, Kind::Troop, text),
            None => ready.project.test_troop.ok_or(Problem::MissingArgument),
        };
        ready.setup.troop = troop.map_err(at("troop"))?;
        let fight = ready.fight(ready.setup.troop)?;
        ready.warn_of_unworn(&fight, context);
        let sides = Sides::of(&fight, ready.setup.troop);
        for (own, asked) in sides.party.iter().zip(&ready.setup.party) {
            if own.level < asked.level {
                context.warn(
                    "level",
                    Problem::LevelCapped { name: own.actor.name.clone(), level: own.level },
                );
            }
        }
        Ok((ready, fight, sides))
    }
}
