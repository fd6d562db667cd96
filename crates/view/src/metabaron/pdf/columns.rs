//! The top of the page: attributes and skills, the wound track and the points, in three columns.

use joute_metabaron::{Ability, Character, Rank, Wound};
use joute_pdf::{Style, balanced_height};

use super::page::{ACCENT, BODY, BOLD, FAINT, MARGIN, ROW, RULE, TINT, TITLE, Writer};
use crate::metabaron::terms::{label, wound};
use crate::{Lang, say};

const COLUMNS: usize = 3;
const GUTTER: f32 = 12.0;
const GROUP_GAP: f32 = 6.0;
/// The room for a total, at the right of each row.
const VALUE_WIDTH: f32 = 44.0;
const PAD: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Title,
    Skill {
        is_trained: bool,
    },
    Tick {
        is_ticked: bool,
    },
    /// A number that changes in play, with room to correct it.
    Counter,
}

struct Row {
    kind: Kind,
    indent: f32,
    lines: Vec<String>,
    value: String,
}

impl Kind {
    fn style(self) -> Style {
        match self {
            Self::Title => TITLE,
            Self::Skill { is_trained: true } => BOLD,
            _ => BODY,
        }
    }
}

impl Row {
    fn height(&self) -> f32 {
        let extra = if matches!(self.kind, Kind::Title | Kind::Counter) { 4.0 } else { 0.0 };
        ROW * self.lines.len() as f32 + extra
    }
}

fn groups(lang: Lang, character: &Character, width: f32) -> Vec<Vec<Row>> {
    let row = |kind: Kind, indent: f32, name: &str, value: String| {
        let lines = kind.style().wrap(name, width - indent - VALUE_WIDTH);
        Row { kind, indent, lines, value }
    };
    let title = |name: String| row(Kind::Title, 0.0, &name, String::new());
    let ability = |ability: &Ability| {
        let (kind, indent) = match ability.rank {
            Rank::Attribute => (Kind::Title, 0.0),
            Rank::Skill => (Kind::Skill { is_trained: ability.is_trained() }, 0.0),
            Rank::Specialisation => (Kind::Skill { is_trained: ability.is_trained() }, 9.0),
        };
        row(kind, indent, &ability.name, ability.pool.to_string())
    };
    let skills = |(attribute, under): (_, &[Ability])| {
        [ability(attribute)].into_iter().chain(under.iter().map(ability)).collect()
    };
    let level = |level: Wound| {
        let kind = Kind::Tick { is_ticked: character.play.wound() == level };
        let effect = if level.is_out() { String::new() } else { format!("−{}", level.penalty()) };
        row(kind, 11.0, &wound(lang, level), effect)
    };
    let counter = |name: String, value: String| row(Kind::Counter, 0.0, &name, value);
    let (play, levels) = (&character.play, Wound::ALL.into_iter().skip(1).map(level));
    let mut groups: Vec<_> = character.attributes().map(skills).collect();
    groups.push([title(say!(lang, "title-wounds"))].into_iter().chain(levels).collect());
    let shown = |count: i64| if count == 0 { String::new() } else { count.to_string() };
    groups.push(vec![
        title(say!(lang, "title-in-play")),
        counter(say!(lang, "title-points"), shown(play.points())),
        counter(label(lang, &character.setting.labels.fate_points), shown(play.amarax().into())),
        counter(
            say!(lang, "title-resistance"),
            character.resistance().map(|it| it.to_string()).unwrap_or_default(),
        ),
    ]);
    groups
}

fn height(group: &[Row]) -> f32 {
    group.iter().map(Row::height).sum::<f32>() + GROUP_GAP
}

impl Writer<'_> {
    pub(super) fn columns(&mut self) {
        let width = (self.width() - GUTTER * (COLUMNS - 1) as f32) / COLUMNS as f32;
        let groups = groups(self.lang, self.character, width);
        let heights: Vec<_> = groups.iter().map(|group| height(group)).collect();
        let balanced = balanced_height(&heights, COLUMNS, self.bottom() - self.y);
        let (mut column, mut top, mut y) = (0, self.y, self.y);
        for group in &groups {
            for (place, row) in group.iter().enumerate() {
                let needed = match (place, balanced) {
                    (0, Some(_)) => height(group),
                    // A title is never left alone at the foot of a column.
                    (0, None) => row.height() + 2.0 * ROW,
                    _ => row.height(),
                };
                if y + needed > balanced.map_or(self.bottom(), |height| top + height + 0.1) {
                    column += 1;
                    if column == COLUMNS {
                        self.turn_page();
                        (column, top) = (0, self.y);
                    }
                    y = top;
                }
                self.row([MARGIN + (width + GUTTER) * column as f32, y, width, row.height()], row);
                y += row.height();
                self.y = self.y.max(y + GROUP_GAP);
            }
            y += GROUP_GAP;
        }
    }

    fn row(&mut self, area @ [x, y, width, height]: [f32; 4], row: &Row) {
        let (canvas, style) = (&mut *self.canvas, row.kind.style());
        let last_baseline =
            y + height - if height > ROW * row.lines.len() as f32 { 4.6 } else { 3.2 };
        match row.kind {
            Kind::Title => canvas.block(area, ACCENT),
            Kind::Skill { is_trained: true } => canvas.block(area, TINT),
            Kind::Skill { is_trained: false } => {}
            Kind::Tick { is_ticked } => {
                canvas.frame([x + PAD, y + 2.0, 7.0, 7.0], BODY.colour);
                is_ticked.then(|| canvas.block([x + PAD + 1.6, y + 3.6, 3.8, 3.8], BODY.colour));
            }
            Kind::Counter => {
                canvas.frame(
                    [x + width - VALUE_WIDTH + PAD, y + 1.5, VALUE_WIDTH - PAD, height - 3.0],
                    FAINT.colour,
                );
            }
        }
        if matches!(row.kind, Kind::Skill { .. } | Kind::Tick { .. }) {
            canvas.block([x, y + height - 0.3, width, 0.3], RULE);
        }
        for (line, above) in row.lines.iter().zip((0..row.lines.len()).rev()) {
            canvas.text(x + PAD + row.indent, last_baseline - ROW * above as f32, line, style);
        }
        let value_style =
            if row.kind == (Kind::Skill { is_trained: false }) { FAINT } else { style };
        canvas.text_to(x + width - PAD, last_baseline, &row.value, value_style);
    }
}
