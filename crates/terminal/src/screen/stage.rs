//! A battle's position on screen: the turn order, both teams and the log.

use joute_engine::Side;
use joute_view::scene::{Aim, Gauge, Mood, Reserve, Scene, Tile};
use joute_view::{Lang, Line, Tone, say};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, flowed};

const LEAST_LOG: u16 = 4;

pub(super) struct Stage<'s> {
    pub(super) scene: &'s Scene,
    /// Where the bars come from, and how far they have gone, from 0 to 1.
    pub(super) motion: Option<(&'s Scene, f64)>,
    pub(super) aim: Option<&'s Aim>,
}

impl Stage<'_> {
    /// The larger team's size, and the rows that each combatant gets.
    fn grid(&self, area: Rect) -> (u16, u16) {
        let members =
            Side::BOTH.map(|side| self.scene.team(side).count()).into_iter().max().unwrap_or(1)
                as u16;
        (members, (area.height.saturating_sub(3 + LEAST_LOG) / members).clamp(1, 3))
    }

    /// The actor's gauge and cooldowns, where its tile has no row for them.
    pub(super) fn left_out(&self, lang: Lang, area: Rect) -> Option<Line> {
        let actor = &self.scene.tiles[*self.scene.queue.first()?];
        resources(lang, actor, true).filter(|_| self.grid(area).1 == 1)
    }

    /// What the target would do, where tiles have no row for it.
    pub(super) fn intent_left_out(&self, area: Rect) -> Option<Line> {
        let seat = self.aim?.previews.first().filter(|_| self.grid(area).1 < 3)?.seat;
        Some(Tone::Strong.line(&self.scene.tiles[seat].name).then(self.intent(seat)?.indented(1)))
    }

    fn intent(&self, seat: usize) -> Option<Line> {
        let intent =
            self.scene.intents.iter().find(|own| own.seat == seat && self.motion.is_none())?;
        let change = intent.previews.first().map(|own| own.change.round()).filter(|&it| it != 0.0);
        let whom = match (intent.target, intent.previews.len()) {
            (Some(target), _) => format!(" → {}", self.scene.tiles[target].name),
            (None, 0 | 1) => String::new(),
            (None, count) => format!(" ×{count}"),
        };
        let change = change.map(|change| format!(" {change:+}")).unwrap_or_default();
        Some(Tone::Warning.line("»").and(Tone::Plain, format!(" {}{change}{whom}", intent.name)))
    }

    /// Returns the rows that are left below.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (members, each) = self.grid(area);
        let [top, teams, rest] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(1 + each * members),
            Constraint::Fill(1),
        ]));
        canvas.line(top, &self.order(canvas));
        let columns: [Rect; 2] =
            teams.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
        for (side, column) in Side::BOTH.into_iter().zip(columns) {
            let column = canvas.rule(column, Tone::Info.line(&self.scene.titles[side]));
            for (place, (seat, _)) in self.scene.team(side).enumerate() {
                let area = Rect { y: column.y + place as u16 * each, height: each, ..column }
                    .intersection(column);
                self.tile(canvas, area, seat);
            }
        }
        rest
    }

    fn order(&self, canvas: &Canvas) -> Line {
        let round = Tone::Info.line(say!(canvas.lang, "round", number = self.scene.round));
        self.scene.queue.iter().enumerate().fold(round, |line, (place, &seat)| {
            let tile = &self.scene.tiles[seat];
            let name = if tile.side == Side::Left {
                format!("‹{}", tile.name)
            } else {
                format!("{}›", tile.name)
            };
            line.and(Tone::Plain, "  ")
                .and(if place == 0 { Tone::Strong } else { Tone::Plain }, name)
        })
    }

    fn tile(&self, canvas: &mut Canvas, area: Rect, seat: usize) {
        let (tile, width) = (&self.scene.tiles[seat], usize::from(area.width));
        let preview =
            self.aim.and_then(|aim| aim.previews.iter().find(|preview| preview.seat == seat));
        let is_aimed_at = preview.is_some()
            && self.aim.is_some_and(|aim| aim.target.is_none_or(|target| target == seat));
        let marker = match () {
            () if is_aimed_at => Tone::Ask.line("◎"),
            () if self.scene.queue.first() == Some(&seat) || preview.is_some() => {
                Tone::Ask.line("▶")
            }
            () => " ".into(),
        };
        let longest = |text: fn(&Tile) -> usize| {
            self.scene.team(tile.side).map(|(_, tile)| text(tile)).max().unwrap_or(0)
        };
        let name_width = longest(|tile| Line::from(&tile.name).width()).min(width / 3);
        let digits = longest(|tile| tile.max_hp.to_string().len());
        let before = self.motion.map(|(scene, progress)| (&scene.tiles[seat], progress));
        let hp = before.map_or(tile.hp, |(before, progress)| {
            tile.hp + (before.hp - tile.hp) * (1.0 - progress)
        });

        // With one row each, badges take the place of the maximum and of half the bar.
        let is_cramped = area.height == 1;
        let change = before
            .map_or(0.0, |(before, _)| (tile.hp + tile.shield - before.hp - before.shield).round());
        let maximum = match change {
            _ if is_cramped => Line::default(),
            0.0 => Tone::Faint.line(format!("/{}", tile.max_hp)).fitted(digits + 1),
            _ => (if change < 0.0 { Tone::Error } else { Tone::Ask })
                .line(format!("{change:>+width$}", width = digits + 1))
                .fitted(digits + 1),
        };
        let figures = Line::from(format!(" {:>digits$}", hp.ceil())).then(maximum);
        let room = width.saturating_sub(2 + name_width + figures.width());
        let cells = if is_cramped { room / 3 } else { room };
        let name = (if tile.hp > 0.0 { Tone::Strong } else { Tone::Faint })
            .line(&tile.name)
            .fitted(name_width);
        let head = marker
            .then(name)
            .and(Tone::Plain, " ")
            .then(bar(tile, hp, preview.map_or(0.0, |preview| preview.change), cells))
            .then(figures);
        canvas.line(area, &head);

        let rows = area.rows().skip(1);
        if tile.hp == 0.0 {
            return rows.take(1).for_each(|row| {
                canvas.line(row, &Tone::Faint.line(say!(canvas.lang, "status-out")).indented(1))
            });
        }
        // A foe's intent takes the last row, and its badges then share the one above.
        let intent = self.intent(seat).zip(area.rows().nth(2));
        if let Some((line, row)) = &intent {
            canvas.line(*row, &line.clone().indented(1));
        }
        let (lang, has_room) = (canvas.lang, area.height > 2 && intent.is_none());
        let mut rows = rows.take(if has_room { 2 } else { 1 });
        let roomy = resources(lang, tile, true).filter(|line| has_room && line.width() <= width);
        let (row, start) = match (rows.next(), roomy.or_else(|| resources(lang, tile, false))) {
            (None, _) => (area, head.width()),
            (Some(row), None) => (row, 0),
            (Some(row), Some(line)) => {
                canvas.line(row, &line);
                rows.next().map_or((row, line.width()), |own| (own, 0))
            }
        };
        let start = (start as u16 + 1).min(row.width);
        badges(canvas, Rect { x: row.x + start, width: row.width - start, ..row }, tile);
    }
}

/// What a move would take or give is shaded, and a shield follows the health.
fn bar(tile: &Tile, hp: f64, change: f64, cells: usize) -> Line {
    let scale = tile.max_hp.max(hp + tile.shield);
    let reach = |amount: f64| ((amount / scale * cells as f64).ceil().max(0.0) as usize).min(cells);
    let (health, total, after) =
        (reach(hp), reach(hp + tile.shield), reach(hp + tile.shield + change));
    let colour = if hp * 4.0 < tile.max_hp { Tone::Damage } else { Tone::Ask };
    (0..cells).fold(Line::default(), |line, cell| match cell {
        _ if (after..total).contains(&cell) => line.and(Tone::Damage, "▒"),
        _ if cell < health => line.and(colour, "█"),
        _ if cell < total => line.and(Tone::Info, "▓"),
        _ if cell < after => line.and(Tone::Ask, "▒"),
        _ => line.and(Tone::Faint, "·"),
    })
}

/// A fighter's ultimate points, resources and cooldowns. A warrior has none.
pub(super) fn resources(lang: Lang, tile: &Tile, has_room: bool) -> Option<Line> {
    let ultimate = tile.ultimate.map(|own| ultimate(lang, own, has_room)).unwrap_or_default();
    let line = tile.resources.iter().fold(ultimate, |line, Reserve { name, held, most, .. }| {
        let text =
            if has_room { format!(" {name} {held}/{most}") } else { format!(" {name} {held}") };
        line.and(Tone::Info, text)
    });
    let waits = tile.cooldowns.iter().map(|&turns| match turns {
        0 => '·',
        _ => char::from_digit(turns.into(), 10).unwrap_or('+'),
    });
    let waits = match (tile.cooldowns.iter().any(|&turns| turns > 0), has_room) {
        (false, _) => String::new(),
        (true, false) => format!(" {}", waits.collect::<String>()),
        (true, true) => format!(" {} {}", say!(lang, "screen-waits"), waits.collect::<String>()),
    };
    (!tile.cooldowns.is_empty()).then(|| line.and(Tone::Faint, waits))
}

/// The gauge runs to the ceiling, with a notch at the cost.
fn ultimate(lang: Lang, Gauge { points, cost, ceiling }: Gauge, has_room: bool) -> Line {
    let cells = if has_room { 6 } else { 3 };
    let notch = (cost * cells).checked_div(ceiling).unwrap_or(cells).max(1);
    let filled = if points < cost {
        points * notch / cost
    } else {
        notch + ((points - cost) * (cells - notch)).checked_div(ceiling - cost).unwrap_or(0)
    };
    let cell = |cell| if cell < filled { "▰" } else { "▱" };
    let gauge: String = (0..notch).map(cell).chain(["|"]).chain((notch..cells).map(cell)).collect();
    let numbers = if has_room {
        format!("{} {points}/{cost}", say!(lang, "screen-ultimate"))
    } else {
        format!("{points}/{cost}")
    };
    let tone = if points >= cost { Tone::Warning } else { Tone::Info };
    tone.line(format!(" {gauge} {numbers:>5}"))
}

/// In full if they fit, else in short.
fn badges(canvas: &mut Canvas, area: Rect, tile: &Tile) {
    let aura =
        Line::from(tile.aura.as_ref().map_or(String::new(), |aura| format!("◆{} ", aura.name)));
    let shield = Tone::Info.line(if tile.shield > 0.0 {
        format!("▓{} ", tile.shield.ceil())
    } else {
        String::new()
    });
    let [long, short] = [true, false].map(|is_long| {
        tile.badges.iter().enumerate().fold(
            aura.clone().then(shield.clone()),
            |line, (index, badge)| {
                let tone = match badge.mood {
                    Mood::Good => Tone::Ask,
                    Mood::Bad => Tone::Damage,
                    Mood::Neutral => Tone::Plain,
                };
                line.and(Tone::Plain, if index > 0 { " " } else { "" })
                    .and(tone, if is_long { &badge.text } else { &badge.short })
            },
        )
    });
    canvas.line(area, if long.width() <= area.width.into() { &long } else { &short });
    let colour = match tile.aura.as_ref().map(|aura| &*aura.element) {
        Some("water") => Color::Cyan,
        Some("fire") => Color::LightRed,
        Some("electro") => Color::LightMagenta,
        Some("frost") => Color::LightCyan,
        _ => Color::Yellow,
    };
    canvas.restyle(
        Rect { width: area.width.min(aura.width() as u16), height: 1, ..area },
        Style::new().fg(colour).bold(),
    );
}

/// Its end, but for the last `back` lines.
pub(super) fn log(canvas: &mut Canvas, area: Rect, lines: &[Line], back: usize) {
    let title = if back > 0 {
        say!(canvas.lang, "screen-log-scrolled")
    } else {
        say!(canvas.lang, "screen-log")
    };
    let area = canvas.rule(area, Tone::Info.line(title));
    let rows = usize::from(area.height);
    let end = lines.len().saturating_sub(back).max(rows.min(lines.len()));
    let shown = flowed(&lines[end.saturating_sub(rows)..end], area.width);
    canvas.lines(area, &shown[shown.len().saturating_sub(rows)..]);
}

/// Without the blank lines that set rounds apart on paper.
pub(super) fn compact(mut lines: Vec<Line>) -> Vec<Line> {
    lines.retain(|line| line.width() > 0);
    lines
}
