//! The gauntlet in plain prompts.

use joute_fighters::gauntlet::{Gauntlet, Phase};
use joute_playthrough::Run;
use joute_view::fighters::{artefacts, gauntlet as words};
use joute_view::{Line, Tone, say};

use super::{fight, keep};
use crate::{Choice, Console, Keeper, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    Fight,
    Hand(usize),
    Quit,
}

/// Plays until the run is over or the player quits.
pub fn gauntlet(console: Console, run: &mut Run, keeper: &mut Keeper) -> Result<(), Stop> {
    let lang = console.lang;
    loop {
        keep(console, keeper, || run.record())?;
        if let Some(battle) = &mut run.battle {
            fight(console, battle, Some(&run.gauntlet), keeper)?;
            if run.conclude().is_none() {
                return Ok(());
            }
            continue;
        }
        console.show(&[Line::default(), words::standing(lang, &run.gauntlet)])?;
        match run.gauntlet.phase() {
            Phase::Won | Phase::Lost => {
                return console.show(&[
                    Tone::Strong.line(words::epilogue(lang, &run.gauntlet).unwrap_or_default())
                ]);
            }
            Phase::Reward => reward(console, &mut run.gauntlet)?,
            Phase::Camp => match camp(console, &run.gauntlet)? {
                Some(Plan::Fight) => drop(run.fight()),
                Some(Plan::Hand(possession)) => hand_over(console, &mut run.gauntlet, possession)?,
                Some(Plan::Quit) => return Ok(()),
                None => {}
            },
        }
    }
}

fn reward(console: Console, run: &mut Gauntlet) -> Result<(), Stop> {
    let (lang, offered) = (console.lang, run.offered());
    console.show(&artefacts::cards(lang, &offered, &run.rules, None))?;
    let choices: Vec<_> = offered
        .iter()
        .enumerate()
        .map(|(card, artefact)| {
            let set = words::set_progress(lang, run, artefact).unwrap_or_default();
            Choice::new(card, &artefact.name)
                .shown_as(Tone::Strong.line(&artefact.name).and(Tone::Plain, format!("  {set}")))
        })
        .collect();
    if let Some(card) = console.choose(&say!(lang, "gauntlet-ask-reward"), &choices, Some(0))? {
        run.take(card);
    }
    Ok(())
}

fn camp(console: Console, run: &Gauntlet) -> Result<Option<Plan>, Stop> {
    let lang = console.lang;
    console.inform(words::challenge(lang, run).unwrap_or_default())?;
    console.show(&words::team(lang, &run.encounters[run.cleared].foes, &run.rules))?;
    console.inform(say!(lang, "gauntlet-your-team"))?;
    console.show(&words::team(lang, &run.team(), &run.rules))?;
    let owned = run.owned.iter().zip(words::possessions(lang, run)).enumerate();
    let owned = owned.map(|(index, (owned, line))| {
        Choice::new(Plan::Hand(index), &owned.artefact.name).shown_as(line)
    });
    let ways = [
        Choice::new(Plan::Fight, say!(lang, "gauntlet-fight")).keyed("c"),
        Choice::new(Plan::Quit, say!(lang, "quit")).keyed("q"),
    ];
    console.choose(
        &say!(lang, "gauntlet-ask-camp"),
        &owned.chain(ways).collect::<Vec<_>>(),
        Some(Plan::Fight),
    )
}

fn hand_over(console: Console, run: &mut Gauntlet, possession: usize) -> Result<(), Stop> {
    let (lang, owned) = (console.lang, &run.owned[possession]);
    let wearers = (0..run.heroes.len()).map(Some).chain([None]);
    let choices: Vec<_> =
        wearers.map(|wearer| Choice::new(wearer, words::wearer(lang, run, wearer))).collect();
    if let Some(wearer) = console.choose(
        &say!(lang, "gauntlet-ask-wearer", name = &owned.artefact.name),
        &choices,
        Some(owned.wearer),
    )? {
        run.equip(possession, wearer);
    }
    Ok(())
}
