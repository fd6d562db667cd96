//! Looking ahead in a battle, and back on it.

use joute_engine::{Figures, Level, PerOutcome, PerSide};
use joute_playthrough::{History, Recorded, TurningPoint};
use schemars::JsonSchema;
use serde::Serialize;

use crate::scene::{Depicted, rough};
use crate::{Align, Lang, Line, Stage, Table, Tone, say};

/// A battle that was never in doubt has no move that gains more.
const LEAST_TURN: f64 = 0.05;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Review {
    pub columns: Vec<String>,
    /// One for each seat.
    pub rows: Vec<Vec<String>>,
    pub turning_point: Option<String>,
    /// The position that the turning point was played from.
    pub turning_position: Option<usize>,
}

impl Review {
    pub(crate) fn new<G: Depicted + Recorded>(
        lang: Lang,
        history: &History<G>,
        review: &joute_playthrough::Review,
    ) -> Self {
        let game = &*history.game().spoken(lang);
        let (figures, stage) = (&review.figures, &Stage::new(lang, game));
        let unit = u128::from(G::UNITS_PER_POINT);
        type Column = (String, fn(&Figures) -> u128, u128);
        let mut columns: Vec<Column> = vec![
            (say!(lang, "review-dealt"), |figures| figures.dealt, unit),
            (say!(lang, "review-taken"), |figures| figures.taken, unit),
            (say!(lang, "review-healing"), |figures| figures.healing, unit),
            (say!(lang, "review-reactions"), |figures| figures.reactions, 1),
            (say!(lang, "review-ultimates"), |figures| figures.ultimates, 1),
        ];
        columns.retain(|(_, figure, _)| figures.iter().any(|figures| figure(figures) > 0));
        let row = |(seat, figures)| {
            let cells = columns.iter().map(|(_, figure, unit)| {
                lang.grouped(((figure(figures) + unit / 2) / unit) as u64)
            });
            [stage.label(seat).to_owned()].into_iter().chain(cells).collect()
        };
        Self {
            rows: game.names().everyone().zip(figures).map(row).collect(),
            columns: [say!(lang, "column-name")]
                .into_iter()
                .chain(columns.into_iter().map(|column| column.0))
                .collect(),
            turning_position: (review.turning_point)
                .filter(|point| point.after - point.before > LEAST_TURN)
                .map(|point| point.position),
            turning_point: review.turning_point.map(|TurningPoint { position, before, after }| {
                if after - before <= LEAST_TURN {
                    return say!(lang, "review-no-turning");
                }
                let from = history.battle_at(position);
                let deed = history
                    .move_to(position + 1)
                    .map(|chosen| game.deed(stage, from.state(), chosen));
                say!(
                    lang,
                    "review-turning",
                    round = from.round(),
                    deed = deed.unwrap_or_default(),
                    before = estimate(lang, before),
                    after = estimate(lang, after)
                )
            }),
        }
    }

    pub fn lines(&self) -> Vec<Line> {
        let mut table = Table::new([Align::Left].into_iter().chain([Align::Right; 5]));
        table.header(&self.columns);
        self.rows.iter().for_each(|row| table.row(row));
        let turning =
            self.turning_point.iter().flat_map(|text| [Line::default(), Tone::Info.line(text)]);
        table.lines().into_iter().chain(turning).collect()
    }
}

/// Neither end is ever certain.
fn estimate(lang: Lang, chance: f64) -> String {
    rough(lang, chance.clamp(1e-3, 0.999))
}

pub fn outlook(lang: Lang, chances: PerOutcome<f64>) -> String {
    let [left, right] = [chances.left, chances.right].map(|chance| estimate(lang, chance));
    say!(lang, "outlook", left = left, right = right)
}

/// A lone player is told of their own team, since a narrow page has no left and right.
pub fn own_outlook(
    lang: Lang,
    chances: PerOutcome<f64>,
    players: PerSide<Option<Level>>,
) -> String {
    let (own, other) = match (players.left, players.right) {
        (None, Some(_)) => (chances.left, chances.right),
        (Some(_), None) => (chances.right, chances.left),
        _ => return outlook(lang, chances),
    };
    say!(lang, "outlook-own", own = estimate(lang, own), other = estimate(lang, other))
}
