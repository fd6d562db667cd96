//! A roster with its rules and artefacts, and the teams picked from it.

use joute_engine::{Contest, MAX_TEAM, PerSide, Teams};
use joute_fighters::artefacts::{Inventory, SlotTaken};
use joute_fighters::{Fighter, Matchup, Roster, Rules, gauntlet};
use joute_files::{Report, Severity, Source};

use crate::battle::{BattleRequest, Played};
use crate::lineup::{Lineup, Names, teams, unknown_name};
use crate::matches::{Match, Sides, match_uses};
use crate::odds::{Odds, OddsRequest};
use crate::simulate::{SimulateRequest, Simulation};
use crate::values::File;
use crate::{Context, Format, Notice, Problem, Result, request};

request! {
    pub struct RulesFile {
        rules: Option<File>,
    }

    pub struct FightersFiles {
        rules: RulesFile,
        artefacts: Option<File>,
    }

    pub struct FightersMatch {
        sides: Sides,
        files: FightersFiles,
    }
}

/// Fighters who may be given artefacts, or a whole set: `Tisonne+Rapière fine+Chevalière`.
#[derive(Clone, Debug)]
pub struct Fighters {
    pub source: Source,
    pub roster: Roster,
    /// The roster's, which are told once it is known who fights.
    pub warnings: Report<joute_fighters::Problem>,
    pub rules: Rules,
    pub inventory: Inventory,
}

impl RulesFile {
    pub fn load(&self, context: &mut Context) -> Result<Rules> {
        match self.rules.as_deref() {
            None => Ok(Rules::default()),
            name => context.load(name, Format::Rules, Rules::read),
        }
    }
}

impl FightersFiles {
    pub fn load(&self, roster: Option<&str>, context: &mut Context) -> Result<Fighters> {
        self.load_under(self.rules.load(context)?, roster, context)
    }

    /// The rules gain the gauntlet's statuses, and the embedded artefacts its relics.
    pub fn load_for_gauntlet(
        &self,
        roster: Option<&str>,
        context: &mut Context,
    ) -> Result<Fighters> {
        let own = self.rules.load(context)?;
        let rules = gauntlet::with_statuses(&own).unwrap_or_else(|| {
            context.tell([Notice::new(Severity::Warning, Problem::NoRoomForRelics)]);
            own
        });
        let mut fighters = self.load_under(rules, roster, context)?;
        if self.artefacts.is_none() {
            fighters.inventory =
                fighters.inventory.scaled_to(&fighters.roster).with_relics(&fighters.rules);
        }
        Ok(fighters)
    }

    fn load_under(
        &self,
        rules: Rules,
        roster: Option<&str>,
        context: &mut Context,
    ) -> Result<Fighters> {
        let fighters = Fighters::read(roster, rules, context)?;
        let inventory = match self.artefacts.as_deref() {
            // Rules that rename the usual elements have no embedded artefacts.
            None => Inventory::embedded(&fighters.rules).map(|read| read.value).unwrap_or_default(),
            name => context
                .load(name, Format::Artefacts, |source| Inventory::read(source, &fighters.rules))?,
        };
        Ok(Fighters { inventory, ..fighters })
    }
}

impl Fighters {
    /// With no artefact to wear.
    pub fn read(name: Option<&str>, rules: Rules, context: &Context) -> Result<Self> {
        let read = |source: &Source| {
            let parsed = Roster::read(source, &rules)?;
            Ok(joute_files::Parsed {
                value: (source.clone(), parsed.value),
                warnings: parsed.warnings,
            })
        };
        let ((source, roster), warnings) = context.read(name, Format::Roster, read)?;
        Ok(Self { source, roster, warnings, rules, inventory: Inventory::default() })
    }

    pub fn pick(&self, argument: &str, names: &Names, context: &Context) -> Result<Vec<Fighter>> {
        let open = |name: &str| {
            Ok(Self {
                inventory: self.inventory.clone(),
                ..Self::read(Some(name), self.rules.clone(), context)?
            })
        };
        names.among(argument, self, open)
    }

    /// The roster's warnings, but for those about fighters who stay on the bench.
    pub fn warnings_about(&self, teams: &Teams<Fighter>) -> impl Iterator<Item = Notice> + use<> {
        let is_fighting = |name: &str| teams.members().iter().any(|fighter| fighter.name == name);
        let mut warnings = Report { unlisted: 0, ..self.warnings.clone() };
        warnings.diagnostics.retain(|warning| warning.problem.fighter().is_none_or(is_fighting));
        Notice::all_of(warnings).map(Notice::brief)
    }

    fn dress(&self, fighter: &Fighter, worn: &str) -> Result<Fighter, Problem> {
        let Self { rules, inventory, .. } = self;
        let pieces: Vec<_> =
            worn.split('+').filter(|piece| !piece.trim().is_empty()).take(4 * MAX_TEAM).collect();
        let (mut artefacts, mut rest) = (Vec::new(), &pieces[..]);
        let named = |name: &str| match inventory.find(name) {
            Some(artefact) => Some(vec![artefact.clone()]),
            None => Some(inventory.whole_set(rules.parse_set(name).ok()??))
                .filter(|set| !set.is_empty()),
        };
        while let Some(first) = rest.first() {
            let found = (1..=rest.len().min(2))
                .rev()
                .find_map(|count| Some((count, named(&rest[..count].join("+"))?)));
            let (count, found) = found.ok_or_else(|| {
                let sets = rules
                    .set_ids()
                    .flat_map(|set| [&*rules.set(set).names.fr, &rules.set(set).names.en]);
                let mut known: Vec<_> = sets
                    .chain(inventory.artefacts().iter().map(|artefact| &*artefact.name))
                    .collect();
                known.dedup();
                unknown_name(first.trim(), &known)
            })?;
            artefacts.extend(found);
            rest = &rest[count..];
        }
        fighter.wearing(artefacts, rules).map_err(|SlotTaken(one, other)| Problem::SlotTaken {
            name: fighter.name.clone(),
            one,
            other,
        })
    }
}

impl Lineup for Fighters {
    type Member = Fighter;

    fn members(&self) -> &[Fighter] {
        self.roster.fighters()
    }

    fn key(&self, fighter: &Fighter) -> String {
        fighter.name.clone()
    }

    fn names(&self) -> Vec<&str> {
        self.members().iter().map(|fighter| fighter.name.as_str()).collect()
    }

    fn named(&self, name: &str) -> Option<Result<Vec<Fighter>, Problem>> {
        // A fighter's own name may hold a plus sign, and so may an artefact's.
        let ends = name.match_indices('+').map(|(at, _)| at).take(4 * MAX_TEAM).chain([name.len()]);
        let found =
            ends.filter_map(|end| Some((self.roster.find(&name[..end])?, &name[end..]))).last();
        let Some((fighter, worn)) = found else {
            let (name, _) = name.split_once('+').filter(|(name, _)| !name.contains(','))?;
            return Some(Err(unknown_name(name.trim(), &self.names())));
        };
        Some(self.dress(fighter, worn).map(|fighter| vec![fighter]))
    }
}

impl FightersMatch {
    /// With the files that it was made from.
    pub fn load(&self, context: &mut Context) -> Result<(Fighters, Contest<Matchup>)> {
        let (sides, fighters) =
            (&self.sides, self.files.load(self.sides.roster.as_deref(), context)?);
        let (left, right) = (
            fighters.pick("left", &sides.left, context)?,
            fighters.pick("right", &sides.right, context)?,
        );
        let teams = teams(PerSide { left, right })?;
        // Advice on descriptions is for those who write or play a roster, not for every run.
        context.tell(
            fighters
                .warnings_about(&teams)
                .filter(|notice| !notice.problem.code().contains("promise")),
        );
        let game = Matchup::new(fighters.rules.clone(), teams, sides.first);
        Ok((fighters, Contest { game, levels: sides.levels() }))
    }
}

match_uses! {
    BattleRequest<FightersMatch> => Played<Matchup>,
    OddsRequest<FightersMatch> => Odds,
    SimulateRequest<FightersMatch> => Simulation,
}

impl Match for FightersMatch {
    type Game = Matchup;

    fn contest(&self, context: &mut Context) -> Result<Contest<Matchup>> {
        Ok(self.load(context)?.1)
    }
}
