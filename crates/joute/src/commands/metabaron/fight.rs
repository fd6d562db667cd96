//! `fight`, which with `--play` has the game master run it roll by roll.

use joute_app::encounters::{Instruction, NewEncounter, Running};
use joute_app::metabaron::books::BookFiles;
use joute_app::metabaron::fight::FightRequest;
use joute_app::request;
use joute_app::values::File;
use joute_engine::Side;
use joute_metabaron::fight::Awaited;
use joute_terminal::Console;
use joute_terminal::encounter::Dialogue;
use joute_view::metabaron::encounter::{Teller, change, odds};
use joute_view::metabaron::saved;
use joute_view::{Line, Tone, say};

use crate::context::Context;
use crate::failure::Result;

request! {
    pub(super) struct Fight {
        request: FightRequest,
        play: bool => excludes("even").excludes("narrate").excludes("battles").excludes("exact").excludes("budget").excludes("dodge"),
        rolls_for: Vec<Side> => by_commas().needs("play"),
        save: Option<File> => needs("play"),
    }
}

pub(super) fn run(context: &Context, Fight { request, play, rolls_for, save }: Fight) -> Result {
    if !play {
        return context.answer_use(request);
    }
    let FightRequest { left, right, books, solving, .. } = request;
    let new = NewEncounter { left, right, rolls_for, books, seed: solving.seed };
    let (lang, console) = (context.lang, context.console().with_keys());
    let mut running = match save.as_ref().filter(|file| context.store.version(file).is_some()) {
        Some(file) => {
            console.show(&[Tone::Info.line(say!(lang, "encounter-resumed", file = &**file))])?;
            context.gather(|context| Running::load(file, context))?
        }
        None => context.gather(|context| Running::begin(&new, context))?,
    };
    console.show(&[Tone::Info.line(say!(lang, "encounter-help"))])?;
    let mut told = 0;
    loop {
        if let Some(file) = &save {
            context.gather(|context| running.save(file, context))?;
        }
        told = tell(context, console, &running, told)?;
        let Some(instruction) = Dialogue::new(console, &running).ask()? else { break };
        let is_undo = matches!(instruction, Instruction::Undo);
        match running.follow(instruction) {
            Ok(()) if is_undo => {
                console.show(&[Tone::Info.line(say!(lang, "encounter-undone"))])?
            }
            Ok(()) => {}
            Err(refusal) => context.tell(&refusal.notices),
        }
    }
    write_wounds(context, console, &mut running, &new.books, save.as_deref())
}

/// Shows what is new since `told` lines of the log, and gives how many there are now.
fn tell(context: &Context, console: Console, running: &Running, told: usize) -> Result<usize> {
    let teller = Teller::new(context.lang, &running.encounter);
    let (log, awaited) = (teller.log(), running.encounter.awaited());
    console.show(log.get(told..).unwrap_or_default())?;
    if let Awaited::Declaration(_) | Awaited::Over(_) = awaited {
        console.show(&[vec![Line::default()], teller.board()].concat())?;
    }
    if let Awaited::Declaration(_) = awaited {
        console.show(&[odds(context.lang, &context.gather(|context| running.odds(context))?)])?;
    }
    Ok(log.len())
}

fn write_wounds(
    context: &Context,
    console: Console,
    running: &mut Running,
    books: &BookFiles,
    save: Option<&str>,
) -> Result {
    let lang = context.lang;
    let mut changes = context.gather(|context| Ok(running.unwritten_wounds(books, context)))?;
    console.show(&Vec::from_iter(changes.iter().map(|each| change(lang, each))))?;
    if !changes.is_empty() && console.confirm(&say!(lang, "encounter-ask-write"))? {
        context.gather(|context| running.write_wounds(books, context))?;
        if let Some(file) = save {
            context.gather(|context| running.save(file, context))?;
        }
    } else {
        changes.clear();
    }
    let written = std::collections::BTreeMap::from([("written", &changes)]);
    context.answer(&written, changes.iter().map(|each| saved(lang, &each.file)))
}
