//! What each key does in a battle.

use joute_engine::Level;
use joute_view::playthrough::Told;
use joute_view::{Tone, say};

use super::{BattlePage, Exit, Overlay, Parting};
use crate::keeper::record;
use crate::screen::stage::compact;
use crate::screen::task::Task;
use crate::screen::{Key, digit, stepped};

const SCROLL: usize = 4;

impl BattlePage<'_> {
    pub(super) fn press(&mut self, key: Key) -> Option<Exit> {
        if let Some(overlay) = self.overlay.take() {
            return self.press_over(overlay, key);
        }
        let was_moving = self.motion.take().is_some() || self.reply.is_running();
        self.is_rushed = self.reply.is_running();
        let is_over = self.scene.winner.is_some();
        match key {
            Key::Char('q') | Key::Esc if is_over => return Some(Exit::Leave(Parting::Finished)),
            // Esc also closes panels, so it is easily pressed once too often.
            Key::Esc => self.overlay = Some(Overlay::ConfirmLeaving),
            Key::Char('q') if self.keeper.path().is_none() && self.battle.undone().is_some() => {
                self.overlay = Some(Overlay::ConfirmLeaving)
            }
            Key::Char('q') => return Some(Exit::Leave(Parting::Unfinished)),
            Key::Char('x') if self.scene.menu.is_some() => {
                self.overlay = Some(Overlay::ConfirmConceding)
            }
            Key::Char('n') if is_over && self.run.is_none() => self.rematch(),
            Key::Char('?') | Key::F(1) => (self.overlay, self.scroll) = (Some(Overlay::Help), 0),
            Key::Char('i') => {
                let seat =
                    self.aim().and_then(|aim| aim.target).or(self.scene.queue.first().copied());
                (self.overlay, self.scroll) = (Some(Overlay::Card(seat.unwrap_or(0))), 0);
            }
            Key::Char('s') => {
                (self.overlay, self.notice) = (Some(Overlay::SaveAs(String::new())), None)
            }
            Key::Char('u') => self.undo(),
            Key::Char('c') => {
                self.wants_outlook ^= true;
                self.weigh();
            }
            Key::Char('r') => return Some(Exit::Replay),
            Key::PageUp => {
                self.scroll = (self.scroll + SCROLL).min(self.log.len().saturating_sub(SCROLL))
            }
            Key::PageDown => self.scroll = self.scroll.saturating_sub(SCROLL),
            // The key that skips an animation must not play a move, or close a result, that nobody has seen.
            _ if was_moving || self.reviewing.is_running() => {}
            Key::Enter | Key::Char(' ') if is_over => return Some(Exit::Leave(Parting::Finished)),
            _ => drop(self.choose(key)),
        }
        None
    }

    fn choose(&mut self, key: Key) -> Option<()> {
        let options = self.scene.menu.as_ref()?.options.len();
        self.notice = None;
        match key {
            Key::Up | Key::Down => self.option = stepped(self.option, options, key == Key::Down),
            Key::Left | Key::Right | Key::Tab | Key::BackTab => {
                let (aims, current) = (&self.choice()?.aims, self.aim()?.number);
                let place = aims.iter().position(|aim| aim.number == current)?;
                self.target =
                    aims[stepped(place, aims.len(), matches!(key, Key::Right | Key::Tab))].target;
            }
            Key::Enter | Key::Char(' ') => self.play(self.aim()?.number),
            Key::Char('h') => {
                self.hint = Task::on(self.battle, |battle| battle.advice(Level::Master));
                self.notice = Some(Tone::Faint.line(say!(self.lang, "screen-thinking")));
            }
            _ => self.option = digit(key).filter(|&place| place < options)?,
        }
        Some(())
    }

    /// For a position that no move has led to.
    fn start_afresh(&mut self) {
        self.scene = self.battle.scene(self.lang, usize::MAX);
        self.log = compact(self.battle.told(self.lang, 0..usize::MAX));
        self.arrive();
    }

    /// The finished battle keeps its file.
    fn rematch(&mut self) {
        *self.battle = self.battle.again(joute_app::fresh_seed());
        self.keeper.turn_page(self.battle.game_id(), self.battle.seed());
        self.start_afresh();
    }

    fn undo(&mut self) {
        if self.run.is_some() && !joute_playthrough::Run::allows_undo(self.battle) {
            self.notice = Some(Tone::Warning.line(say!(self.lang, "gauntlet-no-undo")));
            return;
        }
        let has_undone = self.battle.undo();
        if has_undone {
            self.start_afresh();
        }
        let said =
            if has_undone { say!(self.lang, "undone") } else { say!(self.lang, "nothing-to-undo") };
        self.notice.get_or_insert(Tone::Info.line(said));
    }

    fn press_over(&mut self, overlay: Overlay, key: Key) -> Option<Exit> {
        self.overlay = match (overlay, key) {
            (Overlay::ConfirmLeaving, Key::Char('y' | 'o')) => {
                return Some(Exit::Leave(Parting::Unfinished));
            }
            (Overlay::ConfirmConceding, Key::Char('y' | 'o')) => {
                self.battle.concede();
                self.start_afresh();
                None
            }
            (Overlay::SaveAs(name), Key::Char(typed)) => {
                Some(Overlay::SaveAs(format!("{name}{typed}")))
            }
            (Overlay::SaveAs(mut name), Key::Backspace) => {
                name.pop();
                Some(Overlay::SaveAs(name))
            }
            (Overlay::SaveAs(name), Key::Enter) => self.save_as(name),
            (question @ Overlay::SaveAs(_), _) if key != Key::Esc => Some(question),
            (Overlay::Card(seat), Key::Left | Key::Right | Key::Tab) => {
                Some(Overlay::Card(stepped(seat, self.scene.tiles.len(), key != Key::Left)))
            }
            (
                panel @ (Overlay::Help | Overlay::Card(_)),
                Key::Down | Key::PageDown | Key::Up | Key::PageUp,
            ) => {
                self.scroll =
                    if matches!(key, Key::Down | Key::PageDown) { self.scroll + SCROLL } else { 0 };
                Some(panel)
            }
            _ => {
                self.scroll = 0;
                None
            }
        };
        None
    }

    /// For a file whose name is left blank.
    pub(super) fn usual_name(&self) -> String {
        let (kind, seed) = self
            .run
            .map_or((self.battle.game_id(), self.battle.seed()), |run| ("gauntlet", run.seed));
        format!("{kind}-{seed}.json")
    }

    /// On failure the question stays.
    fn save_as(&mut self, name: String) -> Option<Overlay> {
        let name = if name.trim().is_empty() { self.usual_name() } else { name };
        if let Err(complaint) =
            self.keeper.move_to(self.lang, name.trim(), || record(self.run, self.battle))
        {
            self.notice = Some(Tone::Warning.line(complaint.message));
            return Some(Overlay::SaveAs(name));
        }
        self.notice = Some(Tone::Info.line(say!(self.lang, "saved-from-now", file = name)));
        None
    }
}
