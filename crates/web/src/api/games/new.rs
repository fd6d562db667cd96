//! A new battle or gauntlet.

use std::sync::Arc;

use joute_engine::{Generator, Level, PerSide, Side, Teams, draw_team};
use joute_fighters::gauntlet::{Gauntlet, HEROES};
use joute_files::parse_whole;
use joute_playthrough::{Bout, Playthrough, Run, Saved, Shelf};
use joute_view::lineup::Lineup;
use joute_view::problems::Complaint;
use joute_view::{Lang, say};
use joute_warriors::Initiative;
use serde::Deserialize;
use serde_json::Value;

use super::open::shelf;
use super::state::whole;
use crate::api::lineup::{Kind, Match, teams};
use crate::call::{Call, typed};
use crate::fault::{Fault, Outcome, at};
use crate::{App, fresh_seed, lock};

#[derive(Deserialize)]
struct NewGame {
    #[serde(flatten)]
    teams: Match,
    right_ai: Option<String>,
    first: Option<Side>,
    #[serde(default)]
    duel: bool,
    /// As text too, since a page's numbers stop being exact at 2⁵³.
    seed: Option<Value>,
}

/// A team that is not named is drawn, as large as the other.
fn completed<L: Lineup>(
    lang: Lang,
    lineup: &L,
    asked: &Match,
    seed: u64,
) -> Outcome<Teams<L::Member>> {
    let mut picked = PerSide {
        left: asked.team(lang, lineup, Side::Left)?,
        right: asked.team(lang, lineup, Side::Right)?,
    };
    let named = picked.left.len().max(picked.right.len());
    let size = if named > 0 { named } else { lineup.usual_size() };
    let mut drawn = draw_team(lineup.members(), 2 * size, &mut Generator::new(!seed)).into_iter();
    for side in Side::BOTH {
        if picked[side].is_empty() {
            picked[side].extend(drawn.by_ref().take(size));
        }
    }
    teams(lang, picked)
}

/// None for a second person.
fn opponent(name: Option<&str>) -> Outcome<Option<Level>> {
    let Some(name) = name else { return Ok(Some(Level::default())) };
    let level = Level::ALL.into_iter().find(|level| level.id() == name);
    if level.is_none() && name != "human" {
        let known = Level::ALL.map(Level::id).into_iter().chain(["human"]);
        return Err(at("right_ai")(joute_files::Problem::unknown_key(name, known)));
    }
    Ok(level)
}

fn new_game(app: &App, lang: Lang, asked: &NewGame, seed: u64) -> Outcome<Saved> {
    let players = PerSide { left: None, right: opponent(asked.right_ai.as_deref())? };
    let mut bout: Box<dyn Playthrough> = if asked.teams.game == Kind::Warriors {
        let teams = completed(lang, &asked.teams.warriors(app)?, &asked.teams, seed)?;
        let initiative = if asked.duel { Initiative::Stays } else { Initiative::Alternates };
        Box::new(Bout::new(
            joute_warriors::Matchup::new(teams, asked.first, initiative),
            players,
            seed,
        ))
    } else {
        let (roster, rules, inventory) = asked.teams.fighters(app)?;
        if asked.teams.game == Kind::Gauntlet {
            let mut heroes = asked.teams.team(lang, &(&roster, &rules), Side::Left)?;
            if heroes.len() > HEROES {
                return Err(Fault::said(
                    Complaint::new(say!(
                        lang,
                        "gauntlet-team-size",
                        count = HEROES,
                        size = heroes.len()
                    )),
                    "left",
                ));
            }
            heroes.extend(draw_team(
                roster.fighters(),
                HEROES - heroes.len(),
                &mut Generator::new(!seed),
            ));
            return Ok(Saved::Gauntlet(Box::new(Run::new(Gauntlet::new(
                rules, &roster, &inventory, heroes, seed,
            )))));
        }
        let teams = completed(lang, &(&roster, &rules, &inventory), &asked.teams, seed)?;
        Box::new(Bout::new(joute_fighters::Matchup::new(rules, teams, asked.first), players, seed))
    };
    super::let_opponents_play(app, &mut *bout);
    Ok(Saved::Battle(bout))
}

pub(crate) fn create(app: &Arc<App>, call: &Call) -> Outcome {
    let asked: NewGame = call.json()?;
    let seed = typed(asked.seed.as_ref()).map(|text| parse_whole(&text, 0, u64::MAX));
    let seed = seed.transpose().map_err(at("seed"))?.unwrap_or_else(fresh_seed);
    let game = new_game(app, call.lang, &asked, seed)?;
    let kind = if let Saved::Battle(bout) = &game { bout.game_id() } else { "gauntlet" };
    let naming = lock(&app.naming);
    app.games.check_room()?;
    let mut file = Shelf::at(shelf(app)?.root().to_owned()).reserve(kind, seed);
    let id = file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let place = app.games.enter(&id);
    file.save(&game.record()).map_err(at(&id))?;
    drop(naming);
    let document = whole(call.lang, &id, &game);
    *lock(&place) = Some((game, file));
    Ok(document.into())
}
