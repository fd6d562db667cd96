//! Full-screen play. Each page is a state that keys change and that draws itself; only this file
//! touches the terminal.

mod battle;
mod canvas;
mod gauntlet;
mod list;
mod replay;
mod stage;
mod task;
mod teams;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode as Key, KeyEventKind,
    KeyModifiers,
};
use crossterm::execute;
use joute_view::Lang;
use ratatui::DefaultTerminal;
use signal_hook::consts::TERM_SIGNALS;

pub use battle::Parting;
use canvas::Canvas;
pub use list::Item;
pub use teams::Picked;

use crate::{Output, Stop};

const FRAME: Duration = Duration::from_millis(30);
/// How often a page with nothing to do looks for a signal.
const IDLE: Duration = Duration::from_millis(250);

/// Set by a signal to end, and while no screen is open, when signals act as usual.
static MUST_CLOSE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        // Should this fail, the signal simply ends the program.
        let _ = signal_hook::flag::register_conditional_default(signal, flag.clone())
            .and_then(|_| signal_hook::flag::register(signal, flag.clone()));
    }
    flag
});

trait Page {
    type Exit;

    fn draw(&self, canvas: &mut Canvas);

    fn key(&mut self, key: Key) -> Option<Self::Exit>;

    /// Pasted text is never taken for keys.
    fn paste(&mut self, _text: &str) {}

    /// Whether it is moving or waiting for a thread, and so wants another tick soon.
    fn tick(&mut self, _elapsed: Duration) -> bool {
        false
    }
}

/// The terminal, until this is dropped. A panic gives it back too.
pub struct Screen {
    terminal: DefaultTerminal,
    lang: Lang,
    has_color: bool,
}

impl Screen {
    /// Whether a person sits at a terminal that can do this.
    pub fn is_possible() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub fn open(lang: Lang, output: Output) -> Result<Self, Stop> {
        MUST_CLOSE.store(false, Ordering::Relaxed);
        // Resizes are only heard from the first poll on, so it comes before the first frame.
        event::poll(Duration::ZERO)?;
        let terminal = ratatui::try_init()?;
        // An old Windows console can't, and loses little.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(Self { terminal, lang, has_color: output.has_color() })
    }

    /// Gives the terminal back until the shell resumes the program.
    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        use crossterm::terminal::{EnterAlternateScreen, enable_raw_mode};

        // A new one shows the cursor now, and draws everything anew later.
        self.terminal =
            DefaultTerminal::new(ratatui::backend::CrosstermBackend::new(io::stdout()))?;
        execute!(io::stdout(), DisableBracketedPaste)?;
        ratatui::try_restore()?;
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)
    }

    fn run<P: Page>(&mut self, page: &mut P) -> Result<P::Exit, Stop> {
        let mut last_tick = Instant::now();
        loop {
            let is_busy = page
                .tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(2 * FRAME));
            self.terminal.draw(|frame| {
                Canvas::new(frame.buffer_mut(), self.lang, self.has_color).show(page)
            })?;
            let has_event = loop {
                let has_event = event::poll(if is_busy { FRAME } else { IDLE })?;
                if MUST_CLOSE.load(Ordering::Relaxed) {
                    return Err(Stop::Interrupted);
                }
                if has_event || is_busy {
                    break has_event;
                }
            };
            match has_event.then(event::read).transpose()? {
                Some(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
                Some(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                    Key::Char('c') => return Err(Stop::Interrupted),
                    Key::Char('l') => self.terminal.clear()?,
                    #[cfg(unix)]
                    Key::Char('z') => self.suspend()?,
                    _ => {}
                },
                Some(Event::Paste(text)) => page.paste(&text),
                Some(Event::Key(key)) => {
                    if let Some(exit) = page.key(key.code) {
                        return Ok(exit);
                    }
                }
                _ => {}
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that is gone needs no restoring.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // A panic's hook has restored it; a second time would put the cursor back over the message.
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
        MUST_CLOSE.store(true, Ordering::Relaxed);
    }
}

/// The next place in a ring of `count`, for an arrow key.
fn stepped(place: usize, count: usize, is_forward: bool) -> usize {
    let count = count.max(1);
    (place + if is_forward { 1 } else { count - 1 }) % count
}

/// `1` is place 0. Without Shift, a French keyboard's digit keys give these signs.
fn digit(key: Key) -> Option<usize> {
    let Key::Char(typed) = key else { return None };
    ["123456789", "&é\"'(-è_ç"].iter().find_map(|row| row.chars().position(|own| own == typed))
}
