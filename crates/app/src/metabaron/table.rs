//! Every character of the folder, as a game master sees them at a glance.

use joute_dice::{DiceCode, Handful};
use joute_metabaron::fight::{Arm, Profile};
use joute_metabaron::{Conditions, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::CatalogueFile;
use super::files::{Concern, Opened};
use crate::encounters::{self, ListedEncounter};
use crate::folder::ListRequest;
use crate::{Context, Result, in_file};

#[derive(Serialize, JsonSchema)]
pub struct Table {
    /// In the order of their names.
    characters: Vec<Seated>,
    encounters: Vec<ListedEncounter>,
}

#[derive(Serialize, JsonSchema)]
struct Seated {
    file: String,
    name: String,
    archetype: String,
    non_player: bool,
    wound: Wound,
    /// Whether its wound keeps it out of a fight.
    out: bool,
    points: i64,
    amarax: u32,
    /// Its hardest weapon. Like the resistance, it is null for one who can't fight.
    arm: Option<Arm>,
    /// What it rolls with that weapon after its wound, unless it is out.
    attack: Option<Handful>,
    resistance: Option<DiceCode>,
}

/// A sheet that does not open is told of, and left out.
pub fn table(context: &mut Context) -> Result<Table> {
    let (listing, mut characters) = (ListRequest { all: true }.run(context), Vec::new());
    for file in listing.files.iter().filter_map(|file| file.sheet()) {
        match context.without_repeats(|context| seated(file, context)) {
            Ok(seated) => characters.push(seated),
            Err(refusal) => context.tell(refusal.into_warnings().take(1)),
        }
    }
    characters.sort_by_cached_key(|own| (joute_files::fold(&own.name), own.file.clone()));
    Ok(Table { characters, encounters: encounters::list(context) })
}

fn seated(file: &str, context: &mut Context) -> Result<Seated> {
    let character =
        Opened::open(file, &CatalogueFile::default(), Concern::Play, context)?.character();
    let warn = |problem| context.tell(in_file(file)(problem).into_warnings());
    let (profile, play) = (Profile::of(&character).map_err(warn).ok(), &character.play);
    Ok(Seated {
        file: file.to_owned(),
        non_player: play.is_non_player(),
        wound: play.wound(),
        out: play.wound().is_out(),
        points: play.points(),
        amarax: play.amarax(),
        resistance: profile.as_ref().map(|own| own.resistance),
        arm: profile.and_then(|own| own.arms.into_iter().next()),
        attack: character.attempt("attack:", Conditions::default()).ok().map(|it| it.pool.code),
        name: character.identity.name,
        archetype: character.identity.archetype,
    })
}
