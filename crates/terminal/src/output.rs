//! Standard output and standard error, with or without colour.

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

    pub fn result(self, lines: &[Line]) -> io::Result<()> {
        self.lines(Channel::Stdout, lines)
    }

    /// Warnings and errors. If even these can't be written, there is nobody left to tell.
    pub fn aside(self, lines: &[Line]) {
        let _ = self.lines(Channel::Stderr, lines);
    }

    pub fn json(self, document: &serde_json::Value) -> io::Result<()> {
        let mut stdout = BufWriter::new(io::stdout().lock());
        let text = format!("{document:#}\n");
        // JSON may leave these controls raw, but a terminal would obey them.
        let is_raw_control = |character: char| ('\u{7f}'..='\u{9f}').contains(&character);
        for piece in text.split_inclusive(is_raw_control) {
            stdout.write_all(piece.trim_end_matches(is_raw_control).as_bytes())?;
            if let Some(control) = piece.chars().next_back().filter(|&last| is_raw_control(last)) {
                write!(stdout, "\\u{:04x}", u32::from(control))?;
            }
        }
        stdout.flush()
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
