//! Toned lines on a screen: rules, panels and the bar of keys.

use joute_view::{Lang, Line, Tone, say};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, Clear, Widget};

use super::Page;

const LEAST: (u16, u16) = (60, 20);
/// Past this, lines would only be harder to follow.
const MOST: (u16, u16) = (132, 50);

pub(super) struct Canvas<'b> {
    buffer: &'b mut Buffer,
    pub(super) lang: Lang,
    has_color: bool,
}

pub(super) fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Style::new().dim(),
        Tone::Info => Style::new().light_blue(),
        Tone::Ask => Style::new().green(),
        Tone::Damage => Style::new().red(),
        Tone::Warning => Style::new().yellow().bold(),
        Tone::Error => Style::new().red().bold(),
    }
}

/// Broken at spaces, to fit.
pub(super) fn flowed(lines: &[Line], width: u16) -> Vec<Line> {
    lines.iter().flat_map(|line| line.reflowed(width.into(), 2)).collect()
}

/// With a mark that shows without colour.
pub(super) fn pointed(is_chosen: bool, line: Line) -> Line {
    if is_chosen { Tone::Ask.line("▶ ").then(line) } else { line.indented(2) }
}

impl<'b> Canvas<'b> {
    pub(super) fn new(buffer: &'b mut Buffer, lang: Lang, has_color: bool) -> Self {
        Self { buffer, lang, has_color }
    }

    pub(super) fn show(&mut self, page: &impl Page) {
        let all = self.buffer.area;
        if all.width < LEAST.0 || all.height < LEAST.1 {
            let plea = say!(
                self.lang,
                "screen-too-small",
                columns = u32::from(LEAST.0),
                rows = u32::from(LEAST.1)
            );
            return self.text(all, &[plea.into()]);
        }
        page.draw(self);
        if !self.has_color {
            self.buffer.set_style(all, Style::new().fg(Color::Reset));
        }
    }

    fn whole(&self) -> Rect {
        self.buffer.area.centered(Constraint::Max(MOST.0), Constraint::Max(MOST.1))
    }

    /// All but the bar of keys.
    pub(super) fn body(&self) -> Rect {
        Rect { height: self.whole().height - 1, ..self.whole() }
    }

    /// On the area's first row, cut to its width.
    pub(super) fn line(&mut self, area: Rect, line: &Line) {
        let mut x = area.x;
        for span in line.fitted(area.width.into()).spans().iter().filter(|_| !area.is_empty()) {
            x = self
                .buffer
                .set_stringn(x, area.y, &span.text, (area.right() - x).into(), style(span.tone))
                .0;
        }
    }

    pub(super) fn lines(&mut self, area: Rect, lines: &[Line]) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Broken to fit.
    pub(super) fn text(&mut self, area: Rect, lines: &[Line]) {
        self.lines(area, &flowed(lines, area.width));
    }

    /// Scrolled so that the chosen line shows.
    pub(super) fn list(
        &mut self,
        area: Rect,
        count: usize,
        chosen: usize,
        line: impl Fn(usize) -> Line,
    ) {
        let rows = usize::from(area.height);
        let first = chosen.saturating_sub(rows / 2).min(count.saturating_sub(rows));
        for (row, index) in area.rows().zip(first..count) {
            self.line(row, &pointed(index == chosen, line(index)));
            if index == chosen {
                self.restyle(row, Style::new().bold());
            }
        }
    }

    pub(super) fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// A title set in a horizontal line. Returns what is below it.
    pub(super) fn rule(&mut self, area: Rect, title: Line) -> Rect {
        let dashes = usize::from(area.width).saturating_sub(title.width() + 3);
        self.line(
            area,
            &Tone::Faint
                .line("─ ")
                .then(title)
                .and(Tone::Faint, format!(" {}", "─".repeat(dashes))),
        );
        Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
    }

    /// Each written as `KEY: what it does`. Those that do not fit are left out, but never the last.
    pub(super) fn keys(&mut self, keys: &[String]) {
        let area = Rect { y: self.body().bottom(), height: 1, ..self.whole() };
        let mut parts: Vec<_> =
            keys.iter().map(|key| key_line(key).and(Tone::Plain, "  ")).collect();
        while parts.len() > 1 && parts.iter().map(Line::width).sum::<usize>() > area.width.into() {
            parts.remove(parts.len() - 2);
        }
        self.line(area, &parts.into_iter().fold(Line::default(), Line::then));
    }

    /// A framed panel over the page, from its line `skipped` on.
    pub(super) fn panel(&mut self, title: &str, lines: &[Line], skipped: usize) {
        let width = self.body().width.min(80);
        let lines = flowed(lines, width - 4);
        let height = (lines.len() + 2).min(self.body().height.into()) as u16;
        let area = self.body().centered(Constraint::Length(width), Constraint::Length(height));
        Clear.render(area, self.buffer);
        let skipped = skipped.min(lines.len() + 2 - usize::from(height));
        let more = if lines.len() + 2 > skipped + usize::from(height) { " ↓ " } else { "" };
        Block::bordered()
            .title(format!(" {title} "))
            .title_bottom(more)
            .border_style(style(Tone::Info))
            .render(area, self.buffer);
        self.lines(area.inner(Margin::new(2, 1)), &lines[skipped..]);
    }
}

pub(super) fn key_line(key: &str) -> Line {
    let (key, meaning) = key.split_once(": ").unwrap_or((key, ""));
    Tone::Ask.line(key.trim_end()).and(Tone::Plain, format!(" {meaning}"))
}
