//! What a fighter does in some turns against a target that never falls.
//!
//! The battle itself is played, so cooldowns, points, modifiers, burns and reactions are the game's.
//! The `normal` AI minds no stat, so one such battle holds for all builds of the same charge.

use joute_engine::{Battle, Generator, Next, Opponents, Percent, Seat, Teams};
use joute_fighters::{Event, Fighter, Hp, Multiplier, Rules, Stat, StatusId, fields};

use crate::roster_file::matchup;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rotation {
    /// Each hit is given with how often it comes.
    pub(super) hits: Vec<(Hit, u64)>,
    /// The caster's attack in % of its usual, and the burn in % of that; with how often it hurts.
    pub(super) burns: Vec<((u64, u32), u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hit {
    /// This is its [`Action::index`](joute_fighters::Action::index).
    pub(super) action: usize,
    pub(super) power: u32,
    /// The attack is in % of the fighter's usual one.
    pub(super) attack: u64,
    pub(super) defense: u64,
    pub(super) reaction: Option<Multiplier>,
}

fn count<T: PartialEq>(counts: &mut Vec<(T, u64)>, item: T) {
    match counts.iter_mut().find(|(known, _)| *known == item) {
        Some((_, count)) => *count += 1,
        None => counts.push((item, 1)),
    }
}

impl Rotation {
    pub(super) fn of(fighter: &Fighter, rules: &Rules, defense: u32, turns: u32) -> Self {
        let (actor, target) = (Seat::new(0), Seat::new(1));
        // With an attack of 100, the stat in battle reads as a percentage.
        let mut striker = fighter.clone();
        (striker.attack, striker.hp) = (100, fighter.max_hp);
        let mut dummy = fighter.bare().clone();
        (dummy.attack, dummy.defense, dummy.speed, dummy.dodge) = (0, defense, 0, Percent::NEVER);
        (dummy.hp, dummy.skills) = (Hp::whole(fields::HP.max), Default::default());
        dummy.max_hp = dummy.hp;
        let game = matchup(
            &rules.clone().into(),
            Teams::new(vec![striker], vec![dummy]).expect("a legal size"),
        );

        let (mut chance, mut events) = (Generator::new(0), Vec::new());
        let mut battle = Battle::start(&game, &mut chance, &mut events);
        let (mut rotation, mut burn) = (Self::default(), (0, 0));
        while matches!(battle.next(), Next::Turn(_)) && battle.round() <= turns {
            let (state, chosen) = (battle.state(), game.normal_move(battle.state()));
            let attack = game.stat(state, actor, Stat::Attack);
            let defense = game.stat(state, target, Stat::Defense);
            battle.play(&game, chosen, &mut chance, &mut events);
            for event in events.drain(..) {
                match event {
                    Event::Hit { actor: own, reaction, .. } if own == actor => {
                        let (action, power) =
                            (chosen.action.index(), game.skill(actor, chosen.action).power);
                        let reaction = reaction.map(|id| rules.reaction(id).multiplier);
                        count(&mut rotation.hits, Hit { action, power, attack, defense, reaction });
                    }
                    Event::StatusGiven { amount: damage, status: StatusId::BURN, .. } => {
                        burn = (attack, (damage.hundredths() / attack.max(1)) as u32);
                    }
                    Event::Hurt { .. } => count(&mut rotation.burns, burn),
                    _ => {}
                }
            }
        }
        rotation
    }
}
