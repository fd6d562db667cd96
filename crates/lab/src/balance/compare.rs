//! What an edit changed: two rosters through the same battles.

use joute_fighters::{Fighter, Rules};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// This is its place in the new roster.
    pub fighter: usize,
    /// A number comes with its name, and its old and new values. Another change has none.
    pub number: Option<(String, u32, u32)>,
}

/// Both fighters were read under `rules`.
fn differences(
    before: &Fighter,
    after: &Fighter,
    rules: &Rules,
) -> Vec<Option<(String, u32, u32)>> {
    let olds = Field::all(before, rules);
    let shared = Field::all(after, rules).into_iter().filter(|field| olds.contains(field));
    let numbers = shared.filter(|field| {
        !matches!(field, Field::Effect(..)) && field.get(before) != field.get(after)
    });
    let numbers =
        numbers.map(|field| Some((field.name(after, rules), field.get(before), field.get(after))));
    let rest = |own: &Fighter| {
        let skills = own
            .skills
            .iter()
            .map(|it| (it.element, it.kind, it.zone, it.is_ultimate, it.effects.clone()));
        (own.resistances.clone(), own.passives.clone(), skills.collect::<Vec<_>>())
    };
    numbers.chain((rest(before) != rest(after)).then_some(None)).collect()
}

pub fn compare(
    old: &RosterFile,
    new: &RosterFile,
    study: &Study,
    control: &mut Control,
) -> Result<Comparison, Halt> {
    let rules = &new.rules;
    let (olds, news) = (old.roster.fighters(), new.roster.fighters());
    let new = control.part(0.5, |control| fighters_balance(new, study, control))?;
    let study = Study { team_size: Some(new.team_size), ..study.settings()[0] };
    let old = control.part(0.5, |control| fighters_balance(old, &study, control))?;

    let old_names: Vec<_> = old.names.iter().map(|name| fold(name)).collect();
    let place = |name: String| old_names.iter().position(|old| *old == name);
    let counterparts: Vec<_> = new.names.iter().map(|name| place(fold(name))).collect();
    let mut edits = Vec::new();
    for (fighter, after) in news.iter().enumerate() {
        let Some(before) = counterparts[fighter].map(|place| &olds[place]) else { continue };
        edits.extend(
            differences(before, after, rules).into_iter().map(|number| Edit { fighter, number }),
        );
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
