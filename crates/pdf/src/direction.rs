//! Lines that mix writing directions, cut into runs by the Unicode bidirectional algorithm.

use unicode_bidi::{
    BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class, get_base_direction,
};

/// Stands between the items of a list. They go from left to right, as the page does, and each has
/// a direction of its own, so that one's number is never drawn into its neighbour.
const BETWEEN_ITEMS: &str = " · ";
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// Text of one direction, in the order in which it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run<'t> {
    pub(crate) text: &'t str,
    pub(crate) is_right_to_left: bool,
}

fn has_right_to_left(text: &str) -> bool {
    text.chars().any(|sign| matches!(bidi_class(sign), BidiClass::R | BidiClass::AL))
}

/// The lines of one paragraph. Each that goes on with an item starts with the mark of that item's
/// direction, which its own first word may not have.
pub(crate) fn carried_over(mut lines: Vec<String>) -> Vec<String> {
    if !lines.iter().any(|line| has_right_to_left(line)) {
        return lines;
    }
    let mut mark = None;
    for line in &mut lines {
        if let Some(mark) = mark {
            line.insert(0, mark);
        }
        mark = match get_base_direction(line.rsplit(BETWEEN_ITEMS).next().unwrap_or_default()) {
            Direction::Ltr => Some(LEFT_TO_RIGHT_MARK),
            Direction::Rtl => Some(RIGHT_TO_LEFT_MARK),
            Direction::Mixed => None,
        };
    }
    lines
}

/// The direction that [`carried_over`] gave to a line, and the line without its mark.
pub(crate) fn inherited(line: &str) -> (Option<Level>, &str) {
    let marks = [(LEFT_TO_RIGHT_MARK, Level::ltr()), (RIGHT_TO_LEFT_MARK, Level::rtl())];
    let marked =
        marks.iter().find_map(|&(mark, level)| Some((Some(level), line.strip_prefix(mark)?)));
    marked.unwrap_or((None, line))
}

/// A line's runs, from the leftmost. An item takes the direction of its first letter.
pub(crate) fn runs(line: &str, mut inherited: Option<Level>) -> Vec<Run<'_>> {
    let left_to_right = |text| Run { text, is_right_to_left: false };
    if !has_right_to_left(line) {
        return Vec::from_iter((!line.is_empty()).then(|| left_to_right(line)));
    }
    let mut runs = Vec::new();
    for (index, item) in line.trim_end().split(BETWEEN_ITEMS).enumerate() {
        runs.extend((index > 0).then(|| left_to_right(BETWEEN_ITEMS)));
        let paragraph = ParagraphBidiInfo::new(item, inherited.take());
        if item.is_empty() {
            continue;
        }
        let (levels, ranges) = paragraph.visual_runs(0..item.len());
        for range in ranges {
            if levels[range.start].is_rtl() {
                let pieces = by_script(&item[range]).into_iter().rev();
                runs.extend(pieces.map(|text| Run { text, is_right_to_left: true }));
            } else {
                runs.push(left_to_right(&item[range]));
            }
        }
    }
    runs
}

/// A run is shaped by the rules of one script, and Hebrew's would leave Arabic letters unjoined.
fn by_script(run: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut script) = (Vec::new(), 0, None);
    for (at, sign) in run.char_indices() {
        let class = bidi_class(sign);
        if matches!(class, BidiClass::R | BidiClass::AL)
            && script.replace(class).is_some_and(|before| before != class)
        {
            pieces.push(&run[start..at]);
            start = at;
        }
    }
    pieces.push(&run[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its runs from the left, those that go from right to left in angle brackets.
    fn drawn(line: &str) -> Vec<String> {
        let (level, line) = inherited(line);
        let shown = |run: Run| {
            if run.is_right_to_left { format!("<{}>", run.text) } else { run.text.to_owned() }
        };
        runs(line, level).into_iter().map(shown).collect()
    }

    #[test]
    fn each_run_has_its_own_direction() {
        assert_eq!(drawn("דוד Smith 12"), ["Smith 12", "<דוד >"]);
        assert_eq!(drawn("Doit 300 kublars à שרה"), ["Doit 300 kublars à ", "<שרה>"]);
        assert_eq!(drawn("חייב 300 לאניטה"), ["< לאניטה>", "300", "<חייב >"]);
        assert_eq!(drawn("דוד محمد"), ["<محمد>", "<דוד >"]);
        assert_eq!(drawn("Zoé · 47 ans"), ["Zoé · 47 ans"]);
    }

    #[test]
    fn an_item_does_not_draw_in_its_neighbour() {
        assert_eq!(drawn("Pilote علي · 47 ans"), ["Pilote ", "<علي>", " · ", "47 ans"]);
    }

    #[test]
    fn a_wrapped_line_keeps_the_direction_of_its_paragraph() {
        let lines = carried_over(vec!["חייב ".into(), "Smith לאניטה".into()]);
        assert_eq!(drawn(&lines[1]), ["< לאניטה>", "Smith"]);
    }
}
