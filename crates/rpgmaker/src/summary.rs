//! Many battles of one fight, counted; or one, told.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use joute_engine::{
    Battle, Control, Counts, Entry, Log, Luck, Next, Outcome, PerOutcome, PerSide, Policy, Seat,
    Stopped, Transcript, Z_95, wilson,
};

use crate::battle::Seated;
use crate::fight::Technique;
use crate::{Ai, Event, Fight, Gauge, Id, State};

/// Threads take this many battles at a time.
const BLOCK: u64 = 64;

/// Every count is an integer, so it does not depend on the threads. The party is the left side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: PerOutcome<u64>,
    /// The total over all battles.
    pub rounds: u64,
    /// The party's HP at the end, summed over all battles, lost ones included.
    pub hp_left: u128,
    pub mp_left: u128,
    /// The party's total at the start of a battle.
    pub full_hp: u64,
    pub full_mp: u64,
    /// There is one for each skill that each battler could come to use, by seat and then by id.
    pub skills: Vec<SkillUse>,
}

/// What one battler did with one skill, summed over all battles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkillUse {
    pub user: Seat,
    pub skill: Id,
    pub uses: u64,
    /// How many times its formula landed, counters included.
    pub hits: u64,
    /// How many of those hits came to 0.
    pub zero_hits: u64,
    /// The HP that those hits took.
    pub damage: u128,
}

impl Summary {
    pub fn battles(&self) -> u64 {
        self.wins.left + self.wins.right + self.wins.draw
    }

    fn mean(&self, total: u128) -> f64 {
        total as f64 / self.battles().max(1) as f64
    }

    pub fn share(&self, outcome: Outcome) -> f64 {
        self.mean(self.wins[outcome].into())
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins.left.into())
    }

    /// The outcome's 95 % interval.
    pub fn interval(&self, outcome: Outcome) -> [f64; 2] {
        wilson(self.wins[outcome] as f64, (self.battles() - self.wins[outcome]) as f64, Z_95)
    }

    pub fn mean_rounds(&self) -> f64 {
        self.mean(self.rounds.into())
    }

    pub fn mean_hp(&self) -> f64 {
        self.mean(self.hp_left)
    }

    pub fn mean_mp(&self) -> f64 {
        self.mean(self.mp_left)
    }
}

impl Counts for Summary {
    /// Both must be of the same fight.
    fn merge(&mut self, other: &Self) {
        Outcome::ALL.into_iter().for_each(|outcome| self.wins[outcome] += other.wins[outcome]);
        self.rounds += other.rounds;
        self.hp_left += other.hp_left;
        self.mp_left += other.mp_left;
        for (own, more) in self.skills.iter_mut().zip(&other.skills) {
            own.uses += more.uses;
            own.hits += more.hits;
            own.zero_hits += more.zero_hits;
            own.damage += more.damage;
        }
    }
}

/// One battle, from its start to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub entries: Vec<Entry<Event>>,
    pub outcome: Outcome,
    pub rounds: u32,
    pub end: State,
}

struct Counter<'c> {
    /// For each skill's id and each seat, its index in `skills`.
    indices: &'c [Seated<u32>],
    skills: &'c mut [SkillUse],
}

impl Counter<'_> {
    #[inline]
    fn find(&mut self, user: Seat, skill: Id) -> &mut SkillUse {
        &mut self.skills[self.indices[skill as usize][user] as usize]
    }
}

impl Log<Event> for Counter<'_> {
    #[inline(always)]
    fn record(&mut self, event: Event) {
        match event {
            Event::Uses { user, skill, .. } => self.find(user, skill).uses += 1,
            Event::Hits { user, skill, gauge, amount, before, after, .. } => {
                let counts = self.find(user, skill);
                counts.hits += 1;
                counts.zero_hits += u64::from(amount == 0);
                counts.damage +=
                    if gauge == Gauge::Hp { (before - after).max(0) as u128 } else { 0 };
            }
            _ => {}
        }
    }
}

impl Fight {
    /// Plays the battles that have these numbers. Each depends only on the seed and its number, so
    /// a later range can be [merged](Counts::merge) into an earlier one. With
    /// `Control::unwatched(1)`, it runs on the calling thread and can't fail.
    pub fn simulate(
        &self,
        ai: Ai,
        seed: u64,
        numbers: Range<u64>,
        control: &mut Control,
    ) -> Result<Summary, Stopped> {
        let mut blank = Summary::default();
        let mut indices =
            vec![Seated::default(); self.skills.last().map_or(0, |&id| id as usize + 1)];
        for user in self.combatants.everyone() {
            for &Technique { id: skill, .. } in &self.repertoires[user].techniques {
                indices[skill as usize][user] = blank.skills.len() as u32;
                blank.skills.push(SkillUse { user, skill, ..SkillUse::default() });
            }
        }
        [blank.full_hp, blank.full_mp] =
            [Gauge::Hp, Gauge::Mp].map(|it| self.party_total(&self.start, it));
        let (size, stop) = (if ai.searches() { 1 } else { BLOCK }, control.stop_flag());
        let blocks = numbers.end.saturating_sub(numbers.start).div_ceil(size);
        control.count(blocks, &blank, |summary, block| {
            let first = numbers.start + block * size;
            for number in first..numbers.end.min(first.saturating_add(size)) {
                let mut counter = Counter { indices: &indices, skills: &mut summary.skills };
                let Ok((battle, outcome)) =
                    self.fight_out(ai, Luck::new(seed, number), &mut counter, stop)
                else {
                    return;
                };
                summary.wins[outcome] += 1;
                summary.rounds += u64::from(battle.round());
                summary.hp_left += u128::from(self.party_total(battle.state(), Gauge::Hp));
                summary.mp_left += u128::from(self.party_total(battle.state(), Gauge::Mp));
            }
        })
    }

    /// The battle that has this number in [`simulate`](Self::simulate), with all its events.
    pub fn battle(
        &self,
        ai: Ai,
        seed: u64,
        number: u64,
        control: &Control,
    ) -> Result<Story, Stopped> {
        let mut log = Transcript::default();
        let (battle, outcome) =
            self.fight_out(ai, Luck::new(seed, number), &mut log, control.stop_flag())?;
        Ok(Story {
            entries: log.take(),
            outcome,
            rounds: battle.round(),
            end: battle.state().clone(),
        })
    }

    fn fight_out(
        &self,
        ai: Ai,
        mut luck: Luck,
        log: &mut impl Log<Event>,
        stop: &AtomicBool,
    ) -> Result<(Battle<State>, Outcome), Stopped> {
        let mut battle = Battle::start(self, &mut luck.dice, log);
        loop {
            if let Next::End(ending) = battle.next() {
                return Ok((battle, ending.outcome()));
            }
            battle.step(self, &PerSide { left: ai, right: ai }, &mut luck, log, stop)?;
        }
    }

    /// An actor who was made to escape is no longer of the party.
    fn party_total(&self, state: &State, gauge: Gauge) -> u64 {
        self.party()
            .filter(|&seat| state.is_present(seat))
            .map(|seat| state.gauge(seat, gauge) as u64)
            .sum()
    }
}
