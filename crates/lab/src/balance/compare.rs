//! What an edit changed: two rosters through the same battles.

use joute_files::fold;

use super::findings::z_among;
use super::{Balance, fighters_balance};
use crate::{Control, Field, Halt, RosterFile, Study};

/// The same members get the same teams and dice, so a roster against itself shows no change at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub old: Balance,
    pub new: Balance,
    /// For each member of the new roster, its place in the old one.
    pub counterparts: Vec<Option<usize>>,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    /// This is its place in the new roster.
    pub fighter: usize,
    /// A number comes with its old and new values. A change of element or effects has none.
    pub number: Option<(Field, u32, u32)>,
}

pub fn compare(
    old: &RosterFile,
    new: &RosterFile,
    study: &Study,
    control: &mut Control,
) -> Result<Comparison, Halt> {
    let (olds, news) = (old.roster.fighters(), new.roster.fighters());
    let new = control.part(0.5, |control| fighters_balance(new, study, control))?;
    let study = Study { team_size: Some(new.team_size), ..*study };
    let old = control.part(0.5, |control| fighters_balance(old, &study, control))?;

    let old_names: Vec<_> = old.names.iter().map(|name| fold(name)).collect();
    let place = |name: String| old_names.iter().position(|old| *old == name);
    let counterparts: Vec<_> = new.names.iter().map(|name| place(fold(name))).collect();
    let mut edits = Vec::new();
    for (fighter, after) in news.iter().enumerate() {
        let Some(before) = counterparts[fighter].map(|place| &olds[place]) else { continue };
        let numbers = Field::all().map(|field| (field, field.get(before), field.get(after)));
        let changed = numbers.filter(|(_, before, after)| before != after).map(Some);
        let has_other_effects = before.skills.iter().zip(&after.skills).any(|(one, other)| {
            (one.element, one.kind, one.zone, &one.effects)
                != (other.element, other.kind, other.zone, &other.effects)
        });
        let all = changed.chain(has_other_effects.then_some(None));
        edits.extend(all.map(|number| Edit { fighter, number }));
    }
    Ok(Comparison { old, new, counterparts, edits })
}

impl Comparison {
    /// The change in a member's win rate, and whether it is more than luck could make.
    pub fn shift(&self, member: usize) -> Option<(f64, bool)> {
        let (old, new) =
            (self.old.win_rates[self.counterparts[member]?], self.new.win_rates[member]);
        let z = z_among(self.new.names.len());
        let [one, other] = [old, new].map(|rate| (rate.bounds(z)[1] - rate.bounds(z)[0]) / 2.0);
        let shift = new.value() - old.value();
        Some((shift, shift.abs() > one.hypot(other)))
    }

    /// Lists the members of the old roster that the new one lacks.
    pub fn removed(&self) -> impl Iterator<Item = usize> {
        (0..self.old.names.len()).filter(|&old| !self.counterparts.contains(&Some(old)))
    }
}
