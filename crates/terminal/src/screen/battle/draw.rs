//! How a battle's page looks.

use joute_view::playthrough::Told;
use joute_view::review::outlook;
use joute_view::scene::{Aim, Fate, Menu};
use joute_view::{Line, Table, Tone, say};
use ratatui::layout::{Constraint, Layout, Rect};

use super::{BattlePage, Overlay, SLIDE};
use crate::screen::canvas::{Canvas, flowed, key_line};
use crate::screen::stage::{self, Stage};

impl BattlePage<'_> {
    pub(super) fn draw_all(&self, canvas: &mut Canvas) {
        if let Some(verdict) = self.scene.verdict.as_ref().filter(|_| self.motion.is_none()) {
            self.draw_end(canvas, verdict);
        } else {
            self.draw_turn(canvas);
        }
        self.draw_overlay(canvas);
    }

    /// The figures come first: the teams only show if there is room for both.
    fn draw_end(&self, canvas: &mut Canvas, verdict: &str) {
        let (lang, mut area) = (self.lang, canvas.body());
        let notice = flowed(self.notice.as_slice(), area.width);
        let wanted = (self.scene.tiles.len() + notice.len()) as u16 + 5;
        if wanted + 6 <= area.height {
            let [above, below] =
                area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(wanted)]));
            let rest = Stage { scene: &self.scene, motion: None, aim: None }.draw(canvas, above);
            self.draw_log(canvas, rest);
            area = below;
        }
        let tone = match self.scene.result {
            Some(Fate::Defeat) => Tone::Error,
            _ => Tone::Warning,
        };
        let headline = self.scene.headline.as_deref().unwrap_or_default().to_uppercase();
        let area = canvas.rule(area, tone.line(headline).and(Tone::Strong, format!("  {verdict}")));
        let review = self.review.as_ref().map(|review| review.lines()).unwrap_or_default();
        canvas.text(area, &[notice, review].concat());
        let mut keys = vec![say!(lang, "key-continue")];
        keys.extend(self.run.is_none().then(|| say!(lang, "key-rematch")));
        let can_undo = self.run.is_none() || joute_playthrough::Run::allows_undo(self.battle);
        keys.extend(can_undo.then(|| say!(lang, "key-undo")));
        keys.extend([say!(lang, "key-replay"), say!(lang, "key-save"), say!(lang, "key-help")]);
        canvas.keys(&keys);
    }

    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        if area.height > 1 {
            stage::log(
                canvas,
                area,
                &self.log,
                if self.overlay.is_none() { self.scroll } else { 0 },
            );
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas) {
        let (lang, body) = (self.lang, canvas.body());
        let wanted = if body.height > 28 { 9 } else { 7 };
        let [above, below] =
            body.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(wanted)]));
        let motion = self
            .motion
            .as_ref()
            .map(|(before, age)| (before, age.div_duration_f64(SLIDE).min(1.0)));
        let stage = Stage { scene: &self.scene, motion, aim: self.aim() };
        let rest = stage.draw(canvas, above);

        let chances = self.outlook.map(|chances| Tone::Info.line(outlook(lang, chances)));
        let lesson = self.scene.lesson.as_ref().filter(|_| self.motion.is_none()).map(|lesson| {
            let title = format!("{}/{} {}. ", lesson.number, lesson.count, lesson.title);
            Tone::Warning.line(title).and(Tone::Plain, &lesson.text)
        });
        let told = self.notice.clone().or(lesson).or_else(|| stage.intent_left_out(above));
        let remarks = flowed(&chances.into_iter().chain(told).collect::<Vec<_>>(), rest.width);
        let [log, remark] = rest.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(remarks.len() as u16),
        ]));
        self.draw_log(canvas, log);
        canvas.lines(remark, &remarks);

        match self.scene.menu.as_ref().filter(|_| self.motion.is_none()) {
            Some(menu) => {
                let question = Tone::Ask
                    .line(&menu.question)
                    .then(stage.left_out(lang, above).unwrap_or_default());
                // The list scrolls, and would otherwise pass for whole.
                let count = menu.options.len();
                let place = (count >= usize::from(wanted))
                    .then(|| format!("  ↕ {}/{count}", self.option + 1));
                let question = question.and(Tone::Faint, place.unwrap_or_default());
                let area = canvas.rule(below, question);
                self.draw_menu(canvas, area, menu);
                canvas.keys(&[
                    say!(lang, "key-option"),
                    say!(lang, "key-target"),
                    say!(lang, "key-play"),
                    say!(lang, "key-hint"),
                    say!(lang, "key-undo"),
                    say!(lang, "key-chances"),
                    say!(lang, "key-card"),
                    say!(lang, "key-leave"),
                    say!(lang, "key-help"),
                ]);
            }
            None => {
                canvas.rule(
                    below,
                    Tone::Faint.line(if self.motion.is_some() {
                        "…".to_owned()
                    } else {
                        say!(lang, "screen-thinking")
                    }),
                );
                canvas.keys(&[
                    say!(lang, "key-skip"),
                    say!(lang, "key-leave"),
                    say!(lang, "key-help"),
                ]);
            }
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, area: Rect, menu: &Menu) {
        let widest =
            menu.options.iter().map(|option| Line::from(&option.name).width()).max().unwrap_or(0);
        let width = (widest as u16 + 6).min(area.width / 3);
        let columns = [Constraint::Length(width), Constraint::Length(2), Constraint::Fill(1)];
        let [list, border, details] = area.layout(&Layout::horizontal(columns));
        border.rows().for_each(|row| canvas.line(row, &Tone::Faint.line("│")));
        canvas.list(list, menu.options.len(), self.option, |index| match &menu.options[index] {
            option if option.refusal.is_some() => Tone::Faint.line(format!("✗ {}", option.name)),
            option => Tone::Ask.line(format!("{} ", index + 1)).and(Tone::Plain, &option.name),
        });
        let Some(choice) = self.choice() else { return };
        // The name comes again, since these lines stand beside those of other skills.
        let description = choice.skill.as_ref().map_or("", |skill| &skill.description);
        let title = Tone::Strong.line(&choice.name).and(Tone::Faint, format!("  {description}"));
        let mut lines = vec![title];
        lines.extend(flowed(&[Tone::Info.line(&choice.details)], details.width));
        lines.extend(choice.refusal.iter().map(|reason| Tone::Damage.line(format!("✗ {reason}"))));
        if let Some(aim) = self.aim() {
            let room = usize::from(details.height).saturating_sub(aim.previews.len()).max(1);
            lines.truncate(room);
            lines.extend(self.previews(
                aim,
                details.width,
                usize::from(details.height) - lines.len(),
            ));
        }
        canvas.lines(details, &lines);
    }

    /// In full if there is room, else cut to a line for each fighter.
    fn previews(&self, aim: &Aim, width: u16, rows: usize) -> Vec<Line> {
        let mut table = Table::new([]);
        for preview in &aim.previews {
            let tone = if preview.change < 0.0 { Tone::Damage } else { Tone::Ask };
            let Some((first, others)) = preview.facts.split_first() else { continue };
            let facts = others.iter().fold(tone.line(first), |line, fact| {
                line.and(Tone::Faint, " · ").and(Tone::Plain, fact.replace(' ', "\u{a0}"))
            });
            table.row([Tone::Strong.line(&self.scene.tiles[preview.seat].name), facts]);
        }
        let lines = table.lines();
        Some(flowed(&lines, width)).filter(|flowed| flowed.len() <= rows).unwrap_or(lines)
    }

    fn draw_overlay(&self, canvas: &mut Canvas) {
        let lang = self.lang;
        match &self.overlay {
            None => {}
            Some(Overlay::Help) => {
                let keys = [
                    [
                        say!(lang, "key-option"),
                        say!(lang, "key-target"),
                        say!(lang, "key-play"),
                        say!(lang, "key-log"),
                    ],
                    [
                        say!(lang, "key-hint"),
                        say!(lang, "key-chances"),
                        say!(lang, "key-card"),
                        say!(lang, "key-replay"),
                    ],
                    [
                        say!(lang, "key-undo"),
                        say!(lang, "key-save"),
                        say!(lang, "key-leave"),
                        say!(lang, "key-concede"),
                    ],
                ];
                let mut table = Table::new([]);
                keys.iter().for_each(|row| table.row(row.iter().map(|key| key_line(key))));
                let signs = if self.scene.tiles[0].cooldowns.is_empty() {
                    say!(lang, "screen-signs-bars")
                } else {
                    say!(lang, "screen-signs")
                };
                let parts = [
                    table.lines(),
                    signs
                        .lines()
                        .chain([&*say!(lang, "screen-signs-intent")])
                        .map(Line::from)
                        .collect(),
                    self.battle.legend(lang).lines(),
                ];
                canvas.panel(
                    &say!(lang, "screen-help"),
                    &parts.join(&Line::default()),
                    self.scroll,
                );
                canvas.keys(&[say!(lang, "key-close")]);
            }
            Some(Overlay::Card(seat)) => {
                let portrait = self.battle.portraits(lang).swap_remove(*seat);
                let (tile, mut lines) = (&self.scene.tiles[*seat], portrait.sheet());
                let intent = self.scene.intents.iter().find(|intent| intent.seat == *seat);
                let mut now =
                    Vec::from_iter(intent.map(|own| Tone::Warning.line(format!("» {}", own.text))));
                if let Some(resources) = stage::resources(lang, tile, true) {
                    now.push(resources);
                    let resting =
                        portrait.skills.iter().zip(&tile.cooldowns).filter(|it| *it.1 > 0);
                    now.extend(resting.map(|(skill, &turns)| {
                        let wait = say!(lang, "unusable-cooldown", turns = turns);
                        Line::from(format!("• {}  ", skill.name)).and(Tone::Faint, wait)
                    }));
                    now.extend(tile.badges.iter().map(|badge| {
                        Line::from(format!("• {}  ", badge.text)).and(Tone::Faint, &badge.meaning)
                    }));
                }
                lines.splice(2..2, now);
                canvas.panel(&self.scene.titles[tile.side], &lines, self.scroll);
                canvas.keys(&[say!(lang, "key-other-card"), say!(lang, "key-close")]);
            }
            Some(Overlay::SaveAs(name)) => {
                let usual = if name.is_empty() { self.usual_name() } else { String::new() };
                let lines: Vec<_> = [Tone::Ask.line(format!("{name}▏")).and(Tone::Faint, usual)]
                    .into_iter()
                    .chain(self.notice.clone())
                    .collect();
                canvas.panel(&say!(lang, "screen-save-as"), &lines, 0);
                canvas.keys(&[say!(lang, "key-confirm"), say!(lang, "key-close")]);
            }
            Some(Overlay::ConfirmLeaving) => {
                let question = match self.keeper.path() {
                    Some(_) => say!(lang, "confirm-leave-saved"),
                    None => say!(lang, "confirm-leave-battle"),
                };
                let question = say!(lang, "yes-or-no", question = question);
                canvas.panel(&say!(lang, "quit"), &[Tone::Ask.line(question)], 0);
            }
            Some(Overlay::ConfirmConceding) => {
                let question = say!(
                    lang,
                    "yes-or-no",
                    question = self.run.map_or_else(
                        || say!(lang, "confirm-concede"),
                        |_| say!(lang, "gauntlet-concede")
                    )
                );
                canvas.panel(&say!(lang, "screen-concede"), &[Tone::Ask.line(question)], 0);
            }
        }
    }
}
