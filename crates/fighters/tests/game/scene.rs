//! Small battles set up from a few lines of roster, and played move by move.

use joute_engine::testing::{Roll, Script};
use joute_engine::{Battle, Game, Seat, Side, Teams};
use joute_fighters::{
    Action, Borne, Condition, Event, Hp, Matchup, Move, Roster, Rules, Stat, State,
};
use joute_files::Source;

pub(crate) fn rules(text: &str) -> Rules {
    Rules::read(&Source::from_text("rules.toml", text)).unwrap().value
}

pub(crate) fn roster(text: &str, rules: &Rules) -> Roster {
    Roster::read(&Source::from_text("roster.txt", text), rules).unwrap().value
}

pub(crate) fn matchup(
    roster: &Roster,
    rules: Rules,
    left: &[&str],
    right: &[&str],
    first: Option<Side>,
) -> Matchup {
    let team =
        |names: &[&str]| names.iter().map(|name| roster.find(name).unwrap().clone()).collect();
    Matchup::new(rules, Teams::new(team(left), team(right)).unwrap(), first)
}

/// `stats` from pv on; each skill from its damage on. Skills not given do nothing.
pub(crate) fn fighter(stats: &str, skills: &[&str]) -> String {
    let skill = |index: usize| format!("S{index};;{}\n", skills.get(index).unwrap_or(&"0;0;0"));
    format!("F;{stats}\n{}", (0..4).map(skill).collect::<String>())
}

/// Deals no damage, has no defence, and lasts.
pub(crate) fn dummy() -> String {
    fighter("100000;100000;0;0;0;100", &[])
}

pub(crate) fn pv(amount: f64) -> Hp {
    Hp::from_hundredths((amount * 100.0).round() as u64)
}

/// A battle in which the left side is first. Seats are numbered from 0, left team first.
pub(crate) struct Scene {
    pub(crate) game: Matchup,
    pub(crate) battle: Battle<State>,
}

impl Scene {
    pub(crate) fn new(left: &[String], right: &[String]) -> Self {
        Self::under(Rules::default(), left, right)
    }

    pub(crate) fn under(rules: Rules, left: &[String], right: &[String]) -> Self {
        let team = |texts: &[String]| {
            texts.iter().map(|text| roster(text, &rules).fighters()[0].clone()).collect()
        };
        let teams = Teams::new(team(left), team(right)).unwrap();
        Self::of(Matchup::new(rules, teams, Some(Side::Left)))
    }

    /// Under rules that allow any number of skills. Each fighter is its options, then its skills
    /// from their damage on, apart by `|`. It has 1,000 PV, atk 100, and no defence.
    pub(crate) fn own(rules_text: &str, left: &[&str], right: &[&str]) -> Self {
        let text = |own: &&str| {
            let (options, skills) = own.split_once('|').unwrap_or((own, "0;0;0"));
            let skills =
                skills.split('|').enumerate().map(|(at, skill)| format!("S{at};;{skill}\n"));
            format!("F;1000;1000;100;0;0;100;{options}\n{}", skills.collect::<String>())
        };
        let [left, right] = [left, right].map(|team| Vec::from_iter(team.iter().map(text)));
        Self::under(rules(&format!("battle.skills = 'any'\n{rules_text}")), &left, &right)
    }

    pub(crate) fn of(game: Matchup) -> Self {
        let battle = Battle::start(&game, &mut Script::default(), &mut Vec::new());
        Self { game, battle }
    }

    pub(crate) fn actor(&self) -> usize {
        self.battle.state().actor().unwrap().index()
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.game.moves(self.battle.state()).collect()
    }

    pub(crate) fn seat(&self, index: usize) -> Condition {
        self.battle.state()[Seat::new(index)]
    }

    /// The status of this id, if the fighter bears it.
    pub(crate) fn borne(&self, index: usize, id: &str) -> Option<Borne> {
        let is_it = |borne: &&Borne| self.game.rules().status(borne.status).names.id == id;
        self.battle
            .state()
            .statuses(Seat::new(index))
            .find(is_it)
            .copied()
            .filter(Borne::is_in_force)
    }

    pub(crate) fn turns(&self, index: usize, id: &str) -> u8 {
        self.borne(index, id)
            .and_then(|borne| self.game.turns_left(self.battle.state(), &borne))
            .unwrap_or(0)
    }

    /// Everyone's PV.
    pub(crate) fn health(&self) -> Vec<f64> {
        self.game.teams().everyone().map(|seat| self.seat(seat.index()).hp.points()).collect()
    }

    pub(crate) fn stat(&self, index: usize, stat: Stat) -> u64 {
        self.game.stat(self.battle.state(), Seat::new(index), stat)
    }

    /// The actor uses `action` on `target`, or on whom it must; the rolls must all be asked for.
    pub(crate) fn roll(
        &mut self,
        action: Action,
        target: usize,
        rolls: &[(u32, bool)],
    ) -> Vec<Event> {
        let rolls = rolls.iter().map(|&(chance, success)| Roll::Percent { chance, success });
        self.script(action, target, Script::new(rolls))
    }

    pub(crate) fn script(
        &mut self,
        action: Action,
        target: usize,
        mut script: Script,
    ) -> Vec<Event> {
        let aims = |legal: &Move| {
            legal.action == action && legal.target.is_none_or(|seat| seat.index() == target)
        };
        let chosen = self.moves().into_iter().find(aims).expect("the move is legal");
        let mut events = Vec::new();
        self.battle.play(&self.game, chosen, &mut script, &mut events);
        events
    }

    pub(crate) fn skill(&mut self, index: u8, target: usize) -> Vec<Event> {
        self.roll(Action::Skill(index), target, &[])
    }

    /// Whoever acts makes a basic strike on the first enemy.
    pub(crate) fn pass(&mut self) -> Vec<Event> {
        let target = self.moves()[0].target.unwrap().index();
        self.roll(Action::Strike, target, &[])
    }

    /// The actors of the next turns, in each of which the first skill is used on the first target.
    pub(crate) fn actors(&mut self, turns: usize) -> Vec<usize> {
        let turn = |_| {
            let first = self.moves().into_iter().find(|legal| legal.action == Action::Skill(0));
            let actor = self.actor();
            self.skill(0, first.unwrap().target.map_or(0, Seat::index));
            actor
        };
        (0..turns).map(turn).collect()
    }

    /// Seat 0 uses a skill on `target`, then the others pass until its next turn.
    pub(crate) fn round(&mut self, index: u8, target: usize) -> Vec<Event> {
        let mut events = self.skill(index, target);
        while self.actor() != 0 {
            events.extend(self.pass());
        }
        events
    }
}
