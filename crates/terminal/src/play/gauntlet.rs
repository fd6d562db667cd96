//! The gauntlet in plain prompts.

use joute_fighters::gauntlet::{Gauntlet, Phase, Step};
use joute_playthrough::Run;
use joute_view::fighters::gauntlet as words;
use joute_view::{Line, Tone, say};

use super::{fight, keep};
use crate::{Choice, Console, Keeper, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    Step(Step),
    /// Along the first road, up to a battle.
    Fight,
    Arrange,
    Cards,
    Quit,
}

/// Plays until the run is over or the player quits.
pub fn gauntlet(console: Console, run: &mut Run, keeper: &mut Keeper) -> Result<(), Stop> {
    let lang = console.lang;
    console.inform(words::rules(lang, &run.gauntlet))?;
    loop {
        keep(console, keeper, || run.record())?;
        if let Some(battle) = &mut run.battle {
            fight(console, battle, Some(&run.gauntlet), keeper)?;
            let (lives, stakes) = (run.gauntlet.lives, words::stakes(lang, &run.gauntlet));
            if run.conclude().is_none() {
                return Ok(());
            }
            if run.gauntlet.lives < lives {
                console.show(&[Tone::Damage.line(stakes)])?;
            }
            continue;
        }
        console.show(&[Line::default(), words::standing(lang, &run.gauntlet)])?;
        if let Some(epilogue) = words::epilogue(lang, &run.gauntlet) {
            return console.show(&[Tone::Strong.line(epilogue)]);
        }
        match ask(console, &run.gauntlet)? {
            Some(Plan::Step(step)) => drop(run.advance(step)),
            Some(Plan::Fight) => drop(run.fight()),
            Some(Plan::Arrange) => drop(arrange(console, &run.gauntlet)?.map(|it| run.advance(it))),
            Some(Plan::Cards) => {
                let met = words::menu(lang, &run.gauntlet).into_iter().flat_map(|own| own.people);
                let all: Vec<_> = run.gauntlet.team().into_iter().chain(met).collect();
                console.show(&words::cards(lang, &all, &run.gauntlet))?;
            }
            Some(Plan::Quit) => return Ok(()),
            None => {}
        }
    }
}

fn ask(console: Console, run: &Gauntlet) -> Result<Option<Plan>, Stop> {
    let (lang, is_on_the_map) = (console.lang, run.phase() == Phase::Camp);
    if is_on_the_map {
        console.show(&[words::map(run, None), vec![words::legend(lang, run)]].concat())?;
    }
    console.inform(say!(lang, "gauntlet-your-team"))?;
    console.show(&words::team(lang, &run.team(), run))?;
    let menu = words::menu(lang, run);
    for entry in menu.iter().filter(|entry| !entry.details.is_empty()) {
        let details = entry.details.iter().map(|line| line.clone().indented(2));
        console.show(&Vec::from_iter([entry.line()].into_iter().chain(details)))?;
    }
    let steps = menu.iter().map(|entry| {
        let choice = Choice::new(Plan::Step(entry.step), &entry.name);
        choice.shown_as(entry.line()).refused(entry.refusal.clone())
    });
    let has_nothing = run.owned.is_empty() && run.reserve.is_empty();
    let others = [
        (!has_nothing)
            .then(|| Choice::new(Plan::Arrange, say!(lang, "gauntlet-arrange")).keyed("e")),
        Some(Choice::new(Plan::Cards, say!(lang, "gauntlet-fighter-cards")).keyed("i")),
        is_on_the_map
            .then(|| Choice::new(Plan::Fight, say!(lang, "gauntlet-fight")).keyed("c").unlisted()),
        Some(Choice::new(Plan::Quit, say!(lang, "quit")).keyed("q")),
    ];
    let choices: Vec<_> = steps.chain(others.into_iter().flatten()).collect();
    console.choose(&words::question(lang, run), &choices, run.usual_step().map(Plan::Step))
}

/// Asks for an artefact and its wearer, or for a reserve and the hero whom it replaces.
fn arrange(console: Console, run: &Gauntlet) -> Result<Option<Step>, Stop> {
    let lang = console.lang;
    let artefacts = run.owned.iter().map(|owned| &owned.artefact.name);
    let names: Vec<_> =
        artefacts.chain(run.reserve.iter().map(|hero| &hero.fighter.name)).collect();
    let lines = [words::possessions(lang, run), words::team(lang, &run.reserves(), run)].concat();
    let rows = names.iter().zip(lines).enumerate();
    let rows =
        rows.map(|(row, (name, line))| Choice::new(Some(row), lang.name(name)).shown_as(line));
    let choices: Vec<_> = rows.chain([Choice::new(None, say!(lang, "gauntlet-back"))]).collect();
    let question = say!(lang, "gauntlet-ask-arrange");
    let Some(row) = console.choose(&question, &choices, Some(None))?.flatten() else {
        return Ok(None);
    };

    let (name, heroes) = (lang.name(names[row]), (0..run.heroes.len()).map(Some));
    let choice = |wearer| Choice::new(wearer, words::wearer(lang, run, wearer));
    if let Some(reserve) = row.checked_sub(run.owned.len()) {
        let question = say!(lang, "gauntlet-ask-replaced", name = name);
        let hero = console.choose(&question, &Vec::from_iter(heroes.map(choice)), None)?;
        return Ok(hero.flatten().map(|hero| Step::Swap { hero, reserve }));
    }
    console.show(&words::remarks(lang, run, &run.owned[row].artefact))?;
    let choices: Vec<_> = heroes.chain([None]).map(choice).collect();
    let question = say!(lang, "gauntlet-ask-wearer", name = name);
    let wearer = console.choose(&question, &choices, Some(run.owned[row].wearer))?;
    Ok(wearer.map(|wearer| Step::Equip { possession: row, wearer }))
}
