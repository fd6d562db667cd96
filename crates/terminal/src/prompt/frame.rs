//! A few rows at the foot of the terminal, drawn again at each key.

use std::io::{self, Write};

use crossterm::cursor::{MoveToColumn, MoveUp};
use crossterm::queue;
use crossterm::style::{Color, Print, ResetColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType, disable_raw_mode, enable_raw_mode};
use unicode_width::UnicodeWidthChar;

/// Runs of text, each with its colour.
pub(super) type Row<'t> = Vec<(Option<Color>, &'t str)>;

/// The terminal gives single keys for as long as this lives.
pub(super) struct Frame {
    has_color: bool,
    /// How far below the frame's top the cursor was left.
    cursor_row: u16,
}

/// Its columns and rows.
pub(super) fn size() -> (usize, usize) {
    let size = terminal_size::terminal_size_of(io::stderr());
    size.map_or((80, 24), |(width, height)| (width.0.max(8).into(), height.0.into()))
}

impl Frame {
    pub(super) fn open(has_color: bool) -> io::Result<Self> {
        enable_raw_mode()?;
        Ok(Self { has_color, cursor_row: 0 })
    }

    /// The first row wraps, and the cursor stands after so many of its characters. The others are
    /// cut at the edge.
    pub(super) fn draw(&mut self, rows: &[Row], cursor: usize) -> io::Result<()> {
        let (width, mut out) = (size().0 - 1, Vec::new());
        if self.cursor_row > 0 {
            queue!(out, MoveUp(self.cursor_row))?;
        }
        queue!(out, MoveToColumn(0), Clear(ClearType::FromCursorDown))?;
        let (mut line, mut column, mut count, mut place) = (0, 0, 0, (0, 0));
        for (index, row) in rows.iter().enumerate() {
            if index > 0 {
                queue!(out, Print("\r\n"))?;
                (line, column) = (line + 1, 0);
            }
            for &(color, text) in row {
                let color = color.filter(|_| self.has_color);
                color.map(|color| queue!(out, SetForegroundColor(color))).transpose()?;
                for sign in text.chars() {
                    let own = sign.width().unwrap_or(0);
                    if column + own > width && index > 0 {
                        break;
                    } else if column + own > width {
                        queue!(out, Print("\r\n"))?;
                        (line, column) = (line + 1, 0);
                    }
                    queue!(out, Print(sign))?;
                    (column, count) = (column + own, count + 1);
                    place = if count == cursor { (line, column) } else { place };
                }
                color.map(|_| queue!(out, ResetColor)).transpose()?;
            }
        }
        if line > place.0 {
            queue!(out, MoveUp(line - place.0))?;
        }
        queue!(out, MoveToColumn(place.1 as u16))?;
        self.cursor_row = place.0;
        io::stderr().write_all(&out)
    }

    /// Leaves this row on the screen, and the cursor below it.
    pub(super) fn close(mut self, row: Row) -> io::Result<()> {
        let end = row.iter().map(|(_, text)| text.chars().count()).sum();
        self.draw(&[row], end)?;
        io::stderr().write_all(b"\r\n")
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        // A terminal that is gone needs no restoring.
        let _ = disable_raw_mode();
    }
}
