//! A recorded battle, forwards and back.

use std::time::Duration;

use joute_playthrough::Playthrough;
use joute_view::playthrough::Told;
use joute_view::scene::Scene;
use joute_view::{Lang, Line, Tone, say};
use ratatui::layout::{Constraint, Layout};

use super::stage::{self, Stage, compact};
use super::{Canvas, Key, Page, Screen};
use crate::Stop;

const BEAT: Duration = Duration::from_millis(900);
const LEAP: usize = 10;
/// Moves told above the one shown: more than any screen has rows.
const RECALLED: usize = 40;

pub(super) struct ReplayPage<'a> {
    lang: Lang,
    battle: &'a Playthrough,
    position: usize,
    scene: Scene,
    log: Vec<Line>,
    /// How long the position has been shown, while it plays by itself.
    playing: Option<Duration>,
}

impl Screen {
    pub fn replay(&mut self, battle: &Playthrough) -> Result<(), Stop> {
        self.run(&mut ReplayPage::at(self.lang, battle, 0))
    }
}

impl<'a> ReplayPage<'a> {
    pub(super) fn at(lang: Lang, battle: &'a Playthrough, position: usize) -> Self {
        let position = position.min(battle.moves_played());
        let log = compact(battle.told(lang, position.saturating_sub(RECALLED)..position + 1));
        Self { lang, battle, position, scene: battle.scene(lang, position), log, playing: None }
    }
}

impl Page for ReplayPage<'_> {
    type Exit = ();

    fn draw(&self, canvas: &mut Canvas) {
        let (lang, total) = (self.lang, self.battle.moves_played());
        let [above, slider] =
            canvas.body().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let rest = Stage { scene: &self.scene, motion: None, aim: None }.draw(canvas, above);
        let verdict = self.scene.verdict.iter().map(|verdict| Tone::Strong.line(verdict));
        stage::log(canvas, rest, &self.log.iter().cloned().chain(verdict).collect::<Vec<_>>(), 0);

        let label = Tone::Info.line(format!(
            " {}",
            say!(lang, "screen-move-of", number = self.position, total = total)
        ));
        let cells = usize::from(slider.width) - 20;
        let done = self.position * cells / total.max(1);
        canvas.line(
            slider,
            &Tone::Ask
                .line("━".repeat(done) + "●")
                .and(Tone::Faint, "─".repeat(cells - done))
                .then(label),
        );
        canvas.keys(&[
            say!(lang, "key-step"),
            say!(lang, "key-leap"),
            say!(lang, "key-ends"),
            say!(lang, "key-autoplay"),
            say!(lang, "key-leave"),
        ]);
    }

    fn key(&mut self, key: Key) -> Option<()> {
        let position = match key {
            Key::Char('q') | Key::Esc => return Some(()),
            Key::Char(' ') => {
                self.playing = self.playing.xor(Some(BEAT));
                return None;
            }
            Key::Right | Key::Enter => self.position + 1,
            Key::Left | Key::Backspace => self.position.saturating_sub(1),
            Key::Down | Key::PageDown => self.position + LEAP,
            Key::Up | Key::PageUp => self.position.saturating_sub(LEAP),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        };
        *self = Self::at(self.lang, self.battle, position);
        None
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.playing = self
            .playing
            .map(|shown| shown + elapsed)
            .filter(|_| self.position < self.battle.moves_played());
        if self.playing.is_some_and(|shown| shown >= BEAT) {
            *self = Self {
                playing: Some(Duration::ZERO),
                ..Self::at(self.lang, self.battle, self.position + 1)
            };
        }
        self.playing.is_some()
    }
}
