//! The gauntlet between battles: the map, rewards, rests, recruits, the trader and the end.

mod arranging;

use joute_fighters::gauntlet::{Gauntlet, Phase, Step};
use joute_playthrough::Run;
use joute_view::fighters::gauntlet::{self as words, Entry};
use joute_view::{Lang, Line, Tone, say};
use ratatui::layout::{Constraint, Layout, Rect};

pub(super) use self::arranging::ArrangingPage;
use super::{Canvas, Key, Page, Parting, Screen, digit, stepped};
use crate::{Keeper, Stop};

pub(super) struct GauntletPage<'a> {
    run: &'a Gauntlet,
    lang: Lang,
    menu: Vec<Entry>,
    chosen: usize,
    /// Its title, its lines, and how many of them are scrolled away.
    panel: Option<(String, Vec<Line>, usize)>,
    is_leaving: bool,
    warning: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Step(Step),
    Arrange,
    Leave,
}

impl Screen {
    /// Plays until the player leaves.
    pub fn gauntlet(&mut self, run: &mut Run, keeper: &mut Keeper) -> Result<(), Stop> {
        let (lang, mut news) = (self.lang, None);
        loop {
            let unsaved = keeper.keep(lang, || run.record()).err().map(|own| own.message);
            if let Some(battle) = &mut run.battle {
                if self.fight(battle, Some(&run.gauntlet), keeper)? == Parting::Unfinished {
                    return Ok(());
                }
                let (lives, stakes) = (run.gauntlet.lives, words::stakes(lang, &run.gauntlet));
                run.conclude();
                news = (run.gauntlet.lives < lives).then_some(stakes);
                continue;
            }
            match self.run(&mut GauntletPage::new(lang, &run.gauntlet, unsaved.or(news.take())))? {
                Exit::Step(step) => drop(run.advance(step)),
                Exit::Arrange => self.run(&mut ArrangingPage::new(&mut run.gauntlet))?,
                Exit::Leave => return Ok(()),
            }
        }
    }
}

/// `lines` under a title. Returns what is below them.
fn section(canvas: &mut Canvas, area: Rect, title: Line, lines: &[Line]) -> Rect {
    let [own, rest] = split(canvas.rule(area, title), lines.len());
    canvas.lines(own, lines);
    rest
}

fn split(area: Rect, rows: usize) -> [Rect; 2] {
    area.layout(&Layout::vertical([Constraint::Length(rows as u16), Constraint::Fill(1)]))
}

/// The run's standing and its team. Returns what is below them.
fn draw_team(canvas: &mut Canvas, run: &Gauntlet) -> Rect {
    let (lang, [top, area]) = (canvas.lang, split(canvas.body(), 1));
    canvas.line(top, &words::standing(lang, run));
    let title = Tone::Info.line(say!(lang, "gauntlet-your-team"));
    section(canvas, area, title, &words::team(lang, &run.team(), run))
}

impl<'a> GauntletPage<'a> {
    pub(super) fn new(lang: Lang, run: &'a Gauntlet, warning: Option<String>) -> Self {
        let menu = words::menu(lang, run);
        Self { run, lang, menu, chosen: 0, panel: None, is_leaving: false, warning }
    }

    fn draw_choices(&self, canvas: &mut Canvas, mut area: Rect) {
        let (lang, run, entry) = (self.lang, self.run, &self.menu[self.chosen]);
        if let Step::Go(place) = entry.step {
            area = section(canvas, area, words::legend(lang, run), &words::map(run, Some(place)));
        }
        let below = canvas.rule(area, Tone::Ask.line(words::question(lang, run)));
        let [list, rest] = split(below, self.menu.len());
        canvas.list(list, self.menu.len(), self.chosen, |index| self.menu[index].line());
        let said = self.warning.iter().chain(&entry.refusal).map(|text| Tone::Warning.line(text));
        let rules = run.path.is_empty().then(|| Tone::Faint.line(words::rules(lang, run)));
        canvas.text(rest, &Vec::from_iter(said.chain(entry.details.clone()).chain(rules)));
        canvas.keys(&[
            say!(lang, "key-option"),
            say!(lang, "key-confirm"),
            say!(lang, "key-arrange"),
            say!(lang, "key-card"),
            say!(lang, "key-leave"),
            say!(lang, "key-help"),
        ]);
    }

    fn open_cards(&mut self) {
        let (lang, run) = (self.lang, self.run);
        let all = [self.menu[self.chosen].people.clone(), run.team(), run.reserves()].concat();
        self.panel = Some((say!(lang, "gauntlet-fighter-cards"), words::cards(lang, &all, run), 0));
    }

    fn open_help(&mut self) {
        let (lang, run) = (self.lang, self.run);
        let help = [words::rules(lang, run).into(), Line::default(), words::legend(lang, run)];
        self.panel =
            Some((say!(lang, "gauntlet-title"), [&help[..], &words::map(run, None)].concat(), 0));
    }
}

impl Page for GauntletPage<'_> {
    type Exit = Exit;

    fn draw(&self, canvas: &mut Canvas) {
        let (lang, area) = (self.lang, draw_team(canvas, self.run));
        let title = say!(lang, "gauntlet-title");
        if let Some(epilogue) = words::epilogue(lang, self.run) {
            canvas
                .text(area, &Vec::from_iter(self.warning.iter().map(|it| Tone::Warning.line(it))));
            canvas.panel(&title, &[Tone::Strong.line(epilogue)], 0);
            return canvas.keys(&[say!(lang, "key-continue")]);
        }
        self.draw_choices(canvas, area);
        if let Some((title, lines, skipped)) = &self.panel {
            canvas.panel(title, lines, *skipped);
        } else if self.is_leaving {
            let question = say!(lang, "yes-or-no", question = say!(lang, "gauntlet-confirm-leave"));
            canvas.panel(&title, &[Tone::Ask.line(question)], 0);
        }
    }

    fn key(&mut self, key: Key) -> Option<Exit> {
        if matches!(self.run.phase(), Phase::Won | Phase::Lost) {
            return matches!(key, Key::Enter | Key::Esc | Key::Char('q')).then_some(Exit::Leave);
        }
        if std::mem::take(&mut self.is_leaving) {
            return matches!(key, Key::Char('y' | 'o')).then_some(Exit::Leave);
        }
        if let Some((_, lines, skipped)) = &mut self.panel {
            match key {
                Key::Down => *skipped = (*skipped + 1).min(2 * lines.len()),
                Key::Up => *skipped = skipped.saturating_sub(1),
                _ => self.panel = None,
            }
            return None;
        }
        let entry = &self.menu[self.chosen];
        match key {
            Key::Enter => return entry.refusal.is_none().then_some(Exit::Step(entry.step)),
            Key::Char('q') => return Some(Exit::Leave),
            Key::Esc => self.is_leaving = true,
            Key::Char('e') if self.run.owned.is_empty() && self.run.reserve.is_empty() => {
                self.warning = Some(say!(self.lang, "gauntlet-nothing-to-arrange"));
            }
            Key::Char('e') => return Some(Exit::Arrange),
            Key::Char('i') => self.open_cards(),
            Key::Char('?') => self.open_help(),
            Key::Up | Key::Down | Key::Tab => {
                self.chosen = stepped(self.chosen, self.menu.len(), key != Key::Up);
            }
            _ => self.chosen = digit(key).filter(|&place| place < self.menu.len())?,
        }
        None
    }
}
