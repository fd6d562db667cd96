//! Each page as it is drawn, and what keys do to it.

use std::time::Duration;

use insta::assert_snapshot;
use joute_app::fighters::Fighters;
use joute_app::lineup::Lineup;
use joute_engine::{Generator, Level, Outcome, PerSide, Side, Teams};
use joute_fighters::artefacts::Inventory;
use joute_fighters::gauntlet::{Difficulty, Gauntlet, Phase, Step};
use joute_fighters::{Matchup, Roster, Rules};
use joute_files::{Report, Source};
use joute_playthrough::{History, Playthrough};
use joute_view::Lang;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::battle::BattlePage;
use super::gauntlet::{ArrangingPage, Exit, GauntletPage};
use super::replay::ReplayPage;
use super::teams::TeamsPage;
use super::{Canvas, Key, Page, Picked};
use crate::Keeper;

const TEAMS: [&str; 2] =
    ["Tisonne,Nérélie,Zigzag,Magmarok", "Mascaret,Frimaire,Dynamine,Cendrelin"];

fn files() -> (Roster, Rules, Inventory) {
    let (rules, text) =
        (Rules::default(), include_str!("../../../fighters/tests/game/cases/frozen-roster.txt"));
    let roster = Roster::read(&Source::from_text("", text), &rules).expect("a sound roster").value;
    let inventory = Inventory::embedded(&rules).expect("a sound inventory").value;
    (roster, rules, inventory)
}

fn fighters() -> Fighters {
    let ((roster, rules, inventory), source) = (files(), Source::from_text("", ""));
    let warnings = Report { file: String::new(), diagnostics: Vec::new(), unlisted: 0 };
    Fighters { source, roster, warnings, rules, inventory }
}

fn battle(teams: [&str; 2], moves: usize) -> Playthrough {
    let fighters = fighters();
    let [left, right] = teams.map(|names| fighters.team(names).expect("known names"));
    let game =
        Matchup::new(fighters.rules, Teams::new(left, right).expect("two teams"), Some(Side::Left));
    let mut battle = Playthrough::Fighters(History::new(
        game,
        PerSide { left: None, right: Some(Level::Normal) },
        1,
    ));
    for _ in 0..moves {
        battle.advice(Level::Normal).map(|number| battle.play(number));
    }
    battle.let_opponents_play();
    battle
}

fn drawn(page: &impl Page, lang: Lang, (width, height): (u16, u16), has_color: bool) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    Canvas::new(&mut buffer, lang, has_color).show(page);
    buffer
}

fn text(page: &impl Page, lang: Lang) -> String {
    let buffer = drawn(page, lang, (80, 24), true);
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(80).map(row).collect()
}

/// Lets every animation and thread finish after each key.
fn press(page: &mut impl Page, keys: &[Key]) {
    for &key in [Key::Null].iter().chain(keys) {
        page.key(key);
        while page.tick(Duration::from_secs(1)) {
            std::thread::yield_now();
        }
    }
}

#[test]
fn a_battle_shows_the_teams_the_log_and_what_a_move_would_do() {
    let (mut battle, keeper) = (battle(TEAMS, 17), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::FR, &mut battle, None, keeper);
    press(page, &[Key::Right]);
    assert_snapshot!("battle", text(page, Lang::FR));
    press(page, &[Key::Char('?')]);
    assert_snapshot!("help", text(page, Lang::FR));
}

#[test]
fn eight_against_eight_fits_and_no_size_breaks_a_page() {
    let everyone = TEAMS.join(",");
    let (mut battle, keeper) = (battle([&everyone, &everyone], 22), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    assert_snapshot!("crowd", text(page, Lang::EN));
    for key in [Key::Null, Key::Char('?'), Key::Esc, Key::Char('i'), Key::Esc, Key::Char('s')] {
        page.key(key);
        for size in [(0, 0), (1, 1), (59, 40), (60, 20), (61, 21), (80, 29), (300, 100)] {
            let buffer = drawn(page, Lang::EN, size, false);
            assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset));
            assert!(size.0 == 0 || buffer.content.iter().any(|cell| cell.symbol() != " "));
        }
    }
}

#[test]
fn the_end_gives_each_fighters_figures_and_the_turning_point() {
    let (mut battle, keeper) = (battle(TEAMS, 200), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    press(page, &[]);
    assert_snapshot!("end", text(page, Lang::EN));
}

#[test]
fn the_end_of_eight_against_eight_leaves_nobody_out() {
    let everyone = TEAMS.join(",");
    let (mut battle, keeper) = (battle([&everyone, &everyone], 500), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    press(page, &[]);
    let shown = text(page, Lang::EN);
    assert!(shown.contains("\nCendrelin (2)") && shown.contains("winner's chance"), "{shown}");
}

#[test]
fn a_key_skips_an_animation_without_playing_and_undo_brings_the_screen_back() {
    let (mut battle, keeper) = (battle(TEAMS, 0), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    let before = text(page, Lang::EN);
    page.key(Key::Enter);
    assert!(text(page, Lang::EN).contains("Any key skip"));
    page.key(Key::Enter);
    press(page, &[Key::Char('u'), Key::Null]);
    assert_eq!(text(page, Lang::EN), before);
    press(page, &[Key::Char('h'), Key::Char('c')]);
    assert!(text(page, Lang::EN).contains("Chance of winning: left"));
    assert_eq!(battle.moves_played(), 0);
}

#[test]
fn escape_and_conceding_ask_first_and_the_end_offers_a_rematch() {
    let (mut battle, keeper) = (battle(TEAMS, 3), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    assert!(page.key(Key::Esc).is_none());
    assert!(text(page, Lang::EN).contains("Leave the battle"));
    page.key(Key::Char('n'));
    press(page, &[Key::Char('x'), Key::Char('n')]);
    assert!(text(page, Lang::EN).contains("What does"));
    press(page, &[Key::Char('x'), Key::Char('y')]);
    assert!(text(page, Lang::EN).contains("DEFEAT  You concede in round 1."));
    press(page, &[Key::Char('n')]);
    assert!(text(page, Lang::EN).contains("What does"));
    assert!(battle.undone().is_none() && battle.seed() != 1);
}

#[test]
fn the_guided_battle_shows_its_lesson_and_what_foes_would_do() {
    let roster = joute_view::fighters::guide::roster(Lang::EN);
    let (mut game, keeper) = (joute_app::games::guided(roster), &mut Keeper::default());
    let page = &mut BattlePage::new(Lang::EN, game.battle_mut().expect("a battle"), None, keeper);
    press(page, &[Key::Enter]);
    assert_snapshot!("guide", text(page, Lang::EN));
}

#[test]
fn warriors_have_the_same_screen() {
    let team = |name| joute_warriors::Roster::embedded().team(name).expect("an embedded team");
    let teams = Teams::new(team("winners"), team("loosers")).expect("two teams");
    let game = joute_warriors::Matchup::new(teams, None, joute_warriors::Initiative::Alternates);
    let (mut battle, keeper) = (
        Playthrough::Warriors(History::new(
            game,
            PerSide { left: None, right: Some(Level::Hard) },
            1,
        )),
        &mut Keeper::default(),
    );
    let page = &mut BattlePage::new(Lang::EN, &mut battle, None, keeper);
    press(page, &[Key::Enter, Key::Down, Key::Right]);
    assert_snapshot!("warriors", text(page, Lang::EN));
}

#[test]
fn a_replay_goes_forwards_and_back() {
    let battle = battle(TEAMS, 200);
    let page = &mut ReplayPage::at(Lang::EN, &battle, 0);
    press(page, &[Key::Down]);
    let tenth = text(page, Lang::EN);
    press(page, &[Key::End, Key::Right, Key::Home, Key::Left, Key::Down, Key::Right, Key::Left]);
    assert_eq!(text(page, Lang::EN), tenth);
    assert_snapshot!("replay", tenth);
}

#[test]
fn a_team_is_built_with_its_cards_and_reactions() {
    let picked = Picked { teams: PerSide::default(), opponent: Some(Level::Normal) };
    let gallery = &fighters();
    let page = &mut TeamsPage {
        lang: Lang::EN,
        gallery,
        picked,
        heroes: None,
        side: Side::Left,
        chosen: 0,
        chance: Generator::new(1),
        sought: None,
    };
    press(page, &"/ERA".chars().map(Key::Char).collect::<Vec<_>>());
    assert!(text(page, Lang::EN).contains("▶ Sérac"));
    press(page, &[Key::Backspace, Key::Down]);
    assert!(text(page, Lang::EN).contains("▶ Bernique"));
    press(
        page,
        &[
            Key::Enter,
            Key::Home,
            Key::Up,
            Key::Up,
            Key::Char(' '),
            Key::PageUp,
            Key::PageUp,
            Key::Char(' '),
            Key::Char('a'),
            Key::Right,
        ],
    );
    assert_snapshot!("teams", text(page, Lang::EN));
    assert_eq!(page.key(Key::Enter), Some(true));
    assert_eq!((page.picked.teams.right.len(), page.picked.opponent), (2, Some(Level::Hard)));
}

#[test]
fn a_run_shows_its_map_its_rewards_and_who_wears_what() {
    let (roster, rules, inventory) = files();
    let heroes = roster.fighters()[2..5].to_vec();
    let run = &mut Gauntlet::new(rules, &roster, &inventory, heroes, (4, Difficulty::FIRST));
    while run.owned.len() < 5 || run.phase() != Phase::Reward {
        run.advance(run.usual_step().unwrap()).unwrap();
        if let Some((game, ..)) = run.battle() {
            let state = joute_engine::Game::start(
                &game,
                &mut Generator::new(1),
                &mut joute_engine::Silence,
            );
            run.conclude(Outcome::Win(Side::Left), &state);
        }
    }
    let page = &mut GauntletPage::new(Lang::FR, run, None);
    press(page, &[Key::Char('é')]);
    assert_snapshot!("reward", text(page, Lang::FR));
    let second = Step::Take { card: 1, hero: None };
    assert_eq!(page.key(Key::Enter), Some(Exit::Step(second)));
    run.advance(second).unwrap();

    let page = &mut GauntletPage::new(Lang::FR, run, None);
    assert_snapshot!("camp", text(page, Lang::FR));
    assert_eq!(
        [Key::Esc, Key::Down, Key::Esc, Key::Char('o')].map(|key| page.key(key)),
        [None, None, None, Some(Exit::Leave)]
    );

    let (before, page) = (run.clone(), &mut ArrangingPage::new(run));
    press(page, &[Key::Right]);
    assert_snapshot!("arranging", text(page, Lang::FR));
    assert_ne!(*page.run, before);
    press(page, &[Key::Right; 3]);
    assert_eq!(*page.run, before);
}
