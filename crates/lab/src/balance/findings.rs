//! From rates to faults.
//!
//! A fault is only found when a rate's whole interval lies beyond a stated threshold. The intervals
//! are widened for the number of rates judged (Bonferroni), so the risk of any false finding stays
//! under [`Thresholds::RISK`] however large the roster.

use joute_fighters::{Fighter, Impossible, Kind, Promise};
use joute_files::Order as _;
use serde::Serialize;

use super::{Balance, SkillUse, Typo, typos};
use crate::{Rate, RosterFile};

/// The smallest effects that are worth a finding. For strength, it is the study's band.
pub struct Thresholds;

impl Thresholds {
    pub const RISK: f64 = 0.05;
    /// A win rate this far outside the band is grave.
    pub(crate) const GRAVE_EXCESS: f64 = 0.05;
    /// This is a share of the battles in which the skill is ready.
    pub const IDLE_SKILL: f64 = 0.02;
    pub const RARE_ULTIMATE: f64 = 0.25;
    /// The first side's win rate may be this far above or below one half.
    pub const SIDE_EDGE: f64 = 0.05;
    /// What a reaction must add to the wins of whoever sets it off first.
    pub(crate) const REACTION_EDGE: f64 = 0.1;
    pub const DRAWS: f64 = 0.05;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Gravity {
    Grave,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub gravity: Gravity,
    pub fault: Fault,
}

/// Lists are in order, the worst first. Skills are numbered from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Typo(Typo),
    TooStrong(Vec<usize>),
    TooWeak(Vec<usize>),
    /// Too many battles between random teams are draws.
    TeamsStall,
    /// Each entry holds two members and their draws.
    DuelsStall(Vec<(usize, usize, Rate)>),
    /// One side wins too often: the second, if the first one's rate is under a half.
    FirstSide,
    /// The reaction is given by its place in [`FighterDetails::reactions`](super::FighterDetails).
    DominantReaction(usize, Vec<Measure>),
    RareUltimates(Vec<usize>),
    /// Each entry holds a fighter and one of its ordinary skills.
    IdleSkills(Vec<(usize, usize)>),
    UnkeptPromises(Vec<UnkeptPromise>),
    ImpossiblePromises(Vec<ImpossiblePromise>),
}

impl Fault {
    /// Lists the members that it concerns, the worst first. One may come several times.
    pub fn members(&self) -> Vec<usize> {
        match self {
            Self::Typo(typo) => vec![typo.fighter],
            Self::TooStrong(members) | Self::TooWeak(members) | Self::RareUltimates(members) => {
                members.clone()
            }
            Self::DuelsStall(duels) => duels.iter().flat_map(|duel| [duel.0, duel.1]).collect(),
            Self::IdleSkills(skills) => skills.iter().map(|skill| skill.0).collect(),
            Self::UnkeptPromises(promises) => promises.iter().map(|each| each.fighter).collect(),
            Self::ImpossiblePromises(promises) => {
                promises.iter().map(|each| each.fighter).collect()
            }
            Self::TeamsStall | Self::FirstSide | Self::DominantReaction(..) => Vec::new(),
        }
    }

    pub fn is_typo(&self) -> bool {
        matches!(self, Self::Typo(_))
    }

    /// Tuning is the remedy of such a fault.
    pub fn is_of_win_rates(&self) -> bool {
        matches!(self, Self::TooStrong(_) | Self::TooWeak(_))
    }

    /// JSON names faults by these codes.
    pub const CODES: [&str; 11] = [
        "typo",
        "too_strong",
        "too_weak",
        "teams_stall",
        "duels_stall",
        "first_side",
        "dominant_reaction",
        "rare_ultimates",
        "idle_skills",
        "unkept_promises",
        "impossible_promises",
    ];

    pub fn code(&self) -> &'static str {
        Self::CODES[match self {
            Self::Typo(_) => 0,
            Self::TooStrong(_) => 1,
            Self::TooWeak(_) => 2,
            Self::TeamsStall => 3,
            Self::DuelsStall(_) => 4,
            Self::FirstSide => 5,
            Self::DominantReaction(..) => 6,
            Self::RareUltimates(_) => 7,
            Self::IdleSkills(_) => 8,
            Self::UnkeptPromises(_) => 9,
            Self::ImpossiblePromises(_) => 10,
        }]
    }
}

/// A way in which a reaction can dominate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Share,
    Damage,
    OpenerWins,
}

impl Measure {
    pub fn threshold(self) -> f64 {
        match self {
            Self::Share => 0.5,
            Self::Damage => 0.25,
            Self::OpenerWins => 0.8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnkeptPromise {
    pub fighter: usize,
    pub skill: String,
    pub promise: Promise,
    pub line: usize,
    /// This line would keep the promise.
    pub example: String,
    pub(crate) cells: (u32, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImpossiblePromise {
    pub fighter: usize,
    pub skill: String,
    pub promise: Impossible,
    pub line: usize,
    /// What the skill does in its place.
    pub kind: Kind,
}

type Skills = [Vec<SkillUse>];

fn ordinary_skills(fighters: &[Fighter]) -> impl Iterator<Item = (usize, usize)> {
    fighters.iter().enumerate().flat_map(|(fighter, own)| {
        (0..own.skills.len()).filter(|&at| !own.skills[at].is_ultimate).map(move |at| (fighter, at))
    })
}

/// Lists the skills that one AI all but never uses, and another often does.
pub(super) fn neglected(skills: &Skills, second_opinion: &Skills) -> Vec<(usize, usize)> {
    const OFTEN: f64 = 0.1;
    let all = (0..skills.len())
        .flat_map(|fighter| (1..skills[fighter].len()).map(move |slot| (fighter, slot)));
    let is_neglected = |&(fighter, slot): &(usize, usize)| {
        let [own, other] = [skills, second_opinion].map(|uses| uses[fighter][slot].used.value());
        own < Thresholds::IDLE_SKILL / 10.0 && other > OFTEN
    };
    all.filter(is_neglected).map(|(fighter, slot)| (fighter, slot - 1)).collect()
}

/// Fills in the findings. Fighters come with their file, and with how a good AI uses their skills.
pub(super) fn judge(balance: &mut Balance, fighters: Option<(&RosterFile, &Skills)>) {
    let (members, duellists) = (balance.names.len(), balance.duels.members.len());
    let of_fighters = balance.details.as_ref().map_or(0, |own| {
        own.fighters.iter().map(|it| it.skills.len()).sum::<usize>() + 4 * own.reactions.len()
    });
    balance.comparisons = members + duellists * (duellists - 1) / 2 + 2 + of_fighters;
    let mut judge = Judge { balance, z: z_among(balance.comparisons), findings: Vec::new() };
    // Within one gravity, causes come before their symptoms.
    fighters.inspect(|(file, _)| judge.typos(file));
    judge.strength();
    judge.course_of_battles();
    if let Some((file, second_opinion)) = fighters {
        judge.reactions();
        judge.skills(second_opinion);
        judge.list(Gravity::Note, Fault::UnkeptPromises, file.promises.clone());
        judge.list(Gravity::Note, Fault::ImpossiblePromises, file.impossible.clone());
    }
    judge.findings.order_by_key(|finding| finding.gravity);
    balance.findings = judge.findings;
}

/// A normal variable strays past `z`, either way, less often than exp(−z²/2).
pub(super) fn z_among(comparisons: usize) -> f64 {
    (2.0 * (comparisons.max(1) as f64 / Thresholds::RISK).ln()).sqrt()
}

struct Judge<'b> {
    balance: &'b Balance,
    z: f64,
    findings: Vec<Finding>,
}

impl Judge<'_> {
    fn is_above(&self, rate: Rate, threshold: f64) -> bool {
        rate.bounds(self.z)[0] > threshold
    }

    fn is_below(&self, rate: Rate, threshold: f64) -> bool {
        rate.bounds(self.z)[1] < threshold
    }

    fn list<T>(&mut self, gravity: Gravity, fault: impl FnOnce(Vec<T>) -> Fault, items: Vec<T>) {
        if !items.is_empty() {
            self.findings.push(Finding { gravity, fault: fault(items) });
        }
    }

    fn gravity_of(&self, member: usize) -> Gravity {
        let excess = self.balance.study.band.excess(self.balance.win_rates[member].value());
        if excess.abs() > Thresholds::GRAVE_EXCESS { Gravity::Grave } else { Gravity::Warning }
    }

    fn typos(&mut self, file: &RosterFile) {
        let mut typos = typos(file);
        let edge = |typo: &Typo| (self.balance.win_rates[typo.fighter].value() - 0.5).abs();
        typos.order_by(|one, other| edge(other).total_cmp(&edge(one)));
        for typo in typos {
            let gravity = self.gravity_of(typo.fighter);
            self.findings.push(Finding { gravity, fault: Fault::Typo(typo) });
        }
    }

    fn strength(&mut self) {
        let Balance { study, win_rates, .. } = self.balance;
        let (mut strong, mut weak) = (self.balance.ranking(), self.balance.ranking());
        strong.retain(|&member| self.is_above(win_rates[member], study.band.high));
        weak.retain(|&member| self.is_below(win_rates[member], study.band.low));
        weak.reverse();
        let gravity = |members: &[usize]| members.first().map(|&worst| self.gravity_of(worst));
        let gravities = [&strong, &weak].map(|members| gravity(members).unwrap_or(Gravity::Note));
        self.list(gravities[0], Fault::TooStrong, strong);
        self.list(gravities[1], Fault::TooWeak, weak);
    }

    fn course_of_battles(&mut self) {
        let Balance { draws, first_side, duels, .. } = self.balance;
        if self.is_above(*draws, Thresholds::DRAWS) {
            self.findings.push(Finding { gravity: Gravity::Warning, fault: Fault::TeamsStall });
        }
        let mut stalled = Vec::new();
        for (row, &one) in duels.members.iter().enumerate() {
            for (column, &other) in duels.members.iter().enumerate().skip(row) {
                let cell = duels.cell(row, column);
                let drawn = cell.filter(|&[_, draws]| self.is_above(draws, Thresholds::DRAWS));
                stalled.extend(drawn.map(|[_, draws]| (one, other, draws)));
            }
        }
        stalled.order_by(|one, other| other.2.value().total_cmp(&one.2.value()));
        self.list(Gravity::Warning, Fault::DuelsStall, stalled);
        let edge = Thresholds::SIDE_EDGE;
        if self.is_above(*first_side, 0.5 + edge) || self.is_below(*first_side, 0.5 - edge) {
            self.findings.push(Finding { gravity: Gravity::Warning, fault: Fault::FirstSide });
        }
    }

    fn reactions(&mut self) {
        let Some(details) = &self.balance.details else { return };
        for (index, reaction) in details.reactions.iter().enumerate() {
            let is_its_doing = |defused: &Rate| {
                self.is_above(
                    reaction.opener_wins,
                    defused.bounds(self.z)[1] + Thresholds::REACTION_EDGE,
                )
            };
            let measures = [
                // Of two reactions, one is bound to be the more frequent.
                (details.reactions.len() > 2).then_some((Measure::Share, reaction.share)),
                Some((Measure::Damage, reaction.damage)),
                reaction
                    .defused_wins
                    .filter(is_its_doing)
                    .map(|_| (Measure::OpenerWins, reaction.opener_wins)),
            ];
            let passed = measures.into_iter().flatten().filter_map(|(measure, rate)| {
                self.is_above(rate, measure.threshold()).then_some(measure)
            });
            let fault = |measures| Fault::DominantReaction(index, measures);
            self.list(Gravity::Warning, fault, passed.collect());
        }
    }

    fn skills(&mut self, second_opinion: &Skills) {
        let Some(details) = &self.balance.details else { return };
        let skills = &details.skills;
        let fired = |fighter: usize| Some((fighter, details.ultimate(fighter)?.1.used));
        let mut rare: Vec<_> = (0..skills.len()).filter_map(fired).collect();
        rare.retain(|&(_, fired)| self.is_below(fired, Thresholds::RARE_ULTIMATE));
        rare.order_by(|one, other| one.1.value().total_cmp(&other.1.value()));
        self.list(Gravity::Warning, Fault::RareUltimates, rare.iter().map(|it| it.0).collect());

        let is_idle = |&(fighter, skill): &(usize, usize)| {
            let opinions = [&skills[fighter], &second_opinion[fighter]];
            opinions.iter().all(|own| self.is_below(own[skill + 1].chosen, Thresholds::IDLE_SKILL))
        };
        self.list(
            Gravity::Note,
            Fault::IdleSkills,
            ordinary_skills(&details.fighters).filter(is_idle).collect(),
        );
    }
}
