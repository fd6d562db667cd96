//! `joute` alone: a way into each game.

use joute_terminal::screen::Item;
use joute_terminal::{Choice, Stop};
use joute_view::{Line, Tone, say};

use super::play::listed;
use crate::arguments::{Command, Creating, Fighters, Metabaron, PlayedMatch, Warriors};
use crate::context::Context;
use crate::failure::Outcome;

/// Without a command, it leads to the saved games.
type Entry = (Item, Option<Command>);

fn entries(context: &Context) -> Vec<Entry> {
    let lang = context.lang;
    let entry = |label, remark, command| (Item { label, remark }, command);
    let fighters = |is_quick| {
        Command::Fighters(Fighters::Play {
            teams: PlayedMatch { is_quick, ..Default::default() },
            files: Default::default(),
        })
    };
    let gauntlet = Command::Fighters(Fighters::Gauntlet(Default::default()));
    let warriors = Command::Warriors(Warriors::Play { teams: Default::default(), duel: false });
    let [new, random] = [
        Metabaron::New(Creating { plain: !context.has_screen(false), ..Default::default() }),
        Metabaron::Random { making: Default::default(), count: None },
    ]
    .map(|command| Some(Command::Metabaron(command)));
    let mut entries = vec![
        entry(say!(lang, "menu-quick"), say!(lang, "menu-quick-remark"), Some(fighters(true))),
        entry(
            say!(lang, "menu-fighters"),
            say!(lang, "menu-fighters-remark"),
            Some(fighters(false)),
        ),
        entry(say!(lang, "menu-gauntlet"), say!(lang, "menu-gauntlet-remark"), Some(gauntlet)),
        entry(say!(lang, "menu-warriors"), say!(lang, "menu-warriors-remark"), Some(warriors)),
        entry(say!(lang, "menu-new-character"), say!(lang, "menu-character-remark"), new),
        entry(say!(lang, "menu-random-character"), say!(lang, "menu-character-remark"), random),
    ];
    let games = listed().games;
    if let Some((path, game)) = games.iter().find(|(_, game)| !game.is_over()) {
        let resume = Command::Resume { file: Some(path.clone()), plain: false };
        entries.push(entry(say!(lang, "menu-resume"), game.summary(lang), Some(resume)));
    }
    if !games.is_empty() {
        entries.push(entry(say!(lang, "saved-games"), say!(lang, "menu-saved-remark"), None));
    }
    entries
}

fn saved_games(context: &Context) -> Vec<Entry> {
    let entry = |(file, game): (std::path::PathBuf, joute_playthrough::Saved)| {
        let item = Item { label: game.summary(context.lang), remark: file.display().to_string() };
        let is_replayed = game.is_over() && matches!(game, joute_playthrough::Saved::Battle(_));
        (
            item,
            Some(if is_replayed {
                Command::Replay { file, plain: false }
            } else {
                Command::Resume { file: Some(file), plain: false }
            }),
        )
    };
    listed().games.into_iter().map(entry).collect()
}

/// None means "go back".
fn choose(context: &Context, title: &str, entries: Vec<Entry>) -> Outcome<Option<Option<Command>>> {
    let (items, commands): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let place = if let Some(mut screen) = context.screen(false)? {
        screen.choose(title, &items)?
    } else {
        let listed =
            items.iter().enumerate().map(|(place, item)| Choice::new(Some(place), &item.label));
        let choices: Vec<_> =
            listed.chain([Choice::new(None, say!(context.lang, "quit")).keyed("q")]).collect();
        context.console().choose(title, &choices, None)?.flatten()
    };
    Ok(place.and_then(|place| commands.into_iter().nth(place)))
}

pub(super) fn run(context: &Context) -> Outcome {
    let (lang, console, has_screen) = (context.lang, context.console(), context.has_screen(false));
    let mut has_played = false;
    loop {
        if !has_screen {
            console.show(&[Tone::Strong
                .line("Joute")
                .and(Tone::Info, format!("  {}", say!(lang, "menu-help")))])?;
        }
        let command = match choose(context, &say!(lang, "ask-menu"), entries(context)) {
            Err(crate::failure::Failure::Stopped(Stop::EndOfInput { .. })) if has_played => {
                return Ok(());
            }
            chosen => match chosen? {
                None => return context.answer(|| serde_json::json!({}), Vec::new),
                Some(None) => {
                    choose(context, &say!(lang, "saved-games"), saved_games(context))?.flatten()
                }
                Some(command) => command,
            },
        };
        let Some(command) = command else { continue };
        // A sheet is printed, and the menu's screen would hide it.
        let is_last = has_screen && matches!(command, Command::Metabaron(_));
        super::run(context, Some(command))?;
        // Standard output holds one JSON document.
        if is_last || context.wants_json {
            return Ok(());
        }
        has_played = true;
        if !has_screen {
            console.show(&[Line::default()])?;
        }
    }
}
