//! How a roster's members fare in random teams and in duels, and the faults that this shows.

mod compare;
mod duels;
mod findings;
mod remedies;
mod survey;
mod typos;
mod usage;

pub use compare::{Comparison, Edit, compare};
pub use duels::Duels;
pub use findings::{
    Fault, Finding, Gravity, ImpossiblePromise, Measure, Thresholds, UnkeptPromise,
};
use joute_engine::{Histogram, Level, Opponents, Side, Teams};
use joute_fighters::{Fighter, Pool, Rules, USUAL_SKILLS};
use joute_files::Order as _;
use joute_warriors::{Initiative, Member};
pub use remedies::{Remedy, remedies, retuning};
pub use survey::Pair;
use survey::{Notes, Survey, survey};
pub use typos::Typo;
pub(crate) use typos::typos;
use usage::Usage;
pub use usage::{ReactionUse, SkillUse};

use crate::study::Lottery;
use crate::{Control, Halt, Rate, RosterFile, Standing, Study};

/// Each fighter gets this many further battles to confirm a suspicion.
const CONFIRMATION: u64 = 2_000;
/// Duels take about this share of the time that team battles do.
const DUELS: f64 = 0.25;

/// Members are told by their places in `names`, which is the order of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub study: Study,
    pub team_size: usize,
    pub names: Vec<String>,
    /// The gravest comes first.
    pub findings: Vec<Finding>,
    /// Each finding has one, once [`remedies`] has been asked.
    pub remedies: Vec<Remedy>,
    /// How many rates were judged; the risk of a false finding is shared among them.
    pub comparisons: usize,
    /// These are measured in random teams, where a draw counts as half a win.
    pub win_rates: Vec<Rate>,
    /// The first is that of the win rates above.
    pub standings: Vec<Standing>,
    /// Only the best few are kept.
    pub pairs: Vec<Pair>,
    pub first_side: Rate,
    pub draws: Rate,
    pub lengths: Histogram<u64>,
    pub duels: Duels,
    /// Warriors have no details.
    pub details: Option<FighterDetails>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FighterDetails {
    pub fighters: Vec<Fighter>,
    /// Each fighter has its basic strike, then its skills.
    pub skills: Vec<Vec<SkillUse>>,
    /// Only those that were set off are listed, the most frequent first.
    pub reactions: Vec<ReactionUse>,
    pub assumed: Assumed,
    /// The AI never uses these skills of these fighters, though a better one does.
    pub neglected: Vec<(usize, usize)>,
}

/// What the results rest on, though the roster does not say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumed {
    pub max_rounds: u32,
    pub basic_strike: Option<u32>,
    pub default_points: [u32; USUAL_SKILLS],
    /// How many skills have those points.
    pub skills_at_default: usize,
    /// Fighters and skills that heal only because their description says so.
    pub guessed_heals: Vec<(usize, usize)>,
}

impl FighterDetails {
    /// The place of a fighter's ultimate among its skills and its use, if it has one.
    pub fn ultimate(&self, fighter: usize) -> Option<(usize, SkillUse)> {
        self.fighters[fighter].ultimate().map(|at| (at, self.skills[fighter][at + 1]))
    }
}

impl Balance {
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.findings.iter().map(|finding| &finding.fault)
    }

    /// Win rates that rest on a typo say little of what else to change.
    pub fn needs_tuning(&self) -> bool {
        self.faults().any(Fault::is_of_win_rates) && !self.faults().any(Fault::is_typo)
    }

    /// Lists the members, the strongest first.
    pub fn ranking(&self) -> Vec<usize> {
        ranking(&self.win_rates)
    }

    /// Lists those whose win rate, as measured, is outside the study's band.
    pub fn outside(&self) -> Vec<usize> {
        let excess = |member: usize| self.study.band.excess(self.win_rates[member].value());
        self.ranking().into_iter().filter(|&member| excess(member) != 0.0).collect()
    }

    /// Lists those measured outside the band, but too near it for a finding: luck may explain it.
    pub fn borderline(&self) -> Vec<usize> {
        let is_found = |member: &usize| {
            self.findings.iter().any(|finding| match &finding.fault {
                Fault::TooStrong(members) | Fault::TooWeak(members) => members.contains(member),
                _ => false,
            })
        };
        self.outside().into_iter().filter(|member| !is_found(member)).collect()
    }

    /// Counts the battles between random teams.
    pub fn battles(&self) -> u64 {
        self.first_side.trials()
    }

    pub fn mean_rounds(&self) -> f64 {
        let rounds = self.lengths.entries().map(|(rounds, count)| rounds as f64 * count as f64);
        rounds.sum::<f64>() / self.battles().max(1) as f64
    }

    /// The length within which this share of the battles end.
    pub fn rounds_within(&self, share: f64) -> usize {
        let mut ended = 0;
        let is_enough = |&(_, count): &(usize, u64)| {
            ended += count;
            ended as f64 >= share * self.battles() as f64
        };
        self.lengths.entries().find(is_enough).map_or(0, |(rounds, _)| rounds)
    }
}

/// Lists places, that of the highest rate first.
pub fn ranking(rates: &[Rate]) -> Vec<usize> {
    let mut members: Vec<usize> = (0..rates.len()).collect();
    members.order_by(|&one, &other| rates[other].value().total_cmp(&rates[one].value()));
    members
}

/// Measures all that is the same for both games, but for the findings. Each setting has its notes.
fn measure<G: Opponents, N: Notes<G>>(
    names: Vec<String>,
    game: impl Fn(&Teams<usize>) -> G + Sync,
    blank: N,
    study: &Study,
    control: &mut Control,
) -> Result<(Balance, Vec<N>), Halt> {
    let (asked, blank) = (study.settings(), (Survey::new(names.len()), blank));
    let settings = [asked.clone(), Vec::from_iter(study.second_opinion())].concat();
    let lotteries = settings.iter().map(|setting| Lottery::new(&names, setting));
    let lotteries = lotteries.collect::<Result<Vec<_>, _>>()?;
    let effort: f64 = settings.iter().map(Study::effort).sum::<f64>() + DUELS * study.effort();
    let (mut first, mut notes, mut standings) = (None, Vec::new(), Vec::new());
    for (at, (setting, lottery)) in settings.iter().zip(&lotteries).enumerate() {
        let battles = lottery.battles(setting.battles_each());
        let (survey, own) = control.part(setting.effort() / effort, |control| {
            survey(lottery, &game, battles, &blank, setting, control)
        })?;
        let (team_size, is_asked) = (lottery.team_size, at < asked.len());
        standings.push(Standing {
            study: *setting,
            team_size,
            is_asked,
            win_rates: survey.wins.clone(),
        });
        first.get_or_insert(survey);
        notes.push(own);
    }
    let survey = first.expect("a study has a setting");
    let duels = control.part(DUELS * study.effort() / effort, |control| {
        Duels::play(&survey.wins, &game, study, control)
    })?;
    let balance = Balance {
        study: *study,
        team_size: lotteries[0].team_size,
        standings,
        names,
        findings: Vec::new(),
        remedies: Vec::new(),
        comparisons: 0,
        pairs: survey.best_pairs(),
        win_rates: survey.wins,
        first_side: survey.first_side,
        draws: survey.draws,
        lengths: survey.lengths,
        duels,
        details: None,
    };
    Ok((balance, notes))
}

pub fn fighters_balance(
    file: &RosterFile,
    study: &Study,
    control: &mut Control,
) -> Result<Balance, Halt> {
    let (rules, fighters) = (&file.rules, file.roster.fighters());
    let lottery = Lottery::new(&file.names(), study)?;
    let blank = Usage::new(fighters, rules);
    // Left always goes first. Teams are drawn by lot, so that favours no fighter.
    let under = |rules: Rules| {
        let pool = Pool::new(rules, fighters);
        move |teams: &Teams<usize>| pool.matchup(teams)
    };
    let (mut balance, mut usages) = control.part(0.95, |control| {
        measure(file.names(), under(rules.clone()), blank.clone(), study, control)
    })?;
    let is_wise = |own: &Standing| matches!(own.study.level, Level::Hard | Level::Master);
    let wise = balance.standings.iter().position(is_wise).unwrap_or(0);
    let (second_opinion, mut usage) = (usages[wise].skills.clone(), usages.swap_remove(0));

    let blank = (Survey::new(fighters.len()), blank);
    let again = |rules: Rules, control: &mut Control| {
        let battles = lottery.battles(CONFIRMATION);
        survey(&lottery, &under(rules), battles, &blank, study, control).map(|(_, usage)| usage)
    };
    let share = 0.05 / usage.reactions.len() as f64;
    for (index, reaction) in usage.reactions.iter_mut().enumerate() {
        if reaction.opener_wins.value() > Measure::OpenerWins.threshold() {
            let defused = control.part(share, |control| again(rules.defused(index), control))?;
            reaction.defused_wins = Some(defused.reactions[index].opener_wins);
        }
    }
    control.report(1.0)?;

    balance.details = Some(FighterDetails {
        fighters: fighters.to_vec(),
        reactions: usage.reactions_seen(),
        neglected: findings::neglected(&usage.skills, &second_opinion),
        skills: usage.skills,
        assumed: assumed(file),
    });
    findings::judge(&mut balance, Some((file, &second_opinion)));
    Ok(balance)
}

fn assumed(file: &RosterFile) -> Assumed {
    let (rules, fighters) = (&file.rules, file.roster.fighters());
    let skills = || {
        (0..fighters.len())
            .flat_map(|fighter| (0..fighters[fighter].skills.len()).map(move |at| (fighter, at)))
    };
    let (skill, default_points) =
        (|&(fighter, at): &(usize, usize)| &fighters[fighter].skills[at], rules.default_points());
    Assumed {
        max_rounds: rules.max_rounds(),
        basic_strike: rules.basic_strike(),
        default_points,
        skills_at_default: skills()
            .filter(|at| skill(at).points == rules.points_of(at.1, skill(at).is_ultimate))
            .count(),
        guessed_heals: skills().filter(|at| skill(at).kind_is_guessed).collect(),
    }
}

/// Teams of the file are ignored. Namesakes are called `team/name`.
pub fn warriors_balance(
    roster: &joute_warriors::Roster,
    study: &Study,
    control: &mut Control,
) -> Result<Balance, Halt> {
    let members = roster.members();
    let mut bearers = std::collections::HashMap::<&str, usize>::new();
    members.iter().for_each(|member| *bearers.entry(&member.name).or_default() += 1);
    let name = |member: &Member| match &member.team {
        Some(team) if bearers[member.name.as_str()] > 1 => format!("{team}/{}", member.name),
        _ => member.name.clone(),
    };
    let game = |teams: &Teams<usize>| {
        let bare = |_, &at: &usize| Member { name: String::new(), team: None, ..members[at] };
        joute_warriors::Matchup::new(teams.map(bare), Some(Side::Left), Initiative::Alternates)
    };
    let (mut balance, _) =
        measure(members.iter().map(name).collect(), game, survey::NoNotes, study, control)?;
    findings::judge(&mut balance, None);
    Ok(balance)
}
