//! A match's odds as one stat or one rule varies.

use joute_engine::{
    Budget, Contest, Contested, Extra, Outcome, PerOutcome, Plan, Seat, Side, simulate,
};
use joute_fighters::{Fighter, Matchup, Roster, RuleNumber, RulePlace};
use joute_files::{excerpt, fold, nearest};

use crate::{Control, Field, Halt, Problem, RosterFile};

/// This budget is enough for most duels, and is soon spent on teams.
const EXACT_BUDGET: u64 = 1_000_000;
const USUAL_BATTLES: u64 = 20_000;

/// What to vary, and over which values. Values are in hundredths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SweepOptions {
    /// The knob is `Name.field`, or a key of `rules.toml`.
    pub knob: String,
    /// The sweep starts at half of the knob's value, unless told.
    pub from: Option<u32>,
    /// It ends at half as much again, unless told.
    pub to: Option<u32>,
    /// There are at least two steps, but fewer points if the range holds fewer values.
    pub steps: u32,
    /// Each point whose odds can't be exact gets this many battles.
    pub battles: Option<u64>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub knob: String,
    /// The knob's value in the files, in hundredths.
    pub current: u32,
    pub points: Vec<Point>,
    pub seed: u64,
    /// Only a flat curve has this.
    pub idle: Option<Idle>,
}

/// Why a knob changes nothing in a match, and the knobs to try in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idle {
    pub reason: IdleReason,
    pub instead: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum IdleReason {
    /// Every ultimate has a cost of its own.
    DefaultUnused,
    /// No team has the elements for it.
    ReactionUnused,
    /// The odds and the length came out the same at every value.
    NoEffect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub value: u32,
    pub chances: PerOutcome<f64>,
    pub mean_rounds: f64,
    /// A simulated point has its number of battles, and the 95 % interval of left's wins.
    pub sample: Option<(u64, [f64; 2])>,
}

impl Point {
    /// Exact odds that are the same may still differ in their last digits.
    fn is_like(&self, other: &Self) -> bool {
        let figures = |own: &Self| [own.chances.left, own.chances.right, own.mean_rounds];
        let is_same = |(one, other): (f64, f64)| (one - other).abs() <= 1e-9 * one.max(other);
        figures(self).into_iter().zip(figures(other)).all(is_same)
    }
}

impl Sweep {
    /// The value at which the lead first changes sides, between the two points around it.
    pub fn even_at(&self) -> Option<f64> {
        let lead =
            |point: &Point| (f64::from(point.value), point.chances.left - point.chances.right);
        let leads: Vec<_> = self.points.iter().map(lead).filter(|(_, lead)| *lead != 0.0).collect();
        let [(from, one), (to, other)] =
            *leads.array_windows().find(|[(_, one), (_, other)]| one * other < 0.0)?;
        Some((from + (to - from) * one / (one - other)) / 100.0)
    }
}

#[derive(Clone)]
enum Knob {
    /// The stat belongs to the first fighter of that name, so that a mirror match varies the left one alone.
    Stat(Seat, Field),
    Rule(RuleNumber),
}

/// A knob's own value, its bounds and its smallest step, in hundredths.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub(crate) current: u32,
    pub(crate) min: u32,
    pub(crate) max: u32,
    pub(crate) unit: u32,
}

pub fn sweep(
    file: &RosterFile,
    contest: &Contest<Matchup>,
    options: &SweepOptions,
    control: &mut Control,
) -> Result<Sweep, Halt> {
    let (name, knob) = find(&contest.game, &options.knob)?;
    let scale = scale(&contest.game, &knob);
    let turned =
        |value| Contest { game: turned(file, &contest.game, &knob, value), levels: contest.levels };
    let points = points(&values(scale, options)?, turned, options, control)?;
    let idle = idle(file, &contest.game, &knob, &points);
    Ok(Sweep { knob: name, current: scale.current, points, seed: options.seed, idle })
}

/// The same seed plays every point, so that the curve shows the knob and not the dice.
pub(crate) fn points<G: Contested>(
    values: &[u32],
    turned: impl Fn(u32) -> Contest<G>,
    options: &SweepOptions,
    control: &mut Control,
) -> Result<Vec<Point>, Halt> {
    let (mut points, mut may_be_exact) = (Vec::new(), true);
    for &value in values {
        let contest = turned(value);
        let point = control.part(1.0 / values.len() as f64, |control| {
            let budget = Budget::of(EXACT_BUDGET).until(control.stop_flag());
            let exact = may_be_exact.then(|| contest.exact_odds(budget).ok()).flatten();
            may_be_exact = exact.is_some();
            let point = match exact {
                Some(odds) => {
                    let chances = PerOutcome::from_fn(|outcome| odds.likelihood(outcome).value());
                    Point { value, chances, mean_rounds: odds.mean_rounds(), sample: None }
                }
                None => simulated(&contest, value, options, control),
            };
            control.report(1.0).map(|()| point)
        });
        points.push(point?);
    }
    Ok(points)
}

pub(crate) fn is_flat(points: &[Point]) -> bool {
    points.iter().all(|point| point.is_like(&points[0]))
}

fn idle(file: &RosterFile, game: &Matchup, knob: &Knob, points: &[Point]) -> Option<Idle> {
    let (rules, teams) = (game.rules(), game.teams());
    let of_everyone = |field: &dyn Fn(&Fighter) -> Option<Field>| {
        let knob = |own: &Fighter| Some(format!("{}.{}", own.name, field(own)?.name(own, rules)));
        teams.members().iter().filter_map(knob).collect::<Vec<_>>()
    };
    let team = |side| teams.seats(side).map(|seat| teams[seat].clone()).collect::<Vec<_>>();
    let met = Side::BOTH.map(|side| rules.reactions_of(&team(side))).concat();
    let fighters = |point: &Point| turned(file, game, knob, point.value).teams().clone();
    let (first, last) = (points.first()?, points.last()?);
    let place = if let Knob::Rule(rule) = knob { Some(rule.place) } else { None };
    let reason = match place {
        Some(RulePlace::Cost) if fighters(first) == fighters(last) => IdleReason::DefaultUnused,
        Some(RulePlace::Multiplier(at) | RulePlace::Freeze(at))
            if met.iter().all(|id| id.index() != at) =>
        {
            IdleReason::ReactionUnused
        }
        _ if is_flat(points) => IdleReason::NoEffect,
        _ => return None,
    };
    let mut instead = match place {
        Some(RulePlace::Cost | RulePlace::Ceiling) => {
            of_everyone(&|own| own.ultimate().map(Field::Points))
        }
        Some(RulePlace::BasicStrike) => of_everyone(&|_| Some(Field::Power(0))),
        Some(RulePlace::StatDefault(at)) => of_everyone(&|_| Some(Field::Own(at as u8))),
        Some(RulePlace::ResourceMax(at)) => {
            of_everyone(&|_| rules.resource_ids().nth(at).map(Field::Resource))
        }
        Some(RulePlace::Multiplier(_) | RulePlace::Freeze(_))
            if reason == IdleReason::ReactionUnused && !met.is_empty() =>
        {
            met.iter().map(|&id| format!("{}.multiplier", rules.reaction(id).names.id)).collect()
        }
        Some(_) => of_everyone(&|_| Some(Field::Attack)),
        None => Vec::new(),
    };
    let mut seen = std::collections::HashSet::new();
    instead.retain(|knob| seen.insert(knob.clone()));
    Some(Idle { reason, instead })
}

fn simulated(
    contest: &Contest<impl Contested>,
    value: u32,
    options: &SweepOptions,
    control: &mut Control,
) -> Point {
    let plan = match options.battles {
        Some(battles) => Plan::of(0..battles),
        None => contest.affordable(Plan::of(0..USUAL_BATTLES)),
    };
    let series = contest.series(options.seed, Extra::Nothing);
    let tally = simulate(&*series, &plan, control);
    Point {
        value,
        chances: PerOutcome::from_fn(|outcome| tally.share(tally.wins[outcome])),
        mean_rounds: tally.mean_rounds(),
        sample: Some((tally.battles(), tally.interval(Outcome::Win(Side::Left)))),
    }
}

fn find(game: &Matchup, text: &str) -> Result<(String, Knob), Problem> {
    let teams = game.teams();
    let stats = teams.everyone().flat_map(|seat| {
        let (own, rules) = (&teams[seat], game.rules());
        let knob = move |field: Field| {
            (format!("{}.{}", own.name, field.name(own, rules)), Knob::Stat(seat, field))
        };
        Field::all(own, rules).into_iter().map(knob)
    });
    let rules = game.rules().numbers().into_iter().map(|rule| (rule.key.clone(), Knob::Rule(rule)));
    let known: Vec<_> = stats.chain(rules).collect();
    let is_it = |name: &str| fold(name) == fold(text);
    let found = known.iter().find(|(name, knob)| spellings(name, knob).any(is_it));
    found.cloned().ok_or_else(|| Problem::UnknownKnob {
        found: excerpt(text),
        nearest: nearest(text, known.iter().flat_map(|(name, knob)| spellings(name, knob))),
    })
}

/// A rule's section goes without saying.
fn spellings<'n>(name: &'n str, knob: &Knob) -> impl Iterator<Item = &'n str> + use<'n> {
    let short = name.split_once('.').filter(|_| matches!(knob, Knob::Rule(_)));
    [name].into_iter().chain(short.map(|(_, short)| short))
}

fn scale(game: &Matchup, knob: &Knob) -> Scale {
    let (current, min, max, unit) = match knob {
        Knob::Stat(seat, field) => {
            let own = game.teams()[*seat].bare();
            (100 * field.get(own), 100 * field.range(own).min, 100 * field.range(own).max, 100)
        }
        Knob::Rule(rule) => {
            (rule.value, rule.min, rule.max, if rule.has_decimals { 1 } else { 100 })
        }
    };
    Scale { current, min, max, unit }
}

/// The values to try.
pub(crate) fn values(scale: Scale, options: &SweepOptions) -> Result<Vec<u32>, Problem> {
    let Scale { current, min, max, unit } = scale;
    for (end, refusal) in
        [(options.from, Problem::Start as fn(_) -> _), (options.to, Problem::Stop)]
    {
        let Some(end) = end else { continue };
        let found = (f64::from(end) / 100.0).to_string();
        let is_in_range = (min..=max).contains(&end);
        let (min, max) = ((min / 100).into(), (max / 100).into());
        if !is_in_range {
            return Err(refusal(joute_files::Problem::OutOfRange { found, min, max }));
        }
        if end % unit != 0 {
            return Err(refusal(joute_files::Problem::NotWhole { found, min, max }));
        }
    }
    // A small whole number still gets a few neighbours.
    let reach = (current / 2 / unit).max(5) * unit;
    let from = options.from.unwrap_or(current.saturating_sub(reach).max(min));
    let to = options.to.unwrap_or((current + reach).min(max));
    if from >= to {
        return Err(Problem::EmptyCourse);
    }
    let (units, gaps) = (u64::from((to - from) / unit), u64::from(options.steps.max(2) - 1));
    let mut values: Vec<u32> =
        (0..=gaps).map(|step| from + ((units * step + gaps / 2) / gaps) as u32 * unit).collect();
    values.dedup();
    Ok(values)
}

fn turned(file: &RosterFile, game: &Matchup, knob: &Knob, value: u32) -> Matchup {
    let rules = match knob {
        Knob::Rule(rule) => game.rules().with(rule, value),
        Knob::Stat(..) => game.rules().clone(),
    };
    // The rules fill in what a line leaves out, which only reading can tell.
    let is_default = |place| {
        matches!(place, RulePlace::Cost | RulePlace::StatDefault(_) | RulePlace::ResourceMax(_))
    };
    let is_default = matches!(knob, Knob::Rule(rule) if is_default(rule.place));
    let reread = is_default.then(|| Roster::read(&file.source, &rules).ok()).flatten();
    let member = |seat, worn: &Fighter| {
        let mut fighter = worn.bare().clone();
        if let Some(read) = reread.as_ref().and_then(|read| read.value.find(&fighter.name))
            && file.roster.find(&fighter.name) == Some(&fighter)
        {
            fighter = read.clone();
        }
        if let Knob::Stat(own, field) = *knob
            && own == seat
        {
            field.set(&mut fighter, value / 100);
        }
        fighter.wearing(worn.artefacts().to_vec(), &rules).expect("it wore them already")
    };
    let teams = game.teams().map(member);
    Matchup::new(rules, teams, game.first())
}
