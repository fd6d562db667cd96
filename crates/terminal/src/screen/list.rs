//! A menu, under Joute's name.

use joute_view::{Line, Tone, say};
use ratatui::layout::{Constraint, Layout};

use super::{Canvas, Key, Page, Screen, digit, stepped};
use crate::Stop;

const BANNER: [&str; 3] = ["   ╦ ╔═╗ ╦ ╦ ╔╦╗ ╔═╗", "   ║ ║ ║ ║ ║  ║  ╠╣ ", "  ╚╝ ╚═╝ ╚═╝  ╩  ╚═╝"];

pub struct Item {
    pub label: String,
    /// Shown while it is chosen.
    pub remark: String,
}

pub(super) struct ListPage<'a> {
    pub(super) title: &'a str,
    pub(super) items: &'a [Item],
    pub(super) chosen: usize,
}

impl Screen {
    /// The place of the item that was picked. None means "go back".
    pub fn choose(&mut self, title: &str, items: &[Item]) -> Result<Option<usize>, Stop> {
        self.run(&mut ListPage { title, items, chosen: 0 })
    }
}

impl Page for ListPage<'_> {
    type Exit = Option<usize>;

    fn draw(&self, canvas: &mut Canvas) {
        let (lang, body) = (canvas.lang, canvas.body().centered_horizontally(Constraint::Max(76)));
        let rows = [
            Constraint::Length(3),
            Constraint::Length(self.items.len() as u16 + 1),
            Constraint::Min(3),
        ];
        let [banner, list, remark] =
            body.layout(&Layout::vertical(rows).spacing(1).vertical_margin(1));
        canvas.lines(banner, &BANNER.map(|row| Tone::Info.line(row)));
        let list = canvas.rule(list, Tone::Ask.line(self.title));
        canvas.list(list, self.items.len(), self.chosen, |index| {
            Tone::Ask
                .line(if index < 9 { format!("{} ", index + 1) } else { "  ".to_owned() })
                .and(Tone::Plain, &self.items[index].label)
        });
        let said = self.items.get(self.chosen).into_iter().flat_map(|item| item.remark.lines());
        canvas.text(
            remark,
            &said.map(|text| Tone::Info.line(text).indented(2)).collect::<Vec<Line>>(),
        );
        canvas.keys(&[
            say!(lang, "key-option"),
            say!(lang, "key-confirm"),
            say!(lang, "key-leave"),
        ]);
    }

    fn key(&mut self, key: Key) -> Option<Option<usize>> {
        match key {
            Key::Up | Key::Down => {
                self.chosen = stepped(self.chosen, self.items.len(), key == Key::Down)
            }
            Key::Enter | Key::Char(' ') => {
                return Some(Some(self.chosen).filter(|&place| place < self.items.len()));
            }
            Key::Char('q') | Key::Esc => return Some(None),
            _ => return digit(key).filter(|&place| place < self.items.len()).map(Some),
        }
        None
    }
}
