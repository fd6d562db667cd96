//! A battle of either game that a program plays one move at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use joute_engine::{
    Battle, Contest, Contested, Figures, Level, Luck, Next, PerSide, Policy, Seat, Seats, Side,
    Tally, Transcript, Who,
};
use joute_fighters::{Hp, Rules, Stat, StatusId, Unusable};
use joute_playthrough::Recorded;
use joute_warriors::Warrior;
use serde::Serialize;

use crate::battle::Story;
use crate::fighters::check::SkillCard;

/// A move in any game: the actor's seat, the action's number, and the target's seat.
pub type Key = (usize, usize, Option<usize>);

/// What a game adds to be played by a program.
pub trait Steppable: Contested + Recorded {
    fn key(state: &Self::State, chosen: Self::Move) -> Key;

    /// How a combatant stands, besides its seat and name.
    fn combatant(&self, state: &Self::State, seat: Seat) -> impl Serialize;

    /// What each of a combatant's actions does, by its number.
    fn skills(&self, _seat: Seat) -> Vec<SkillCard> {
        Vec::new()
    }

    /// Why a move that is not among the legal ones is not, if the game can tell.
    fn objection(&self, _state: &Self::State, _key: Key) -> Option<Objection> {
        None
    }
}

/// What was done to a battle since its start, which is enough to make it again.
#[derive(Clone, Copy)]
pub enum Step {
    Played(Key),
    /// New luck: that of this seed and battle number.
    Reseeded(u64, u64),
    /// This level chose a move, which drew on its luck.
    Advised(Level),
}

pub enum Illegal {
    BattleOver,
    Move(Option<Objection>),
}

/// The rules name the resource that is lacking.
pub type Objection = (Unusable, Box<Rules>);

#[derive(Serialize)]
struct Seated<C> {
    seat: usize,
    #[serde(flatten)]
    who: Who,
    #[serde(flatten)]
    combatant: C,
}

#[derive(Clone)]
pub struct Stepped<G: Steppable> {
    contest: Arc<Contest<G>>,
    /// A side without a level is played by the program.
    players: PerSide<Option<Level>>,
    battle: Battle<G::State>,
    luck: Luck,
    log: Transcript<G::Event>,
    pub seed: u64,
    pub number: u64,
    pub steps: Vec<Step>,
}

impl<G: Steppable> Stepped<G> {
    pub fn start(
        contest: Arc<Contest<G>>,
        players: PerSide<Option<Level>>,
        seed: u64,
        number: u64,
    ) -> Self {
        let (mut luck, mut log) = (Luck::new(seed, number), Transcript::default());
        let battle = Battle::start(&contest.game, &mut luck.dice, &mut log);
        Self { contest, players, battle, luck, log, seed, number, steps: Vec::new() }
    }

    pub fn story(&self) -> Story<'_, G> {
        let Self { contest, battle, players, seed, .. } = self;
        Story {
            game: &contest.game,
            battle,
            entries: self.log.entries().into(),
            players: *players,
            seed: *seed,
        }
    }

    pub fn turn(&self) -> Option<Side> {
        if let Next::Turn(side) = self.battle.next() { Some(side) } else { None }
    }

    /// None once the battle is over.
    pub fn moves(&self) -> Vec<Key> {
        let state = self.battle.state();
        self.contest
            .game
            .moves(state)
            .filter(|_| self.turn().is_some())
            .map(|chosen| G::key(state, chosen))
            .collect()
    }

    pub fn combatants(&self) -> impl Serialize {
        let (game, names) = (&self.contest.game, self.contest.game.names());
        let seated = |seat: Seat| Seated {
            seat: seat.index(),
            who: names.who(seat),
            combatant: game.combatant(self.battle.state(), seat),
        };
        names.everyone().map(seated).collect::<Vec<_>>()
    }

    pub fn take(&mut self, step: Step) -> Result<(), Illegal> {
        match step {
            Step::Played(key) => {
                self.turn().ok_or(Illegal::BattleOver)?;
                let (game, state) = (&self.contest.game, self.battle.state());
                let chosen = game.moves(state).find(|&legal| G::key(state, legal) == key);
                let chosen = chosen.ok_or_else(|| Illegal::Move(game.objection(state, key)))?;
                self.battle.play(game, chosen, &mut self.luck.dice, &mut self.log);
            }
            Step::Reseeded(seed, number) => self.luck = Luck::new(seed, number),
            Step::Advised(level) => drop(self.choose(level)),
        }
        self.steps.push(step);
        Ok(())
    }

    /// It draws on the opponents' luck.
    pub fn choose(&mut self, level: Level) -> Option<Key> {
        let state = self.battle.state();
        self.turn()
            .map(|_| G::key(state, level.choose(&self.contest.game, state, &mut self.luck.choices)))
    }

    /// Plays one move of a level, or else of the side's own, if it is the turn of one of `sides`.
    pub fn play_builtin(&mut self, level: Option<Level>, sides: PerSide<bool>) -> bool {
        let Some(side) = self.turn().filter(|&side| sides[side]) else { return false };
        let level = level.unwrap_or(self.contest.levels[side]);
        self.steps.push(Step::Advised(level));
        self.choose(level).is_some_and(|key| self.take(Step::Played(key)).is_ok())
    }

    /// New luck that tells nothing of this battle's rolls to come, yet repeats with its seed.
    pub fn blindfold(&self) -> Step {
        Step::Reseeded(Luck::kernel_key(self.seed, self.number), self.steps.len() as u64)
    }

    /// Empty until the battle is over.
    pub fn tally(&self, has_detail: bool) -> Tally {
        let (game, mut tally) = (&self.contest.game, Tally::default());
        let Next::End(ending) = self.battle.next() else { return tally };
        tally.wins[ending.outcome()] = 1;
        tally.lengths.add(self.battle.round() as usize, 1);
        if has_detail {
            let is_alive = |seat| game.health(self.battle.state(), Seats::only(seat)) > 0;
            let survivor =
                |seat| Figures { survivals: is_alive(seat).into(), ..Figures::default() };
            tally.figures = game.names().everyone().map(survivor).collect();
            let mut memory = G::Memory::default();
            self.log
                .entries()
                .iter()
                .for_each(|entry| G::score(entry.event.clone(), &mut memory, &mut tally.figures));
        }
        tally
    }
}

/// Its stats count their modifiers.
#[derive(Serialize)]
struct FighterCondition<'g> {
    hp: Hp,
    max_hp: Hp,
    attack: u64,
    defense: u64,
    speed: u64,
    dodge: u64,
    shield: Hp,
    points: u32,
    cooldowns: Vec<u8>,
    aura: Option<&'g str>,
    frozen_turns: u8,
    burn: Hp,
    burn_turns: u8,
    /// These are the rules' own, by their ids.
    stats: BTreeMap<&'g str, u64>,
    resources: BTreeMap<&'g str, u32>,
    statuses: Vec<BorneStatus<'g>>,
}

/// A passive has no turns.
#[derive(Serialize)]
struct BorneStatus<'g> {
    id: &'g str,
    amount: Hp,
    turns: Option<u8>,
    stacks: u8,
}

impl Steppable for joute_fighters::Matchup {
    fn key(state: &Self::State, chosen: Self::Move) -> Key {
        (
            state.actor().unwrap_or_default().index(),
            chosen.action.index(),
            chosen.target.map(Seat::index),
        )
    }

    fn combatant(&self, state: &Self::State, seat: Seat) -> impl Serialize {
        let (own, stat) = (state[seat], |stat| self.stat(state, seat, stat));
        let rules = self.rules();
        let own_stats = rules.stats().filter(|stat| matches!(stat, Stat::Own(_)));
        let statuses = state.statuses(seat).map(|borne| BorneStatus {
            id: &rules.status(borne.status).names.id,
            amount: borne.amount,
            turns: self.turns_left(state, borne),
            stacks: borne.stacks,
        });
        let statuses: Vec<_> = statuses.filter(|borne| borne.turns != Some(0)).collect();
        let borne = |id| statuses.iter().find(|borne| borne.id == rules.status(id).names.id);
        let turns = |id| borne(id).and_then(|borne| borne.turns).unwrap_or(0);
        FighterCondition {
            hp: own.hp,
            max_hp: self.teams()[seat].max_hp,
            attack: stat(Stat::Attack),
            defense: stat(Stat::Defense),
            speed: stat(Stat::Speed),
            dodge: stat(Stat::Dodge),
            shield: own.shield,
            points: own.points,
            cooldowns: own.cooldowns[..self.teams()[seat].skills.len()].into(),
            aura: own.aura.map(|aura| &*self.rules().element(aura).names.id),
            frozen_turns: turns(StatusId::FREEZE),
            burn: borne(StatusId::BURN).map_or(Hp::ZERO, |borne| borne.amount),
            burn_turns: turns(StatusId::BURN),
            stats: own_stats.map(|own| (own.keyword(rules), stat(own))).collect(),
            resources: rules
                .resources()
                .iter()
                .map(|it| &*it.names.id)
                .zip(own.resources)
                .collect(),
            statuses,
        }
    }

    fn skills(&self, seat: Seat) -> Vec<SkillCard> {
        self.actions(seat)
            .map(|action| SkillCard::of(self.skill(seat, action), self.rules()))
            .collect()
    }

    fn objection(&self, state: &Self::State, (actor, number, _): Key) -> Option<Objection> {
        let actor = state.actor().filter(|seat| seat.index() == actor)?;
        let reason = self.usable(state, actor, self.actions(actor).nth(number)?).err()?;
        Some((reason, self.rules().clone().into()))
    }
}

impl Steppable for joute_warriors::Matchup {
    fn key(_: &Self::State, chosen: Self::Move) -> Key {
        (chosen.attacker.index(), 0, Some(chosen.target.index()))
    }

    fn combatant(&self, state: &Self::State, seat: Seat) -> impl Serialize {
        Warrior { hp: state.hp(seat), ..self.teams()[seat].warrior }
    }
}
