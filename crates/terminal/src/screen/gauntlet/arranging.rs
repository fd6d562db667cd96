//! Who wears what, and who fights.

use joute_fighters::gauntlet::{Gauntlet, Step};
use joute_view::fighters::gauntlet as words;
use joute_view::{Tone, say};

use super::{Canvas, Key, Page, draw_team, split, stepped};

/// The rows left for what the chosen artefact does.
const REMARKS: u16 = 4;

pub(in crate::screen) struct ArrangingPage<'a> {
    pub(in crate::screen) run: &'a mut Gauntlet,
    /// An artefact, or past the last of them a reserve.
    chosen: usize,
    /// The run before the chosen row began to go round, so that the heroes whom it only passes are
    /// as they were; and the hero whom it has reached.
    settled: Option<(Gauntlet, usize)>,
}

impl<'a> ArrangingPage<'a> {
    pub(in crate::screen) fn new(run: &'a mut Gauntlet) -> Self {
        Self { chosen: run.owned.len().saturating_sub(1), run, settled: None }
    }

    /// Past the last hero comes the bag, or the reserve.
    fn pass_on(&mut self, is_forward: bool) {
        let (heroes, owned) = (self.run.heroes.len(), self.run.owned.get(self.chosen));
        let first = owned.and_then(|owned| owned.wearer).unwrap_or(heroes);
        let (before, hero) = self.settled.get_or_insert_with(|| (self.run.clone(), first));
        *hero = stepped(*hero, heroes + 1, is_forward);
        *self.run = before.clone();
        self.run.advance(match self.chosen.checked_sub(before.owned.len()) {
            Some(reserve) => Step::Swap { hero: *hero, reserve },
            None => Step::Equip {
                possession: self.chosen,
                wearer: Some(*hero).filter(|&it| it < heroes),
            },
        });
    }
}

impl Page for ArrangingPage<'_> {
    type Exit = ();

    fn draw(&self, canvas: &mut Canvas) {
        let (lang, run) = (canvas.lang, &*self.run);
        let area = draw_team(canvas, run);
        let area = canvas.rule(area, Tone::Ask.line(say!(lang, "gauntlet-ask-arrange")));
        let reserves = words::team(lang, &run.reserves(), run).into_iter();
        let label = || Tone::Info.line(say!(lang, "gauntlet-reserve") + "  ");
        let mut rows = words::possessions(lang, run);
        rows.extend(reserves.map(|line| label().then(line)));
        let [list, rest] = split(area, rows.len().min(area.height.saturating_sub(REMARKS).into()));
        canvas.list(list, rows.len(), self.chosen, |index| rows[index].clone());
        let remarks =
            run.owned.get(self.chosen).map(|own| words::remarks(lang, run, &own.artefact));
        canvas.text(rest, &remarks.unwrap_or_default());
        canvas.keys(&[
            say!(lang, "key-option"),
            say!(lang, "key-wearer"),
            say!(lang, "key-arranged"),
        ]);
    }

    fn key(&mut self, key: Key) -> Option<()> {
        let rows = self.run.owned.len() + self.run.reserve.len();
        match key {
            Key::Enter | Key::Esc | Key::Char('e' | 'q') => return Some(()),
            Key::Up | Key::Down => {
                (self.chosen, self.settled) = (stepped(self.chosen, rows, key == Key::Down), None);
            }
            Key::Left | Key::Right | Key::Tab => self.pass_on(key != Key::Left),
            _ => {}
        }
        None
    }
}
