//! The page on which a battle is played: its state, and what time does to it.

mod draw;
mod keys;

use std::time::Duration;

use joute_engine::{Level, PerOutcome};
use joute_fighters::gauntlet::Gauntlet;
use joute_playthrough::Playthrough;
use joute_view::playthrough::Told;
use joute_view::review::Review;
use joute_view::scene::{Aim, Choice, Scene};
use joute_view::{Lang, Line, Tone, say};

use super::stage::compact;
use super::task::Task;
use super::{Canvas, Key, Page, Screen};
use crate::keeper::record;
use crate::{Keeper, Stop};

/// How long a move stays in sight, and the part of it in which bars slide.
const BEAT: Duration = Duration::from_millis(750);
const SLIDE: Duration = Duration::from_millis(300);
/// How long one tick may spend on quick opponents' moves, when animation is skipped.
const RUSH: Duration = Duration::from_millis(20);

/// How the player left a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Finished,
    Unfinished,
}

pub(super) enum Exit {
    Leave(Parting),
    Replay,
}

enum Overlay {
    Help,
    Card(usize),
    SaveAs(String),
    ConfirmLeaving,
    ConfirmConceding,
}

pub(super) struct BattlePage<'a> {
    lang: Lang,
    battle: &'a mut Playthrough,
    run: Option<&'a Gauntlet>,
    keeper: &'a mut Keeper,
    scene: Scene,
    /// The position before the last move, and how long ago that was.
    motion: Option<(Scene, Duration)>,
    /// A key was pressed during an animation: no other plays until a person's turn.
    is_rushed: bool,
    log: Vec<Line>,
    /// Lines scrolled: back in the log, or down in a panel.
    scroll: usize,
    option: usize,
    /// The seat last aimed at, which a change of skill keeps.
    target: Option<usize>,
    overlay: Option<Overlay>,
    notice: Option<Line>,
    reply: Task<Option<usize>>,
    hint: Task<Option<usize>>,
    wants_outlook: bool,
    weighing: Task<PerOutcome<f64>>,
    outlook: Option<PerOutcome<f64>>,
    reviewing: Task<Review>,
    review: Option<Review>,
}

impl Screen {
    pub fn battle(
        &mut self,
        battle: &mut Playthrough,
        keeper: &mut Keeper,
    ) -> Result<Parting, Stop> {
        self.fight(battle, None, keeper)
    }

    pub(super) fn fight(
        &mut self,
        battle: &mut Playthrough,
        run: Option<&Gauntlet>,
        keeper: &mut Keeper,
    ) -> Result<Parting, Stop> {
        let mut page = BattlePage::new(self.lang, battle, run, keeper);
        loop {
            match self.run(&mut page)? {
                Exit::Leave(parting) => return Ok(parting),
                Exit::Replay => self.replay(page.battle)?,
            }
        }
    }
}

impl<'a> BattlePage<'a> {
    pub(super) fn new(
        lang: Lang,
        battle: &'a mut Playthrough,
        run: Option<&'a Gauntlet>,
        keeper: &'a mut Keeper,
    ) -> Self {
        let mut page = Self {
            scene: battle.scene(lang, usize::MAX),
            log: compact(battle.told(lang, 0..usize::MAX)),
            lang,
            battle,
            run,
            keeper,
            motion: None,
            is_rushed: false,
            scroll: 0,
            option: 0,
            target: None,
            overlay: None,
            notice: None,
            reply: Task::NONE,
            hint: Task::NONE,
            wants_outlook: false,
            weighing: Task::NONE,
            outlook: None,
            reviewing: Task::NONE,
            review: None,
        };
        page.arrive();
        page
    }

    fn choice(&self) -> Option<&Choice> {
        self.scene.menu.as_ref().filter(|_| self.motion.is_none())?.options.get(self.option)
    }

    fn aim(&self) -> Option<&Aim> {
        let aims = &self.choice()?.aims;
        aims.iter().find(|aim| aim.target == self.target).or(aims.first())
    }

    fn play(&mut self, number: usize) {
        let told = self.battle.moves_played() + 1;
        self.battle.play(number);
        let start = std::time::Instant::now();
        while let Some(level) = self
            .battle
            .opponent_to_move()
            .filter(|&level| self.is_rushed && level != Level::Master && start.elapsed() < RUSH)
        {
            self.battle.advice(level).map(|number| self.battle.play(number));
        }
        self.log.extend(compact(self.battle.told(self.lang, told..usize::MAX)));
        let before = std::mem::replace(&mut self.scene, self.battle.scene(self.lang, usize::MAX));
        self.motion = (!self.is_rushed).then_some((before, Duration::ZERO));
        self.arrive();
    }

    /// At a new position: forgets what was asked of the last one, saves, and starts what comes next.
    fn arrive(&mut self) {
        (self.scroll, self.notice, self.review, self.hint) = (0, None, None, Task::NONE);
        let (lang, battle) = (self.lang, &*self.battle);
        self.reply = battle
            .opponent_to_move()
            .map_or(Task::NONE, |level| Task::on(battle, move |battle| battle.advice(level)));
        self.reviewing = battle.outcome().map_or(Task::NONE, |_| {
            Task::on(battle, move |battle| battle.reviewed(lang, &battle.review()))
        });
        self.is_rushed &= self.reply.is_running();
        let options = self.scene.menu.iter().flat_map(|menu| &menu.options);
        self.option = options.take_while(|option| option.aims.is_empty()).count();
        // A battle that was only glanced at leaves no file.
        if (battle.undone().is_some() || battle.outcome().is_some() || self.keeper.path().is_some())
            && let Err(complaint) = self.keeper.keep(lang, || record(self.run, battle))
        {
            self.notice = Some(Tone::Warning.line(say!(
                lang,
                "screen-save-elsewhere",
                reason = complaint.message
            )));
        }
        self.weigh();
    }

    fn weigh(&mut self) {
        let is_due = self.wants_outlook && self.battle.outcome().is_none();
        self.weighing =
            if is_due { Task::on(self.battle, |battle| battle.outlook()) } else { Task::NONE };
        self.outlook.take_if(|_| !is_due);
    }

    fn suggest(&mut self, number: usize) {
        for (index, option) in self.scene.menu.iter().flat_map(|menu| &menu.options).enumerate() {
            if let Some(aim) = option.aims.iter().find(|aim| aim.number == number) {
                (self.option, self.target) = (index, aim.target.or(self.target));
            }
        }
        let told = self.battle.deed(self.lang, number).zip(self.battle.why(self.lang, number));
        self.notice = told.map(|(deed, why)| {
            Tone::Info
                .line(say!(self.lang, "hint", deed = deed))
                .and(Tone::Plain, format!(" {why}"))
        });
    }
}

impl Page for BattlePage<'_> {
    type Exit = Exit;

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_all(canvas);
    }

    fn key(&mut self, key: Key) -> Option<Exit> {
        self.press(key)
    }

    fn paste(&mut self, text: &str) {
        if let Some(Overlay::SaveAs(name)) = &mut self.overlay {
            name.push_str(text.trim().split(char::is_control).next().unwrap_or_default());
        }
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        if let Some((_, age)) = &mut self.motion {
            *age += elapsed;
        }
        self.motion.take_if(|(_, age)| *age >= BEAT);
        if self.motion.is_none() && self.overlay.is_none() {
            self.reply.result().flatten().inspect(|&number| self.play(number));
        }
        self.hint.result().flatten().inspect(|&number| self.suggest(number));
        self.outlook = self.weighing.result().or(self.outlook);
        self.review = self.reviewing.result().or(self.review.take());
        self.motion.is_some()
            || self.reply.is_running()
            || self.hint.is_running()
            || self.weighing.is_running()
            || self.reviewing.is_running()
    }
}
