//! Standard output and standard error, with or without colour.

use std::borrow::Borrow;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use joute_view::{Line, Tone};

#[derive(Clone, Copy, Debug)]
pub struct Output {
    color: ColorChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Stdout,
    Stderr,
}

impl Output {
    /// `Auto` colours a terminal, unless `NO_COLOR` is set.
    pub fn new(color: ColorChoice) -> Self {
        // The full screen's library would otherwise obey `NO_COLOR` over `--color always`.
        crossterm::style::force_color_output(true);
        Self { color }
    }

    /// Each line is written as it comes, so there may be any number of them.
    pub fn result(self, lines: impl IntoIterator<Item: Borrow<Line>>) -> io::Result<()> {
        let mut stdout = BufWriter::new(AutoStream::new(io::stdout().lock(), self.color));
        lines.into_iter().try_for_each(|line| writeln!(stdout, "{}", paint(line.borrow())))?;
        stdout.flush()
    }

    /// Warnings and errors. If even these can't be written, there is nobody left to tell.
    pub fn aside(self, lines: &[Line]) {
        let _ = self.lines(Channel::Stderr, lines);
    }

    /// It is written as it is serialised, so it is never held whole.
    pub fn json(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut stdout = Escaping(BufWriter::new(io::stdout().lock()));
        write(&mut stdout)?;
        writeln!(stdout).and_then(|()| stdout.flush())
    }

    pub(crate) fn has_color(self) -> bool {
        AutoStream::new(io::stderr(), self.color).current_choice() != ColorChoice::Never
    }

    pub(crate) fn lines(self, channel: Channel, lines: &[Line]) -> io::Result<()> {
        self.write(channel, &lines.iter().map(|line| paint(line) + "\n").collect::<String>())
    }

    /// With the cursor left at its end.
    pub(crate) fn prompt(self, channel: Channel, line: &Line) -> io::Result<()> {
        self.write(channel, &paint(line))
    }

    /// With the cursor back at its start, so that the next line replaces it.
    pub(crate) fn overwrite(self, channel: Channel, line: &Line) -> io::Result<()> {
        self.write(channel, &format!("\r{}\r", paint(line)))
    }

    fn write(self, channel: Channel, text: &str) -> io::Result<()> {
        let send = |stream: &mut dyn Write| {
            stream.write_all(text.as_bytes()).and_then(|()| stream.flush())
        };
        match channel {
            Channel::Stdout => send(&mut AutoStream::new(io::stdout().lock(), self.color)),
            Channel::Stderr => send(&mut AutoStream::new(io::stderr().lock(), self.color)),
        }
    }
}

/// Escapes the control characters that JSON may leave raw, but that a terminal would obey.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    /// The serialiser only writes whole characters.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.is_ascii() && !bytes.contains(&0x7f) {
            return self.0.write(bytes);
        }
        let is_raw_control = |character: char| ('\u{7f}'..='\u{9f}').contains(&character);
        for piece in String::from_utf8_lossy(bytes).split_inclusive(is_raw_control) {
            self.0.write_all(piece.trim_end_matches(is_raw_control).as_bytes())?;
            if let Some(control) = piece.chars().next_back().filter(|&last| is_raw_control(last)) {
                write!(self.0, "\\u{:04x}", u32::from(control))?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Each span ends with a reset, so that an interrupted program leaves no colour behind.
fn paint(line: &Line) -> String {
    let painted = line.spans().iter().map(|span| {
        let style = match span.tone {
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Info => AnsiColor::Blue.on_default(),
            Tone::Ask => AnsiColor::Green.on_default(),
            Tone::Damage => AnsiColor::Red.on_default(),
            Tone::Warning => AnsiColor::Yellow.on_default().bold(),
            Tone::Error => AnsiColor::Red.on_default().bold(),
        };
        format!("{style}{}{style:#}", span.text)
    });
    painted.collect()
}
