//! An act's map in characters, from left to right.

use joute_fighters::gauntlet::{Gauntlet, Site};

use super::site_name;
use crate::{Lang, Line, Tone};

const SITES: [(Site, char); 6] = [
    (Site::Battle, 'x'),
    (Site::Elite, '!'),
    (Site::Rest, 'z'),
    (Site::Recruit, '+'),
    (Site::Trader, '$'),
    (Site::Boss, '♛'),
];
/// A place takes three columns, and a road the others.
const PITCH: usize = 8;
const LANES: usize = 3;

/// Brackets mark the places that can be reached, and arrows the `chosen` one.
pub fn map(run: &Gauntlet, chosen: Option<usize>) -> Vec<Line> {
    let (act, roads) = (run.act(), run.roads());
    let places = run.map.places.iter().enumerate().filter(|(_, place)| place.act == act);
    let spot = |place: &joute_fighters::gauntlet::Place| {
        (2 * usize::from(place.lane).min(LANES - 1), PITCH * usize::from(place.row))
    };
    let width = places.clone().map(|(_, place)| spot(place).1 + PITCH).max().unwrap_or(0);
    let mut grid = vec![vec![(' ', Tone::Plain); width]; 2 * LANES - 1];
    for (at, place) in places {
        let ((y, x), is_passed) = (spot(place), run.path.contains(&at));
        for &next in place.next.iter().filter(|&&next| run.map.places[next].act == act) {
            let tone = if is_passed && run.path.contains(&next) { Tone::Ask } else { Tone::Faint };
            match spot(&run.map.places[next]).0 {
                lane if lane == y => grid[y][x + 3..x + PITCH].fill(('─', tone)),
                lane if lane < y => grid[y - 1][x + 5] = ('╱', tone),
                _ => grid[y + 1][x + 5] = ('╲', tone),
            }
        }
        let (ends, tone) = match () {
            () if chosen == Some(at) => (['▶', '◀'], Tone::Warning),
            () if roads.contains(&at) => (['[', ']'], Tone::Strong),
            () if is_passed => (['(', ')'], Tone::Ask),
            () => ([' ', ' '], Tone::Plain),
        };
        let sign = SITES.iter().find(|(site, _)| *site == place.site).map_or('?', |own| own.1);
        grid[y][x..x + 3].copy_from_slice(&[ends[0], sign, ends[1]].map(|letter| (letter, tone)));
    }
    let line = |row: Vec<(char, Tone)>| {
        row.into_iter()
            .fold(Line::default(), |line, (letter, tone)| line.and(tone, letter.to_string()))
    };
    grid.into_iter().filter(|row| row.iter().any(|cell| cell.0 != ' ')).map(line).collect()
}

/// The signs that this run's map has.
pub fn legend(lang: Lang, run: &Gauntlet) -> Line {
    let used = SITES.iter().filter(|(site, _)| run.map.places.iter().any(|own| own.site == *site));
    used.fold(Line::default(), |line, &(site, sign)| {
        line.and(Tone::Strong, sign.to_string())
            .and(Tone::Faint, format!(" {}  ", site_name(lang, site)))
    })
}
