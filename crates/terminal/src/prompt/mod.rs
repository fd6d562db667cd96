//! One question, answered with keys: a line to type, or a list that typing narrows.
//!
//! It is written here because inquire, the usual library, gives no way to bind Ctrl-U or Ctrl-W.

mod editor;
mod frame;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Color;

use self::editor::Editor;
use self::frame::{Frame, Row};
use crate::Stop;
use crate::console::BACK;

const ROWS_SHOWN: usize = 12;
const ASKING: Option<Color> = Some(Color::DarkGreen);
const CHOSEN: Option<Color> = Some(Color::Cyan);

pub(crate) struct Prompt<'p> {
    pub(crate) question: &'p str,
    pub(crate) has_color: bool,
}

pub(crate) struct List<'l> {
    pub(crate) labels: &'l [String],
    /// The place of the label that is pointed at first.
    pub(crate) start: usize,
    /// The places of the labels that suit what was typed, the best first.
    pub(crate) narrow: &'l dyn Fn(&str) -> Vec<usize>,
    pub(crate) help: &'l str,
    /// It stands for the list when no label suits.
    pub(crate) no_match: &'l str,
}

enum Press {
    Enter,
    Escape,
    Interrupt,
    Other(KeyEvent),
}

fn next_press() -> Result<Press, Stop> {
    loop {
        let Event::Key(key) = event::read()? else { continue };
        return Ok(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            _ if key.kind == KeyEventKind::Release => continue,
            (KeyCode::Enter, _) | (KeyCode::Char('j' | 'm'), true) => Press::Enter,
            (KeyCode::Esc, _) => Press::Escape,
            (KeyCode::Char('c'), true) => Press::Interrupt,
            _ => Press::Other(key),
        });
    }
}

impl Prompt<'_> {
    /// None if the user pressed Escape. An empty answer stays empty, whatever `default` shows.
    pub(crate) fn line(&self, default: Option<&str>) -> Result<Option<String>, Stop> {
        let (mut frame, mut editor) = (Frame::open(self.has_color)?, Editor::default());
        let hint = default.map_or(String::new(), |default| format!("({default}) "));
        loop {
            self.draw(&mut frame, &hint, &editor, Vec::new())?;
            match next_press()? {
                Press::Enter => {
                    let shown = default.filter(|_| editor.text().is_empty());
                    self.close(frame, shown.unwrap_or(editor.text()))?;
                    return Ok(Some(editor.text().to_owned()));
                }
                Press::Other(key) => editor.press(key),
                leaving => return self.leave(frame, &leaving),
            }
        }
    }

    /// The place of the label that was picked, and what had been typed by then.
    pub(crate) fn pick(&self, list: &List) -> Result<Option<(usize, String)>, Stop> {
        let (mut frame, mut editor) = (Frame::open(self.has_color)?, Editor::default());
        let (mut shown, mut pointed) = (Vec::from_iter(0..list.labels.len()), list.start);
        let help = format!("[{}]", list.help);
        loop {
            let height = ROWS_SHOWN.min(frame::size().1.saturating_sub(4)).max(1);
            let mut rows = list.rows(&shown, pointed, height);
            rows.extend(shown.is_empty().then(|| vec![(None, "  "), (None, list.no_match)]));
            rows.push(vec![(CHOSEN, &help)]);
            self.draw(&mut frame, "", &editor, rows)?;
            let key = match next_press()? {
                Press::Enter => {
                    let Some(&place) = shown.get(pointed) else { continue };
                    self.close(frame, &list.labels[place])?;
                    return Ok(Some((place, editor.text().to_owned())));
                }
                Press::Other(key) => key,
                leaving => return self.leave(frame, &leaving),
            };
            let (count, control) = (shown.len().max(1), key.modifiers == KeyModifiers::CONTROL);
            pointed = match (key.code, control) {
                (KeyCode::Up, _) | (KeyCode::Char('p'), true) => (pointed + count - 1) % count,
                (KeyCode::Down, _) | (KeyCode::Char('n'), true) => (pointed + 1) % count,
                (KeyCode::PageUp, _) => pointed.saturating_sub(height),
                (KeyCode::PageDown, _) => (pointed + height).min(count - 1),
                (KeyCode::Home, _) => 0,
                (KeyCode::End, _) => count - 1,
                _ => {
                    editor.press(key);
                    let before = std::mem::replace(&mut shown, (list.narrow)(editor.text()));
                    if before == shown { pointed } else { 0 }
                }
            };
        }
    }

    fn draw(
        &self,
        frame: &mut Frame,
        hint: &str,
        editor: &Editor,
        below: Vec<Row>,
    ) -> Result<(), Stop> {
        let asked = format!("? {} ", self.question);
        let cursor = [&asked, hint, editor.before_cursor()].concat().chars().count();
        let first = vec![(ASKING, &*asked), (None, hint), (None, editor.text())];
        Ok(frame.draw(&[vec![first], below].concat(), cursor)?)
    }

    fn close(&self, frame: Frame, answer: &str) -> Result<(), Stop> {
        Ok(frame.close(vec![(ASKING, &format!("> {} ", self.question)), (CHOSEN, answer)])?)
    }

    fn leave<T>(&self, frame: Frame, press: &Press) -> Result<Option<T>, Stop> {
        let is_interrupted = matches!(press, Press::Interrupt);
        self.close(frame, if is_interrupted { "" } else { BACK })?;
        if is_interrupted { Err(Stop::Interrupted) } else { Ok(None) }
    }
}

impl List<'_> {
    /// Those around the one that is pointed at. An arrow shows where more are hidden.
    fn rows(&self, shown: &[usize], pointed: usize, height: usize) -> Vec<Row<'_>> {
        let top = pointed.saturating_sub(height / 2).min(shown.len().saturating_sub(height));
        let row = |(at, &place): (usize, &usize)| {
            let color = CHOSEN.filter(|_| at == pointed);
            let mark = match at {
                _ if at == pointed => "> ",
                1.. if at == top => "^ ",
                _ if at + 1 == top + height && at + 1 < shown.len() => "v ",
                _ => "  ",
            };
            vec![(color, mark), (color, &*self.labels[place])]
        };
        shown.iter().enumerate().skip(top).take(height).map(row).collect()
    }
}
