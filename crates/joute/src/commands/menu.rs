//! `joute` alone: a way into each game.

use joute_app::Given;
use joute_app::games::ListedGame;
use joute_playthrough::Saved;
use joute_terminal::screen::Item;
use joute_terminal::{Choice, Stop};
use joute_view::playthrough::summary;
use joute_view::{Line, Tone, say};
use serde_json::Value;

use super::play::saved_games;
use crate::context::Context;
use crate::failure::{Failure, Result};

/// A command's name, and a field to give it.
type Command = (&'static str, Option<(&'static str, Value)>);
/// Without a command, it leads to the saved games.
type Entry = (Item, Option<Command>);

fn entries(context: &Context, games: &[ListedGame]) -> Vec<Entry> {
    let lang = context.lang;
    let entry = |label, remark, name, field| (Item { label, remark }, Some((name, field)));
    let plain = ("plain", (!context.has_screen(false)).into());
    let mut entries = vec![
        entry(
            say!(lang, "menu-quick"),
            say!(lang, "menu-quick-remark"),
            "fighters play",
            Some(("quick", true.into())),
        ),
        entry(
            say!(lang, "menu-fighters"),
            say!(lang, "menu-fighters-remark"),
            "fighters play",
            None,
        ),
        entry(
            say!(lang, "menu-gauntlet"),
            say!(lang, "menu-gauntlet-remark"),
            "fighters gauntlet",
            None,
        ),
        entry(
            say!(lang, "menu-warriors"),
            say!(lang, "menu-warriors-remark"),
            "warriors play",
            None,
        ),
        entry(
            say!(lang, "menu-new-character"),
            say!(lang, "menu-character-remark"),
            "metabaron new",
            Some(plain),
        ),
        entry(
            say!(lang, "menu-random-character"),
            say!(lang, "menu-character-remark"),
            "metabaron random",
            None,
        ),
        entry(say!(lang, "menu-guide"), say!(lang, "menu-guide-remark"), "fighters guide", None),
    ];
    if let Some(ListedGame { file, game, .. }) = games.iter().find(|listed| !listed.over) {
        entries.push(entry(
            say!(lang, "menu-resume"),
            summary(lang, game),
            "resume",
            Some(("file", file.clone().into())),
        ));
    }
    if !games.is_empty() {
        entries.push((
            Item { label: say!(lang, "saved-games"), remark: say!(lang, "menu-saved-remark") },
            None,
        ));
    }
    entries
}

fn reopening(context: &Context, ListedGame { file, game, over, .. }: &ListedGame) -> Entry {
    let name = if *over && matches!(game, Saved::Battle(_)) { "replay" } else { "resume" };
    (
        Item { label: summary(context.lang, game), remark: file.clone() },
        Some((name, Some(("file", file.clone().into())))),
    )
}

/// None means "go back".
fn choose(context: &Context, title: &str, entries: Vec<Entry>) -> Result<Option<Option<Command>>> {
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

pub(super) fn run(context: &Context, call: &dyn Fn(&Context, &str, Given) -> Result) -> Result {
    let (lang, console, has_screen) = (context.lang, context.console(), context.has_screen(false));
    let mut has_played = false;
    loop {
        if !has_screen {
            console.show(&[Tone::Strong
                .line("Joute")
                .and(Tone::Info, format!("  {}", say!(lang, "menu-help")))])?;
        }
        let games = saved_games(context, false)?.games;
        let command = match choose(context, &say!(lang, "ask-menu"), entries(context, &games)) {
            Err(Failure::Stopped(Stop::EndOfInput { .. })) if has_played => {
                return Ok(());
            }
            chosen => match chosen? {
                None => return context.answer(&Given::new(), []),
                Some(None) => choose(
                    context,
                    &say!(lang, "saved-games"),
                    games.iter().map(|game| reopening(context, game)).collect(),
                )?
                .flatten(),
                Some(command) => command,
            },
        };
        let Some((name, field)) = command else { continue };
        // A sheet is printed, and the menu's screen would hide it.
        let is_last = has_screen && name.starts_with("metabaron");
        call(
            context,
            name,
            field.map(|(key, value)| (key.to_owned(), value)).into_iter().collect(),
        )?;
        // Standard output holds one JSON document.
        if is_last || context.common.json {
            return Ok(());
        }
        has_played = true;
        if !has_screen {
            console.show(&[Line::default()])?;
        }
    }
}
