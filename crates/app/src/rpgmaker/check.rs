//! What a project's editor never tells, and what Joute leaves out of its battles.

use joute_files::Severity;
use joute_rpgmaker::{Engine, Fight, Id, Kind, Member, Named, NotSimulated, Project, Setup, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::Entry;
use super::folder::ProjectFolder;
use super::party::{Gear, PartyMember, Sides, usual_party};
use crate::{Context, Effort, Response, Result, Use, request};

request! {
    pub struct CheckProjectRequest {
        project: ProjectFolder => positional(),
    }
}

/// Its lists hold what a fight may name, less the blank entries.
#[derive(Serialize, JsonSchema)]
pub struct ProjectCheck {
    pub not_simulated: Vec<NotSimulated>,
    pub title: String,
    pub engine: Engine,
    pub time_gauge: bool,
    /// It fights unless another is given.
    pub party: Vec<PartyMember>,
    pub test_troop: Option<Id>,
    /// Each has its initial level and its starting equipment.
    pub actors: Vec<PartyMember>,
    pub troops: Vec<Entry>,
    pub equipment: Vec<Gear>,
    #[serde(skip)]
    pub slips: usize,
}

impl Response for ProjectCheck {}

fn named<T: Named>(table: &Table<T>) -> impl Iterator<Item = Id> {
    table.iter().filter(|(_, entry)| !entry.name().is_empty()).map(|(id, _)| id)
}

/// The troops that have somebody to fight.
pub(super) fn troops(project: &Project) -> Vec<Id> {
    let ids = project.troops.iter().map(|(id, _)| id);
    ids.filter(|&troop| !project.enemies_of(troop).is_empty()).collect()
}

impl Use for CheckProjectRequest {
    type Response = ProjectCheck;

    const IS_CHECK: bool = true;

    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<ProjectCheck> {
        let (project, layout) = &self.project.read(context)?;
        let (findings, troops) = (project.check(), troops(project));
        let slips = findings.len();
        context.tell(findings.into_iter().map(|finding| layout.notice(Severity::Warning, finding)));
        // Only a fight tells what an actor can wear.
        let sparring = troops.iter().copied().min_by_key(|&troop| project.enemies_of(troop).len());
        let member = |member: Member| {
            let fight = Fight::new(project, &Setup::new(sparring?, vec![member])).ok()?;
            Sides::of(&fight, sparring?).party.pop()
        };
        let initial = |id| Member::new(id, project.actors.get(id).map_or(1, |it| it.initial_level));
        let weapons = named(&project.weapons).map(|id| (Kind::Weapon, id));
        let gear = weapons.chain(named(&project.armors).map(|id| (Kind::Armor, id)));
        Ok(ProjectCheck {
            not_simulated: project.not_simulated(),
            title: project.title.clone(),
            engine: project.engine,
            time_gauge: project.has_time_gauge,
            party: usual_party(project).into_iter().filter_map(member).collect(),
            test_troop: project.test_troop.filter(|troop| troops.contains(troop)),
            actors: named(&project.actors).map(initial).filter_map(member).collect(),
            troops: troops.iter().map(|&id| Entry::of(project, Kind::Troop, id)).collect(),
            equipment: gear.map(|item| Gear::of(project, item)).collect(),
            slips,
        })
    }
}
