//! A run of the gauntlet between two battles.

use joute_app::games::GauntletStanding;
use joute_fighters::artefacts::Artefact;
use joute_fighters::gauntlet::{Gauntlet, LIVES, Phase};
use joute_fighters::{Fighter, Rules};
use schemars::JsonSchema;
use serde::Serialize;

use super::artefacts::{self, WordedArtefact};
use super::cards::{portrait, traits};
use crate::portrait::Portrait;
use crate::{Align, Lang, Line, Table, Tone, say};

/// Which battle comes next, the way so far, and the lives left.
pub fn standing(lang: Lang, run: &Gauntlet) -> Line {
    let total = run.encounters.len();
    let mark = |index| match index {
        _ if index < run.cleared => "●",
        _ if index + 1 == total => "♛",
        _ => "○",
    };
    let hearts = "♥".repeat(run.lives.into()) + &"·".repeat((LIVES - run.lives).into());
    Tone::Strong
        .line(say!(lang, "gauntlet-stage", number = total.min(run.cleared + 1), total = total))
        .and(Tone::Info, format!("  {}  ", (0..total).map(mark).collect::<Vec<_>>().join(" ")))
        .and(Tone::Damage, hearts)
        .and(Tone::Plain, format!(" {}", say!(lang, "gauntlet-lives", lives = run.lives)))
}

/// In a list of saved games.
pub fn summary(lang: Lang, run: &Gauntlet) -> String {
    let heroes: Vec<_> = run.heroes.iter().map(|hero| &*hero.name).collect();
    format!("{}  {}", standing(lang, run), heroes.join(", "))
}

/// Who waits in the next battle.
pub fn challenge(lang: Lang, run: &Gauntlet) -> Option<String> {
    let encounter = run.encounters.get(run.cleared)?;
    let level = encounter.level.id();
    Some(if run.cleared + 1 == run.encounters.len() {
        say!(lang, "gauntlet-boss", name = &encounter.foes[0].name, level = level)
    } else {
        say!(lang, "gauntlet-foes", level = level)
    })
}

/// Once the run is over.
pub fn epilogue(lang: Lang, run: &Gauntlet) -> Option<String> {
    let seed = run.seed.to_string();
    match run.phase() {
        Phase::Won => Some(say!(lang, "gauntlet-won", lives = run.lives, seed = seed)),
        Phase::Lost => Some(say!(
            lang,
            "gauntlet-lost",
            number = run.cleared + 1,
            total = run.encounters.len(),
            seed = seed
        )),
        Phase::Camp | Phase::Reward => None,
    }
}

/// A header, then each fighter's stats as they stand. A star marks those that artefacts raise.
pub fn team(lang: Lang, team: &[Fighter], rules: &Rules) -> Vec<Line> {
    let mut table = Table::new([Align::Left].into_iter().chain([Align::Right; 7]));
    table.header([
        "",
        &format!("{} ", say!(lang, "column-hp")),
        "atk ",
        "def ",
        "tc ",
        "dc ",
        "vit ",
        "esq ",
    ]);
    let stats = |fighter: &Fighter| {
        let Fighter { attack, defense, crit_damage, speed, .. } = *fighter;
        [
            (fighter.max_hp.hundredths() / 100) as u32,
            attack,
            defense,
            fighter.crit_rate.get(),
            crit_damage,
            speed,
            fighter.dodge.get(),
        ]
    };
    for fighter in team {
        let cell = |(now, bare)| {
            if now > bare { Tone::Info.line(format!("{now}*")) } else { format!("{now} ").into() }
        };
        let cells = stats(fighter).into_iter().zip(stats(fighter.bare())).map(cell);
        table.row(
            [Tone::Strong.line(&fighter.name)]
                .into_iter()
                .chain(cells)
                .chain([traits(lang, fighter, rules).into()]),
        );
    }
    table.lines()
}

/// What an artefact's set gives, and how many of its pieces are owned.
pub fn set_progress(lang: Lang, run: &Gauntlet, artefact: &Artefact) -> Option<String> {
    let set = run.rules.set(artefact.set?);
    let [two, four] =
        [&set.two, &set.four].map(|bonuses| artefacts::bonuses(lang, bonuses, &run.rules));
    let owned = run.owned.iter().filter(|owned| owned.artefact.set == artefact.set).count();
    Some(say!(
        lang,
        "gauntlet-set",
        name = super::name_in(lang, &set.names),
        owned = owned,
        two = two,
        four = four
    ))
}

pub fn wearer(lang: Lang, run: &Gauntlet, wearer: Option<usize>) -> String {
    wearer.map_or_else(|| say!(lang, "gauntlet-unworn"), |hero| run.heroes[hero].name.clone())
}

/// One line for each owned artefact: who wears it, and what it is.
pub fn possessions(lang: Lang, run: &Gauntlet) -> Vec<Line> {
    let mut table = Table::new([]);
    for owned in &run.owned {
        let artefact = &owned.artefact;
        table.row([
            Tone::Strong.line(wearer(lang, run, owned.wearer)),
            Line::from(&artefact.name),
            Tone::Info.line(format!(
                "{}·{}",
                artefacts::slot_name(lang, artefact.slot),
                artefacts::set_name(lang, artefact.set, &run.rules)
            )),
            artefacts::bonuses(lang, &artefact.bonuses, &run.rules).into(),
        ]);
    }
    table.lines()
}

/// A run between two battles, as its page shows it.
#[derive(Serialize, JsonSchema)]
pub struct Camp {
    #[serde(flatten)]
    standing: GauntletStanding,
    challenge: Option<String>,
    epilogue: Option<String>,
    pub hero_portraits: Vec<Portrait>,
    pub foe_portraits: Vec<Portrait>,
    offer: Vec<Reward>,
    owned: Vec<Owned>,
}

#[derive(Serialize, JsonSchema)]
struct Reward {
    #[serde(flatten)]
    artefact: WordedArtefact,
    set_progress: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Owned {
    #[serde(flatten)]
    reward: Reward,
    wearer: Option<usize>,
}

impl Camp {
    pub fn of(lang: Lang, run: &Gauntlet) -> Self {
        let reward = |artefact: &Artefact| Reward {
            artefact: WordedArtefact::of(lang, artefact, &run.rules),
            set_progress: set_progress(lang, run, artefact),
        };
        let portraits =
            |team: &[_]| team.iter().map(|fighter| portrait(lang, fighter, &run.rules)).collect();
        Self {
            standing: GauntletStanding::of(run),
            challenge: challenge(lang, run),
            epilogue: epilogue(lang, run),
            hero_portraits: portraits(&run.team()),
            foe_portraits: portraits(
                run.encounters.get(run.cleared).map_or(&[], |encounter| &encounter.foes),
            ),
            offer: run.offered().iter().map(reward).collect(),
            owned: run
                .owned
                .iter()
                .map(|owned| Owned { reward: reward(&owned.artefact), wearer: owned.wearer })
                .collect(),
        }
    }
}
