//! A battle with people at the keyboard, in plain prompts.

mod gauntlet;
mod setup;
mod turn;

use joute_engine::{Level, Next};
use joute_fighters::gauntlet::Gauntlet;
use joute_files::Severity;
use joute_playthrough::{Playthrough, Record};
use joute_view::playthrough::Told;
use joute_view::{Line, review, say};

pub use gauntlet::gauntlet;
pub use setup::{ask_heroes, ask_opponent, ask_team};
use turn::Request;

use crate::keeper::record;
use crate::{Console, Keeper, Stop};

/// Plays until the battle ends or a player quits.
pub fn battle(console: Console, battle: &mut Playthrough, keeper: &mut Keeper) -> Result<(), Stop> {
    fight(console, battle, None, keeper)
}

fn fight(
    console: Console,
    battle: &mut Playthrough,
    run: Option<&Gauntlet>,
    keeper: &mut Keeper,
) -> Result<(), Stop> {
    let lang = console.lang;
    console.show(&battle.introduction(lang))?;
    console.inform(say!(lang, "play-help"))?;
    // A resumed battle recalls its last move only.
    let mut told = battle.moves_played();
    loop {
        battle.let_opponents_play();
        keep(console, keeper, || record(run, battle))?;
        console.show(&battle.told(lang, told..usize::MAX))?;
        told = battle.moves_played() + 1;
        console.show(&battle.board(lang))?;
        let Next::Turn(side) = battle.next() else {
            return console.show(
                &[vec![Line::default()], battle.reviewed(lang, &battle.review()).lines()].concat(),
            );
        };
        loop {
            match turn::ask(console, battle)? {
                Request::Play(number) => drop(battle.play(number)),
                Request::Concede if console.confirm(&say!(lang, "confirm-concede"))? => {
                    battle.concede();
                }
                Request::Concede => continue,
                Request::HandOver => battle.set_player(side, Some(Level::Normal)),
                Request::Undo => {
                    battle.undo();
                    told = battle.moves_played() + 1;
                    console.inform(say!(lang, "undone"))?;
                }
                Request::Hint => {
                    let number = battle.advice(Level::Master).unwrap_or_default();
                    let deed = battle.deed(lang, number).unwrap_or_default();
                    console.inform(say!(lang, "hint", deed = deed))?;
                    console.inform(battle.why(lang, number).unwrap_or_default())?;
                    for intent in battle.scene(lang, usize::MAX).intents {
                        console.inform(intent.text)?;
                    }
                    console.inform(review::outlook(lang, battle.outlook()))?;
                    continue;
                }
                Request::Quit if keeper.path().is_some() => return Ok(()),
                Request::Quit if console.confirm(&say!(lang, "confirm-leave-battle"))? => {
                    return console.inform(say!(lang, "battle-left"));
                }
                Request::Quit => continue,
            }
            break;
        }
    }
}

/// A game that can't be saved can still be played. A script is not asked where else to save it,
/// since its next line is a move.
fn keep<'g>(
    console: Console,
    keeper: &mut Keeper,
    record: impl Fn() -> Record<'g>,
) -> Result<(), Stop> {
    let lang = console.lang;
    let Err(complaint) = keeper.keep(lang, &record) else { return Ok(()) };
    console.complain(Severity::Warning, &complaint);
    if !console.is_person() {
        return Ok(());
    }
    keeper.give_up();
    let save =
        |typed: &str| if typed.is_empty() { Ok(()) } else { keeper.move_to(lang, typed, &record) };
    console.ask(&say!(lang, "ask-save-elsewhere"), None, save)?;
    keeper.path().map_or(Ok(()), |path| console.inform(say!(lang, "saved-from-now", file = path)))
}
