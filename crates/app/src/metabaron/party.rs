//! Several characters, side by side.

use joute_dice::DiceCode;
use joute_metabaron::{Ability, Rank, Standing, compare};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::SheetFiles;
use crate::{Context, Response, Result, Use, request};

request! {
    pub struct PartyRequest {
        files: SheetFiles,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Party {
    pub members: Vec<String>,
    /// Each attribute, and each skill that somebody has trained.
    pub abilities: Vec<PartyAbility>,
    /// The full names of the skills that nobody has trained.
    missing: Vec<String>,
    #[serde(skip)]
    pub gaps: Vec<Ability>,
}

#[derive(Serialize, JsonSchema)]
pub struct PartyAbility {
    pub name: String,
    attribute: String,
    pub kind: Rank,
    /// What each member rolls.
    pub pools: Vec<DiceCode>,
    /// The names of the members who roll the most.
    pub best: Vec<String>,
    /// The places of the same members, whose names may repeat.
    #[serde(skip)]
    pub leaders: Vec<usize>,
}

impl Use for PartyRequest {
    type Response = Party;

    fn run(self, context: &mut Context) -> Result<Party> {
        let party: Vec<_> =
            self.files.load(context)?.into_iter().map(|(_, character)| character).collect();
        let members: Vec<_> = party.iter().map(|member| member.identity.name.clone()).collect();
        let row = |standing: &Standing| PartyAbility {
            name: standing.ability.name.clone(),
            attribute: standing.ability.attribute.clone(),
            kind: standing.ability.rank,
            pools: standing.pools.clone(),
            best: standing.best().map(|member| members[member].clone()).collect(),
            leaders: standing.best().collect(),
        };
        let standings = compare(&party);
        let listed =
            standings.iter().filter(|it| it.is_trained || it.ability.rank == Rank::Attribute);
        let gaps: Vec<_> =
            standings.iter().filter(|it| it.is_gap()).map(|it| it.ability.clone()).collect();
        let (abilities, missing) =
            (listed.map(row).collect(), gaps.iter().map(Ability::full_name).collect());
        Ok(Party { members, abilities, missing, gaps })
    }
}

impl Response for Party {}
