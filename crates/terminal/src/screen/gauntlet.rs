//! The gauntlet between battles: the reward, the camp and the end.

use joute_fighters::gauntlet::{Gauntlet, Phase, Possession};
use joute_playthrough::Run;
use joute_view::fighters::{artefacts, gauntlet as words};
use joute_view::{Line, Tone, say};
use ratatui::layout::{Constraint, Layout, Rect};

use super::{Canvas, Key, Page, Parting, Screen, digit, stepped};
use crate::{Keeper, Stop};

pub(super) struct GauntletPage<'a> {
    pub(super) run: &'a mut Gauntlet,
    /// A card of the offer, or an owned artefact.
    pub(super) chosen: usize,
    /// Who wore what before the chosen artefact began to go round, so that heroes whom it only
    /// passes get their own back.
    pub(super) settled: Option<Vec<Possession>>,
    pub(super) warning: Option<String>,
}

pub(super) enum Exit {
    Changed,
    Fight,
    Leave,
}

impl Screen {
    /// Plays until the player leaves.
    pub fn gauntlet(&mut self, run: &mut Run, keeper: &mut Keeper) -> Result<(), Stop> {
        let (mut chosen, mut settled) = (0, None);
        loop {
            let warning =
                keeper.keep(self.lang, || run.record()).err().map(|complaint| complaint.message);
            if let Some(battle) = &mut run.battle {
                if self.fight(battle, Some(&run.gauntlet), keeper)? == Parting::Unfinished {
                    return Ok(());
                }
                run.conclude();
                (chosen, settled) = (0, None);
                continue;
            }
            let mut page = GauntletPage { run: &mut run.gauntlet, chosen, settled, warning };
            let exit = self.run(&mut page)?;
            (chosen, settled) = (page.chosen, page.settled);
            match exit {
                Exit::Changed => {}
                Exit::Fight => drop(run.fight()),
                Exit::Leave => return Ok(()),
            }
        }
    }
}

/// `lines` under a title. Returns what is below them.
fn section(canvas: &mut Canvas, area: Rect, title: Line, lines: &[Line]) -> Rect {
    let [own, rest] = canvas
        .rule(area, title)
        .layout(&Layout::vertical([Constraint::Length(lines.len() as u16), Constraint::Fill(1)]));
    canvas.lines(own, lines);
    rest
}

impl GauntletPage<'_> {
    fn draw_team(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let lang = canvas.lang;
        section(
            canvas,
            area,
            Tone::Info.line(say!(lang, "gauntlet-your-team")),
            &words::team(lang, &self.run.team(), &self.run.rules),
        )
    }

    /// Returns a remark on the artefact that is pointed at.
    fn draw_reward(&self, canvas: &mut Canvas, area: Rect) -> Option<String> {
        let (lang, run, offered) = (canvas.lang, &*self.run, self.run.offered());
        let cards = artefacts::cards(lang, &offered, &run.rules, Some(self.chosen));
        let rest = section(canvas, area, Tone::Ask.line(say!(lang, "gauntlet-ask-reward")), &cards);
        self.draw_team(canvas, rest);
        canvas.keys(&[
            say!(lang, "key-card-choice"),
            say!(lang, "key-take"),
            say!(lang, "key-leave"),
        ]);
        words::set_progress(lang, run, offered.get(self.chosen)?)
    }

    fn draw_camp(&self, canvas: &mut Canvas, area: Rect) -> Option<String> {
        let (lang, run) = (canvas.lang, &*self.run);
        let foes = words::team(lang, &run.encounters[run.cleared].foes, &run.rules);
        let rest = section(canvas, area, Tone::Damage.line(words::challenge(lang, run)?), &foes);
        let rest = self.draw_team(canvas, rest);
        let Some(owned) = run.owned.get(self.chosen) else {
            canvas.keys(&[say!(lang, "key-fight"), say!(lang, "key-leave")]);
            return Some(say!(lang, "gauntlet-first-camp"));
        };
        let (list, lines) = (
            canvas.rule(rest, Tone::Ask.line(say!(lang, "gauntlet-who-wears"))),
            words::possessions(lang, run),
        );
        canvas.list(list, lines.len(), self.chosen, |index| lines[index].clone());
        canvas.keys(&[
            say!(lang, "key-artefact"),
            say!(lang, "key-wearer"),
            say!(lang, "key-fight"),
            say!(lang, "key-leave"),
        ]);
        words::set_progress(lang, run, &owned.artefact)
    }
}

impl Page for GauntletPage<'_> {
    type Exit = Exit;

    fn draw(&self, canvas: &mut Canvas) {
        let lang = canvas.lang;
        let [top, area, bottom] = canvas.body().layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
        ]));
        canvas.line(top, &words::standing(lang, self.run));
        let remark = match self.run.phase() {
            Phase::Reward => self.draw_reward(canvas, area),
            Phase::Camp => self.draw_camp(canvas, area),
            Phase::Won | Phase::Lost => {
                self.draw_team(canvas, area);
                canvas.panel(
                    &say!(lang, "gauntlet-title"),
                    &[Tone::Strong.line(words::epilogue(lang, self.run).unwrap_or_default())],
                    0,
                );
                canvas.keys(&[say!(lang, "key-continue")]);
                None
            }
        };
        let remark = self
            .warning
            .as_ref()
            .map(|text| Tone::Warning.line(text))
            .or(remark.map(|text| Tone::Info.line(text)));
        canvas.text(bottom, remark.as_slice());
    }

    fn key(&mut self, key: Key) -> Option<Exit> {
        let (run, is_forward) = (&mut *self.run, matches!(key, Key::Right | Key::Down | Key::Tab));
        match (run.phase(), key) {
            (_, Key::Char('q') | Key::Esc) | (Phase::Won | Phase::Lost, Key::Enter) => {
                return Some(Exit::Leave);
            }
            (Phase::Reward, Key::Left | Key::Right | Key::Tab) => {
                self.chosen = stepped(self.chosen, run.offer.len(), is_forward)
            }
            (Phase::Reward, Key::Enter) => {
                run.take(self.chosen)?;
                self.chosen = run.owned.len() - 1;
                return Some(Exit::Changed);
            }
            (Phase::Reward, _) => {
                self.chosen = digit(key).filter(|&card| card < run.offer.len())?
            }
            (Phase::Camp, Key::Enter) => return Some(Exit::Fight),
            (Phase::Camp, Key::Up | Key::Down) => {
                (self.chosen, self.settled) =
                    (stepped(self.chosen, run.owned.len(), is_forward), None)
            }
            (Phase::Camp, Key::Left | Key::Right | Key::Tab) => {
                // Past the last hero comes nobody.
                let heroes = run.heroes.len();
                let next = stepped(
                    run.owned.get(self.chosen)?.wearer.unwrap_or(heroes),
                    heroes + 1,
                    is_forward,
                );
                run.owned = self.settled.get_or_insert_with(|| run.owned.clone()).clone();
                run.equip(self.chosen, Some(next).filter(|&hero| hero < heroes));
                return Some(Exit::Changed);
            }
            _ => {}
        }
        None
    }
}
