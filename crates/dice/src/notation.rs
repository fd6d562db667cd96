//! Reads the usual notation of dice: `4d6kh3`, `2d20kl1+5`, `6d10>=7`, `2d6+1d4-3`.

use crate::code::excerpt;
use crate::group::{End, Group};
use crate::handful::MAX_PIPS;
use crate::mix::MAX_FACES;
use crate::{Dice, DiceCode, Handful, Mix, Modifier, Problem};

const MINUSES: [&str; 3] = ["-", "−", "–"];
const COMPARISONS: [(&str, End, bool); 6] = [
    (">=", End::Highest, false),
    ("≥", End::Highest, false),
    (">", End::Highest, true),
    ("<=", End::Lowest, false),
    ("≤", End::Lowest, false),
    ("<", End::Lowest, true),
];

pub(crate) fn read(text: &str) -> Result<Dice, Problem> {
    let text = text.trim();
    let mut reader = Reader { text, rest: text, has_other_dice: false };
    let (mut groups, mut pips) = (Vec::new(), 0_i64);
    let mut is_subtracted = reader.sign().unwrap_or(false);
    loop {
        let start = reader.rest;
        let count = reader.number();
        if reader.takes("d") {
            groups.extend(reader.group(start, count, is_subtracted)?);
        } else {
            let number = i64::from(count.ok_or_else(|| reader.stuck())?);
            pips += if is_subtracted { -number } else { number };
            if reader.comparison().is_some() {
                return Err(Problem::ComparedTotal { found: excerpt(text) });
            }
        }
        if reader.rest.is_empty() {
            break;
        }
        is_subtracted = reader.sign().ok_or_else(|| reader.stuck())?;
    }
    let pips = i32::try_from(pips).ok().filter(|pips| pips.unsigned_abs() <= MAX_PIPS);
    let pips = pips.ok_or(Problem::TooManyPips { limit: MAX_PIPS })?;
    if !groups.iter().all(|group| group.is_plain_d6()) {
        return Mix::new(groups, pips).map(Dice::Mixed);
    }
    let dice: DiceCode = groups.iter().map(|group| DiceCode::from_dice(group.dice)).sum();
    Handful::from(dice).modified(Modifier { dice: 0, pips }).within_limits().map(Dice::Plain)
}

struct Reader<'t> {
    text: &'t str,
    rest: &'t str,
    has_other_dice: bool,
}

impl Reader<'_> {
    fn takes(&mut self, word: &str) -> bool {
        let rest = self.rest.split_at_checked(word.len());
        let rest = rest.filter(|(start, _)| start.eq_ignore_ascii_case(word));
        rest.inspect(|(_, rest)| self.rest = rest.trim_start()).is_some()
    }

    /// One that is too large for its type is past every limit, too.
    fn number(&mut self) -> Option<u32> {
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        (length > 0).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// Whether it is a minus.
    fn sign(&mut self) -> Option<bool> {
        let is_minus = MINUSES.iter().any(|minus| self.takes(minus));
        (is_minus || self.takes("+")).then_some(is_minus)
    }

    /// The end that succeeds, and whether the number itself fails.
    fn comparison(&mut self) -> Option<(End, bool)> {
        let found = COMPARISONS.iter().find(|(sign, ..)| self.takes(sign));
        found.map(|&(_, end, is_strict)| (end, is_strict))
    }

    /// What follows a `d`. The group's text begins at `start`, and no dice make no group.
    fn group(
        &mut self,
        start: &str,
        count: Option<u32>,
        is_subtracted: bool,
    ) -> Result<Option<Group>, Problem> {
        let faces = if self.takes("%") { Some(100) } else { self.number() };
        if count.or(faces).is_none() {
            return Err(self.stuck());
        }
        let (dice, faces) = (count.unwrap_or(1), faces.unwrap_or(6));
        self.has_other_dice |= faces != 6;
        let keep = self.keep(dice);
        let comparison = self.comparison();
        self.has_other_dice |= keep.is_some() || comparison.is_some();
        let number = comparison.map(|_| self.number().ok_or_else(|| self.stuck())).transpose()?;
        let found = || excerpt(&start[..start.len() - self.rest.len()]);

        if count.is_some() && faces <= 2 && keep.is_none() && comparison.is_none() {
            let as_dice = DiceCode::from_dice(dice);
            let as_points = as_dice + DiceCode::from_points(faces);
            return Err(Problem::CoinsOrPoints { found: found(), as_points });
        }
        if !(2..=MAX_FACES).contains(&faces) {
            return Err(Problem::BadFaces { found: found(), limit: MAX_FACES });
        }
        if keep.is_some_and(|(_, kept)| !(1..=dice).contains(&kept)) {
            return Err(Problem::BadKeep { found: found() });
        }
        let success = comparison.zip(number).map(|((end, is_strict), number)| match end {
            End::Highest => (end, number.saturating_add(is_strict.into())),
            End::Lowest => (end, number.saturating_sub(is_strict.into())),
        });
        // `2d6>=7` is meant of the total, and would count no success at all.
        let is_certain = |(end, face): (End, u32)| match end {
            End::Highest => !(2..=faces).contains(&face),
            End::Lowest => !(1..faces).contains(&face),
        };
        if success.is_some_and(is_certain) {
            return Err(Problem::CertainSuccess { found: found(), faces });
        }
        Ok((dice > 0).then_some(Group { is_subtracted, dice, faces, keep, success }))
    }

    /// To drop dice at one end is to keep the others.
    fn keep(&mut self, dice: u32) -> Option<(End, u32)> {
        let words = [
            ("kh", End::Highest, false),
            ("kl", End::Lowest, false),
            ("k", End::Highest, false),
            ("dl", End::Highest, true),
            ("dh", End::Lowest, true),
        ];
        let (_, end, drops) = words.into_iter().find(|(word, ..)| self.takes(word))?;
        let count = self.number().unwrap_or(1);
        Some((end, if drops { dice.saturating_sub(count) } else { count }))
    }

    /// A slip in a plain pool is told as it is on a sheet. `4dF` and `d6!` are no slips.
    fn stuck(&self) -> Problem {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let is_other_notation = read.contains(['d', 'D'])
            && read.contains(|sign: char| sign.is_ascii_digit())
            && self.rest.starts_with(|sign: char| sign.is_alphabetic() || sign == '!');
        if !self.has_other_dice && !is_other_notation {
            return Problem::not_dice(self.text);
        }
        Problem::NotARoll { found: excerpt(self.text), read: excerpt(read) }
    }
}
