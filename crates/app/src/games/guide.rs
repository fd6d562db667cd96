//! The guided battle, which teaches the game with a small roster of its own.

use joute_engine::{Level, PerSide, Side, Teams};
use joute_fighters::{Matchup, Roster, Rules};
use joute_files::Source;
use joute_playthrough::{History, Playthrough, Saved};

const HEROES: usize = 2;

/// `roster` is one of [`joute_fighters::GUIDE_ROSTERS`].
pub fn guided(roster: &str) -> Saved {
    let rules = Rules::default();
    let read = Roster::read(&Source::from_text("", roster), &rules).expect("it is embedded");
    let (heroes, foes) = read.value.fighters().split_at(HEROES);
    let teams = Teams::new(heroes.into(), foes.into()).expect("it holds two teams");
    let players = PerSide { left: None, right: Some(Level::Normal) };
    let history = History::new(Matchup::new(rules, teams, Some(Side::Left)), players, 1);
    Saved::Battle(Playthrough::Fighters(history.guided()))
}
