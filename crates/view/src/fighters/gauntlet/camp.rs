//! A run between two battles, as its page shows it.

use joute_app::games::GauntletStanding;
use joute_fighters::Fighter;
use joute_fighters::artefacts::{Artefact, Aspect};
use joute_fighters::gauntlet::{Gauntlet, Phase, Site, Step};
use schemars::JsonSchema;
use serde::Serialize;

use super::treasure::{kind, set_progress};
use super::{epilogue, menu, promise, question, rules, site_name, stage, stakes};
use crate::fighters::artefacts::{WordedArtefact, effect};
use crate::fighters::cards::portrait;
use crate::portrait::Portrait;
use crate::{Lang, say};

#[derive(Serialize, JsonSchema)]
pub struct Camp {
    #[serde(flatten)]
    standing: GauntletStanding,
    most_lives: u8,
    stage: String,
    question: String,
    rules: String,
    /// What a defeat costs.
    stakes: String,
    epilogue: Option<String>,
    /// The places of the act.
    map: Vec<Landmark>,
    /// What can be done here, besides taking a road or a card.
    options: Vec<Deed>,
    /// These two are of the next battle along the first road.
    challenge: Option<String>,
    pub foe_portraits: Vec<Portrait>,
    pub hero_portraits: Vec<Portrait>,
    reserve: Vec<Reservist>,
    offer: Vec<Offered>,
    owned: Vec<Owned>,
}

#[derive(Serialize, JsonSchema)]
struct Landmark {
    /// What `go` calls it.
    place: usize,
    site: Site,
    name: String,
    promise: String,
    row: u8,
    lane: u8,
    next: Vec<usize>,
    is_passed: bool,
    is_here: bool,
    is_open: bool,
    people: Vec<Portrait>,
}

#[derive(Serialize, JsonSchema)]
struct Deed {
    action: &'static str,
    name: String,
    gist: String,
    refusal: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Reservist {
    portrait: Portrait,
    hp: f64,
    max_hp: f64,
}

#[derive(Serialize, JsonSchema)]
struct Reward {
    #[serde(flatten)]
    artefact: WordedArtefact,
    kind: String,
    effects: Vec<String>,
    /// The id of the status that it gives, if it is a relic.
    status: Option<String>,
    set_progress: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Offered {
    #[serde(flatten)]
    reward: Reward,
    price: u32,
    /// The hero whom it suits, unless nobody has room for it.
    suits: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
struct Owned {
    #[serde(flatten)]
    reward: Reward,
    wearer: Option<usize>,
}

impl Reward {
    fn of(lang: Lang, run: &Gauntlet, artefact: &Artefact) -> Self {
        let status = artefact.bonuses.iter().find_map(|bonus| match bonus.aspect {
            Aspect::Passive(status) => Some(run.rules.status(status).names.id.clone()),
            _ => None,
        });
        Self {
            artefact: WordedArtefact::of(lang, artefact, &run.rules),
            kind: kind(lang, artefact, &run.rules),
            effects: artefact.bonuses.iter().map(|&own| effect(lang, own, &run.rules)).collect(),
            status,
            set_progress: set_progress(lang, run, artefact),
        }
    }
}

fn portraits(lang: Lang, run: &Gauntlet, team: &[Fighter]) -> Vec<Portrait> {
    team.iter().map(|fighter| portrait(lang, fighter, &run.rules)).collect()
}

fn landmarks(lang: Lang, run: &Gauntlet) -> Vec<Landmark> {
    let (act, roads) = (run.act(), run.roads());
    let places = run.map.places.iter().enumerate().filter(|(_, place)| place.act == act);
    let landmarks = places.map(|(at, place)| Landmark {
        place: at,
        site: place.site,
        name: site_name(lang, place.site),
        promise: promise(lang, run, place),
        row: place.row,
        lane: place.lane,
        next: place.next.clone(),
        is_passed: run.path.contains(&at),
        is_here: run.path.last() == Some(&at),
        is_open: run.phase() == Phase::Camp && roads.contains(&at),
        people: portraits(lang, run, &run.people_of(place)),
    });
    landmarks.collect()
}

fn deeds(lang: Lang, run: &Gauntlet) -> Vec<Deed> {
    let deed = |super::Entry { step, name, gist, refusal, .. }| {
        let actions = [(Step::Heal, "heal"), (Step::Train, "train"), (Step::Leave, "leave")];
        let (_, action) = actions.into_iter().find(|(own, _)| *own == step)?;
        Some(Deed { action, name, gist, refusal })
    };
    menu(lang, run).into_iter().filter_map(deed).collect()
}

impl Camp {
    pub fn of(lang: Lang, run: &Gauntlet) -> Self {
        let next = run.battles_ahead().next();
        let foes = next.map(|place| run.people_of(place)).unwrap_or_default();
        let challenge = next.map(|place| match (place.site, place.level.id()) {
            (Site::Boss, level) => {
                say!(lang, "gauntlet-boss", name = lang.name(&foes[0].name), level = level)
            }
            (_, level) => say!(lang, "gauntlet-foes", level = level),
        });
        let reservist = |fighter: Fighter| Reservist {
            portrait: portrait(lang, &fighter, &run.rules),
            hp: fighter.hp.points(),
            max_hp: fighter.max_hp.points(),
        };
        let offered = |artefact| Offered {
            reward: Reward::of(lang, run, artefact),
            price: run.price(artefact),
            suits: run.suited_wearer(artefact),
        };
        let owned = run.owned.iter();
        Self {
            standing: GauntletStanding::of(run),
            most_lives: run.most_lives(),
            stage: stage(lang, run),
            question: question(lang, run),
            rules: rules(lang, run),
            stakes: stakes(lang, run),
            epilogue: epilogue(lang, run),
            map: landmarks(lang, run),
            options: deeds(lang, run),
            challenge,
            foe_portraits: portraits(lang, run, &foes),
            hero_portraits: portraits(lang, run, &run.team()),
            reserve: run.reserves().into_iter().map(reservist).collect(),
            offer: run.offered().into_iter().map(offered).collect(),
            owned: owned
                .map(|own| Owned {
                    reward: Reward::of(lang, run, &own.artefact),
                    wearer: own.wearer,
                })
                .collect(),
        }
    }
}
