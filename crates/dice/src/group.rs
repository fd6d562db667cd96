//! Dice of one kind, such as `4d6kh3` or `6d10>=7`.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub(crate) is_subtracted: bool,
    pub(crate) dice: u32,
    pub(crate) faces: u32,
    /// Only so many dice count, taken from this end.
    pub(crate) keep: Option<(End, u32)>,
    /// A die counts for one if it shows this face or one nearer this end, and otherwise for nothing.
    pub(crate) success: Option<(End, u32)>,
}

/// What one group of a roll showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct GroupRoll {
    /// As `4d6kh3`, without its sign.
    pub code: String,
    pub subtracted: bool,
    pub dice: Vec<Die>,
    /// What the group adds or takes away.
    pub value: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Die {
    pub face: u32,
    pub kept: bool,
    /// It is null when the group adds its faces up.
    pub success: Option<bool>,
}

impl Group {
    pub(crate) fn kept(self) -> u32 {
        self.keep.map_or(self.dice, |(_, kept)| kept)
    }

    pub(crate) fn is_plain_d6(self) -> bool {
        (self.faces, self.is_subtracted, self.keep, self.success) == (6, false, None, None)
    }

    /// The least and the most that it adds to a total.
    pub(crate) fn bounds(self) -> (i32, i32) {
        let kept = self.kept() as i32;
        let (least, most) =
            if self.success.is_some() { (0, kept) } else { (kept, kept * self.faces as i32) };
        if self.is_subtracted { (-most, -least) } else { (least, most) }
    }

    /// Among equal dice, the first ones rolled are kept.
    pub(crate) fn read(self, faces: &[u32]) -> GroupRoll {
        let succeeds = |face, (end, from)| match end {
            End::Highest => face >= from,
            End::Lowest => face <= from,
        };
        let die =
            |&face| Die { face, kept: true, success: self.success.map(|it| succeeds(face, it)) };
        let mut dice: Vec<_> = faces.iter().map(die).collect();
        if let Some((end, kept)) = self.keep {
            let mut ranked: Vec<_> = dice.iter_mut().collect();
            ranked.sort_by_key(|die| match end {
                End::Highest => self.faces - die.face,
                End::Lowest => die.face,
            });
            ranked.into_iter().skip(kept as usize).for_each(|die| die.kept = false);
        }
        let counted = dice.iter().filter(|die| die.kept);
        let value = counted.map(|die| die.success.map_or(die.face, u32::from)).sum();
        GroupRoll { code: self.to_string(), subtracted: self.is_subtracted, dice, value }
    }
}

/// Without its sign.
impl fmt::Display for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.dice, self.faces) {
            // `1d2` would read back as a sheet's 1D+2.
            (1, 2) => write!(formatter, "d2")?,
            (dice, faces) => write!(formatter, "{dice}d{faces}")?,
        }
        match self.keep {
            Some((End::Highest, kept)) => write!(formatter, "kh{kept}")?,
            Some((End::Lowest, kept)) => write!(formatter, "kl{kept}")?,
            None => {}
        }
        match self.success {
            Some((End::Highest, face)) => write!(formatter, ">={face}"),
            Some((End::Lowest, face)) => write!(formatter, "<={face}"),
            None => Ok(()),
        }
    }
}
