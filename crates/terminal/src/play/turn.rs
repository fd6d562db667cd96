//! A person's turn: a skill or an attacker, then a target.

use joute_engine::Level;
use joute_playthrough::Playthrough;
use joute_view::playthrough::Told;
use joute_view::scene::{self, Aim, Scene};
use joute_view::{Line, Table, Tone, say};

use crate::{Choice, Console, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Play(usize),
    Undo,
    Hint,
    /// The `normal` opponent plays this side from here on.
    HandOver,
    Concede,
    Quit,
}

/// Enter follows the lesson, or else what `normal` would play.
pub(super) fn ask(console: Console, battle: &Playthrough) -> Result<Request, Stop> {
    let (lang, scene) = (console.lang, battle.scene(console.lang, usize::MAX));
    let Some(menu) = &scene.menu else { return Ok(Request::Quit) };
    if let Some(lesson) = &scene.lesson {
        console.inform(say!(lang, "labelled", label = &lesson.title, text = &lesson.text))?;
    }
    let asked = scene.lesson.as_ref().and_then(|lesson| lesson.place);
    let suggested = asked.or_else(|| battle.advice(Level::Normal));
    let is_suggested = |aim: &Aim| Some(aim.number) == suggested;

    let mut table = Table::new([]);
    for scene::Choice { name, details, refusal, .. } in &menu.options {
        table.row(match refusal {
            None => [Tone::Strong.line(name), details.into()],
            Some(reason) => [Tone::Faint.line(name), Tone::Faint.line(format!("✗ {reason}"))],
        });
    }
    // Here `Play` holds the place of an option, not yet of a move.
    let listed =
        menu.options.iter().zip(table.lines()).enumerate().map(|(index, (option, line))| {
            let refusal = option
                .refusal
                .as_ref()
                .map(|reason| say!(lang, "labelled", label = &option.name, text = reason));
            Choice::new(Request::Play(index), &option.name).shown_as(line).refused(refusal)
        });
    // Not listed, to leave the screen's rows to what just happened.
    let others = [
        Choice::new(Request::Undo, "undo")
            .keyed("u")
            .refused(battle.undone().is_none().then(|| say!(lang, "nothing-to-undo"))),
        Choice::new(Request::Hint, "hint").keyed("h"),
        Choice::new(Request::HandOver, "auto").keyed("a"),
        Choice::new(Request::Concede, "concede").keyed("x"),
        Choice::new(Request::Quit, say!(lang, "quit")).keyed("q"),
    ];
    let choices: Vec<_> = listed.chain(others.map(Choice::unlisted)).collect();
    let default = menu
        .options
        .iter()
        .position(|option| option.aims.iter().any(is_suggested))
        .map(Request::Play);
    let question = say!(lang, "with-ways-out", question = &menu.question);
    loop {
        let aims = match console.choose(&question, &choices, default)? {
            Some(Request::Play(index)) => &menu.options[index].aims,
            Some(other) => return Ok(other),
            None => continue,
        };
        if let [only] = &aims[..] {
            return Ok(Request::Play(only.number));
        }
        let default =
            aims.iter().find(|aim| is_suggested(aim)).or(aims.first()).map(|aim| aim.number);
        let targets: Vec<_> = aims.iter().map(|aim| target(&scene, aim)).collect();
        if let Some(number) = console.choose(&say!(lang, "ask-target"), &targets, default)? {
            return Ok(Request::Play(number));
        }
    }
}

fn target(scene: &Scene, aim: &Aim) -> Choice<usize> {
    let name = &scene.tiles[aim.target.unwrap_or_default()].name;
    let facts = aim.previews.first().map(|preview| preview.facts.join(" · ")).unwrap_or_default();
    Choice::new(aim.number, name).shown_as(Line::from(format!("{name}  {facts}")))
}
