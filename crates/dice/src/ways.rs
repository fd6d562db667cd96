//! In how many ways groups of dice make each total. Every table here starts at the lowest total.
//!
//! Nothing is ever subtracted, so that in floats the rarest totals keep all their digits.

use std::ops::{AddAssign, MulAssign};

use crate::group::{End, Group};

/// A float, or a whole number of any size.
pub(crate) trait Count:
    Clone + From<u32> + for<'c> AddAssign<&'c Self> + for<'c> MulAssign<&'c Self>
{
    fn times(&self, other: &Self) -> Self {
        let mut product = self.clone();
        product *= other;
        product
    }
}

impl Count for f64 {}
impl Count for dashu_int::UBig {}

pub(crate) fn of<C: Count>(groups: &[Group]) -> Vec<C> {
    let mut ways = vec![C::from(1)];
    let is_plain = |group: &&Group| group.keep.is_none() && group.success.is_none();
    // These cost the product of two tables' lengths, so they come while the table is short.
    for group in groups.iter().filter(|group| !is_plain(group)) {
        let mut own = match group.success {
            Some(success) => successes(*group, success),
            None => highest(group.dice as usize, group.faces, group.kept() as usize),
        };
        // The lowest dice are the highest ones of dice numbered backwards.
        let keeps_lowest = group.success.is_none() && matches!(group.keep, Some((End::Lowest, _)));
        if keeps_lowest != group.is_subtracted {
            own.reverse();
        }
        ways = combined(&ways, &own);
    }
    // A plain die is symmetric, so taking it away has the same table as adding it.
    for group in groups.iter().filter(is_plain) {
        for _ in 0..group.dice {
            ways = with_die(ways, group.faces as usize);
        }
    }
    ways
}

fn combined<C: Count>(one: &[C], other: &[C]) -> Vec<C> {
    let mut sums = vec![C::from(0); one.len() + other.len() - 1];
    for (at, count) in one.iter().enumerate() {
        sums[at..].iter_mut().zip(other).for_each(|(sum, each)| *sum += &count.times(each));
    }
    sums
}

/// Each new count is the sum of `faces` old ones in a row. Cut into blocks of that length, such a
/// row is the start of one block and the end of the block before, whatever the number of faces.
fn with_die<C: Count>(mut ways: Vec<C>, faces: usize) -> Vec<C> {
    ways.resize(ways.len() + faces - 1, C::from(0));
    let mut sums = ways.clone();
    for block in sums.chunks_mut(faces) {
        let mut start = C::from(0);
        for sum in block {
            start += sum;
            sum.clone_from(&start);
        }
    }
    for (before, block) in ways.chunks(faces).zip(sums.chunks_mut(faces).skip(1)) {
        let mut end = C::from(0);
        for at in (1..faces).rev() {
            end += &before[at];
            if let Some(sum) = block.get_mut(at - 1) {
                *sum += &end;
            }
        }
    }
    sums
}

fn successes<C: Count>(group: Group, (end, face): (End, u32)) -> Vec<C> {
    let hits = if end == End::Highest { group.faces - face + 1 } else { face };
    let die = [C::from(group.faces - hits), C::from(hits)];
    let all = (0..group.dice).fold(vec![C::from(1)], |ways, _| combined(&die, &ways));
    let kept = group.kept() as usize;
    // The dice that are dropped are failures first, or successes first.
    let lost = match group.keep {
        Some((kept_end, _)) if kept_end != end => group.dice as usize - kept,
        _ => 0,
    };
    let mut ways = vec![C::from(0); kept + 1];
    for (count, each) in all.iter().enumerate() {
        ways[count.saturating_sub(lost).min(kept)] += each;
    }
    ways
}

/// The sum of the `kept` highest dice. For each face that the last kept die may show:
///
/// 1. Fewer than `kept` dice are above that face, and the other kept dice show it.
/// 2. The dice that are not above are at most that face, and at most `dice − kept` are below it.
/// 3. What the dice above add is a sum of smaller dice, built one die at a time by Horner's rule.
fn highest<C: Count>(dice: usize, faces: u32, kept: usize) -> Vec<C> {
    let choose = binomials::<C>(dice);
    let mut ways = vec![C::from(0); kept * (faces as usize - 1) + 1];
    for face in 1..=faces {
        let (lower_faces, higher_faces) = (C::from(face - 1), (faces - face) as usize);
        let placings = |above: usize| {
            let mut others = C::from(0);
            for below in (0..=dice - kept).rev() {
                others *= &lower_faces;
                others += &choose[dice - above][below];
            }
            others.times(&choose[dice][above])
        };
        let most_above = if higher_faces == 0 { 0 } else { kept - 1 };
        let mut excess = vec![placings(most_above)];
        for above in (0..most_above).rev() {
            excess = with_die(excess, higher_faces);
            excess.insert(0, placings(above));
        }
        let from_face = &mut ways[kept * (face as usize - 1)..];
        from_face.iter_mut().zip(&excess).for_each(|(sum, count)| *sum += count);
    }
    ways
}

/// Pascal's triangle, down to the row of `dice`.
fn binomials<C: Count>(dice: usize) -> Vec<Vec<C>> {
    let next = |row: &Vec<C>| Some(combined(&[C::from(1), C::from(1)], row));
    std::iter::successors(Some(vec![C::from(1)]), next).take(dice + 1).collect()
}
