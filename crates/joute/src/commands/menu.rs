//! `joute` alone: a way into each game.

use joute_terminal::{Choice, Stop};
use joute_view::{Line, Tone, say};

use crate::arguments::{Command, Fighters, Metabaron, Warriors};
use crate::context::Context;
use crate::failure::Outcome;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Fighters,
    Warriors,
    NewCharacter,
    RandomCharacter,
    Quit,
}

pub(super) fn run(context: &Context) -> Outcome {
    let (lang, console) = (context.lang, context.console());
    let choices = [
        Choice::new(Item::Fighters, say!(lang, "menu-fighters")),
        Choice::new(Item::Warriors, say!(lang, "menu-warriors")),
        Choice::new(Item::NewCharacter, say!(lang, "menu-new-character")),
        Choice::new(Item::RandomCharacter, say!(lang, "menu-random-character")),
        Choice::new(Item::Quit, say!(lang, "quit")).keyed("q"),
    ];
    let mut has_played = false;
    loop {
        console.show(&[Tone::Strong
            .line("Joute")
            .and(Tone::Info, format!("  {}", say!(lang, "menu-help")))])?;
        let item = match console.choose(&say!(lang, "ask-menu"), &choices, None) {
            Err(Stop::EndOfInput { .. }) if has_played => return Ok(()),
            item => item?,
        };
        let command = match item {
            Some(Item::Fighters) => Command::Fighters(Fighters::Play {
                teams: Default::default(),
                files: Default::default(),
            }),
            Some(Item::Warriors) => {
                Command::Warriors(Warriors::Play { teams: Default::default(), duel: false })
            }
            Some(Item::NewCharacter) => Command::Metabaron(Metabaron::New(Default::default())),
            Some(Item::RandomCharacter) => {
                Command::Metabaron(Metabaron::Random { making: Default::default(), count: None })
            }
            Some(Item::Quit) | None => return context.answer(|| serde_json::json!({}), Vec::new),
        };
        super::run(context, Some(command))?;
        // Standard output holds one JSON document.
        if context.wants_json {
            return Ok(());
        }
        has_played = true;
        console.show(&[Line::default()])?;
    }
}
