//! A tiny project that a test edits, and battles of it in which luck has no say.
//!
//! The hero (1,000 HP, 100 MP, 50 AGI) acts before the slime (1,000 HP, 100 MP, 10 AGI). Their other
//! parameters are 20. An attack never misses, and deals its user's ATK.

use joute_engine::{Battle, Control, Generator, Next, Seat};
use joute_rpgmaker::{
    Ai, Event, Fight, Finding, Gauge, Id, Member, Move, Project, Setup, State, Summary,
};
use serde_json::{Value, json};

pub(crate) const HERO: Seat = Seat::new(0);
/// It is the slime's seat when the hero is alone.
pub(crate) const SLIME: Seat = Seat::new(1);
/// This skill does nothing.
pub(crate) const IDLE: Id = 3;

#[derive(Clone)]
pub(crate) struct Draft {
    /// Each data file is under its stem.
    pub(crate) files: Value,
    pub(crate) setup: Setup,
}

fn merge(entry: &mut Value, changes: Value) {
    match changes {
        Value::Object(changes) => {
            changes.into_iter().for_each(|(key, it)| merge(&mut entry[key], it))
        }
        other => *entry = other,
    }
}

pub(crate) fn effect(code: u32, id: Id, value: f64) -> Value {
    json!({"code": code, "dataId": id, "value1": value, "value2": 0})
}

pub(crate) fn traits(all: &[(u32, Id, f64)]) -> Value {
    all.iter()
        .map(|(code, id, value)| json!({"code": code, "dataId": id, "value": value}))
        .collect()
}

pub(crate) fn pattern(skill: Id, rating: u32, (kind, one, other): (u32, f64, f64)) -> Value {
    json!({"skillId": skill, "rating": rating, "conditionType": kind, "conditionParam1": one, "conditionParam2": other})
}

pub(crate) const ALWAYS: (u32, f64, f64) = (0, 0.0, 0.0);

impl Draft {
    pub(crate) fn mv() -> Self {
        let curves = [1_000, 100, 20, 20, 20, 20, 50, 20].map(|value| vec![value; 100]);
        let hero = |name| json!({"name": name, "classId": 1, "traits": []});
        let files = json!({
            "System": {"partyMembers": [1], "equipTypes": ["", "Weapon", "Shield", "Body"]},
            "Actors": [null, hero("Hero"), hero("Friend")],
            "Classes": [null, {
                "name": "Knight", "params": curves, "learnings": [{"level": 1, "skillId": IDLE}],
                "traits": traits(&[(22, 0, 1.0), (41, 1, 0.0), (51, 1, 0.0), (52, 1, 0.0), (62, 3, 0.0)]),
            }],
            "Skills": [
                null,
                {"name": "Attack", "scope": 1, "hitType": 1, "effects": [effect(21, 0, 1.0)],
                 "damage": {"type": 1, "elementId": -1, "formula": "a.atk", "critical": true}},
                {"name": "Guard", "scope": 11, "speed": 2000, "effects": [effect(21, 2, 1.0)]},
                {"name": "Idle"},
            ],
            "States": [
                null,
                {"name": "Out", "restriction": 4},
                {"name": "Guard", "autoRemovalTiming": 2, "minTurns": 1, "maxTurns": 1, "traits": traits(&[(62, 1, 0.0)])},
            ],
            "Enemies": [null, {
                "name": "Slime", "params": [1_000, 100, 20, 20, 20, 20, 10, 20],
                "actions": [pattern(IDLE, 5, ALWAYS)], "traits": traits(&[(22, 0, 1.0), (62, 3, 0.0)]),
            }],
            "Troops": [null, {"name": "Slime", "members": [{"enemyId": 1}]}],
            "Items": [null], "Weapons": [null], "Armors": [null], "CommonEvents": [null],
        });
        Self { files, setup: Setup::new(1, vec![Member::new(1, 1)]) }
    }

    pub(crate) fn mz() -> Self {
        let mut draft = Self::mv();
        draft.files["System"]["battleSystem"] = json!(0);
        draft
    }

    pub(crate) fn add(&mut self, file: &str, entry: Value) -> Id {
        let entries = self.files[file].as_array_mut().expect("a list");
        entries.push(entry);
        entries.len() as Id - 1
    }

    pub(crate) fn edit(&mut self, file: &str, id: Id, changes: Value) -> &mut Self {
        merge(&mut self.files[file][id as usize], changes);
        self
    }

    pub(crate) fn give(&mut self, file: &str, id: Id, more: &[(u32, Id, f64)]) -> &mut Self {
        let own = self.files[file][id as usize]["traits"].as_array_mut().expect("a list");
        own.extend(traits(more).as_array().expect("a list").clone());
        self
    }

    /// Adds a skill that the heroes know: a certain hit on one enemy, but for these changes.
    pub(crate) fn skill(&mut self, changes: Value) -> Id {
        let mut skill = json!({"name": "Trick", "scope": 1, "stypeId": 1});
        merge(&mut skill, changes);
        let id = self.add("Skills", skill);
        let learnings = self.files["Classes"][1]["learnings"].as_array_mut().expect("a list");
        learnings.push(json!({"level": 1, "skillId": id}));
        id
    }

    pub(crate) fn harm(&mut self, formula: &str) -> Id {
        self.skill(json!({"damage": {"type": 1, "formula": formula}}))
    }

    /// Adds a state, and a skill of this scope that gives it.
    pub(crate) fn state(&mut self, scope: u32, state: Value) -> (Id, Id) {
        let state = self.add("States", state);
        (state, self.skill(json!({"scope": scope, "effects": [effect(21, state, 1.0)]})))
    }

    pub(crate) fn slime_uses(&mut self, skill: Id) -> &mut Self {
        self.edit("Enemies", 1, json!({"actions": [pattern(skill, 5, ALWAYS)]}))
    }

    pub(crate) fn with_friend(&mut self) -> &mut Self {
        self.setup.party.push(Member::new(2, 1));
        self.give("Actors", 2, &[(21, 6, 0.6)])
    }

    pub(crate) fn slimes(&mut self, count: usize) -> &mut Self {
        self.edit("Troops", 1, json!({"members": vec![json!({"enemyId": 1}); count]}))
    }

    pub(crate) fn file(&self, path: &str) -> Option<Vec<u8>> {
        let stem = path.strip_prefix("data/")?.strip_suffix(".json")?;
        self.files.get(stem).map(|json| json.to_string().into_bytes())
    }

    pub(crate) fn read(&self) -> Result<Project, Vec<Finding>> {
        Project::read(&mut |path| self.file(path), &[])
    }

    pub(crate) fn project(&self) -> Project {
        self.read().expect("the draft can be read")
    }

    pub(crate) fn fight(&self) -> Fight {
        Fight::new(&self.project(), &self.setup).expect("the draft can be fought")
    }

    pub(crate) fn simulate(&self, ai: Ai, battles: u64) -> Summary {
        simulate(&self.fight(), ai, battles)
    }

    pub(crate) fn start(&self) -> Table {
        self.start_with(1)
    }

    pub(crate) fn start_with(&self, seed: u64) -> Table {
        Table::new(self.fight(), seed)
    }

    /// The damage of the first hit of the hero's skill.
    pub(crate) fn dealt(&self, skill: Id) -> i32 {
        amounts(&self.start().play(skill))[0]
    }

    /// What the first turn's events come to, in each of 2,000 battles.
    pub(crate) fn sample<T>(&self, skills: &[Id], measure: impl Fn(&[Event]) -> T) -> Vec<T> {
        let fight = self.fight();
        let turn = |seed| {
            let mut table = Table::new(fight.clone(), seed);
            measure(&skills.iter().flat_map(|&skill| table.play(skill)).collect::<Vec<_>>())
        };
        (0..2_000).map(turn).collect()
    }

    /// The test fails unless the event comes this often, within four standard errors.
    #[track_caller]
    pub(crate) fn assert_chance(&self, skills: &[Id], chance: f64, is_it: impl Fn(&Event) -> bool) {
        let seen = self.sample(skills, |events| events.iter().any(&is_it));
        let share = seen.iter().filter(|&&it| it).count() as f64 / 2_000.0;
        let margin = 4.0 * (chance * (1.0 - chance) / 2_000.0).sqrt();
        assert!((share - chance).abs() <= margin, "{share} instead of {chance}");
    }
}

pub(crate) fn simulate(fight: &Fight, ai: Ai, battles: u64) -> Summary {
    fight.simulate(ai, 1, 0..battles, &mut Control::unwatched(1)).expect("nothing stops it")
}

/// A project of the repository, by its path from this crate.
pub(crate) fn stored(folder: &str) -> Project {
    let open = &mut |path: &str| {
        std::fs::read(format!("{}/{folder}/{path}", env!("CARGO_MANIFEST_DIR"))).ok()
    };
    Project::read(open, &[]).expect("it can be read")
}

pub(crate) const EXAMPLE: &str = "../../examples/rpgmaker";

/// A battle that a test plays command by command.
pub(crate) struct Table {
    pub(crate) fight: Fight,
    pub(crate) battle: Battle<State>,
    dice: Generator,
    events: Vec<Event>,
}

impl Table {
    fn new(fight: Fight, seed: u64) -> Self {
        let (mut dice, mut events) = (Generator::new(seed), Vec::new());
        Self { battle: Battle::start(&fight, &mut dice, &mut events), fight, dice, events }
    }

    /// Gives what happens until the next command.
    pub(crate) fn command(&mut self, chosen: Move) -> Vec<Event> {
        if matches!(self.battle.next(), Next::Turn(_)) {
            self.battle.play(&self.fight, chosen, &mut self.dice, &mut self.events);
        }
        std::mem::take(&mut self.events)
    }

    pub(crate) fn play(&mut self, skill: Id) -> Vec<Event> {
        self.command(Move::Use { skill, target: None })
    }

    pub(crate) fn aim(&mut self, skill: Id, seat: usize) -> Vec<Event> {
        self.command(Move::Use { skill, target: Some(Seat::new(seat)) })
    }

    pub(crate) fn state(&self) -> &State {
        self.battle.state()
    }

    pub(crate) fn gauges(&self, seat: Seat) -> [i32; 3] {
        [Gauge::Hp, Gauge::Mp, Gauge::Tp].map(|gauge| self.state().gauge(seat, gauge))
    }

    pub(crate) fn hp(&self, seat: Seat) -> i32 {
        self.gauges(seat)[0]
    }

    pub(crate) fn states(&self, seat: Seat) -> Vec<Id> {
        self.state().states(seat).collect()
    }
}

pub(crate) fn amounts(events: &[Event]) -> Vec<i32> {
    events
        .iter()
        .filter_map(|it| if let Event::Hits { amount, .. } = it { Some(*amount) } else { None })
        .collect()
}

pub(crate) fn targets(events: &[Event]) -> Vec<usize> {
    events
        .iter()
        .filter_map(
            |it| if let Event::Hits { target, .. } = it { Some(target.index()) } else { None },
        )
        .collect()
}

/// Each use of a skill, with its user's seat.
pub(crate) fn uses(events: &[Event]) -> Vec<(usize, Id)> {
    events
        .iter()
        .filter_map(|it| {
            if let Event::Uses { user, skill, .. } = it {
                Some((user.index(), *skill))
            } else {
                None
            }
        })
        .collect()
}
