//! One fighter's hits on another, before luck has its say.

use joute_engine::{Percent, Seat};

use super::{Matchup, State, Technique};
use crate::statuses::Marks;
use crate::{Blow, Contact, ElementId, Multiplier, Rate, Stat};

/// Statuses multiply a hit by at most this many %.
const MAX_RATE: f64 = 10_000.0;

/// What those hits have in common, so that trying several skills works it out once.
#[derive(Clone, Copy)]
pub(crate) struct Facing<'a> {
    game: &'a Matchup,
    state: &'a State,
    actor: Seat,
    pub(crate) target: Seat,
    attack: u64,
    defense: u64,
    pub(crate) dodge: Percent,
    /// These two are the products of statuses' rates.
    accuracy: Option<f64>,
    statuses: Option<Multiplier>,
    aura: Option<ElementId>,
    has_resistances: bool,
}

impl Matchup {
    #[inline(always)]
    pub(crate) fn facing<'a>(&'a self, state: &'a State, actor: Seat, target: Seat) -> Facing<'a> {
        let plain = Facing {
            game: self,
            state,
            actor,
            target,
            attack: self.modified(state, actor, Stat::Attack),
            defense: self.modified(state, target, Stat::Defense),
            dodge: Percent::clamped(self.modified(state, target, Stat::Dodge) as u32),
            accuracy: None,
            statuses: None,
            aura: state[target].aura,
            has_resistances: self.card(target).has_resistances,
        };
        let marks = state[actor].marks.and(state[target].marks);
        if marks.has(Marks::ON_HITS) { plain.under_statuses() } else { plain }
    }
}

impl Facing<'_> {
    #[inline(always)]
    fn under_statuses(mut self) -> Self {
        let Self { game, state, actor, target, .. } = self;
        let dealt = game.rate(state, actor, Rate::DamageDealt, target);
        let taken = game.rate(state, target, Rate::DamageTaken, actor);
        self.statuses = dealt.or(taken).map(|_| {
            let percent = 100.0 * dealt.unwrap_or(1.0) * taken.unwrap_or(1.0);
            Multiplier::from_percent((percent.clamp(0.0, MAX_RATE) + 0.5) as u32)
        });
        self.accuracy = game.rate(state, actor, Rate::Accuracy, target);
        self.dodge = game.dodge(state, target);
        // A formula reads for itself the stats that it needs.
        if game.rules.default_formula().is_none() {
            self.attack = game.stat(state, actor, Stat::Attack);
            self.defense = game.stat(state, target, Stat::Defense);
        }
        self
    }

    /// The chance that a hit lands, before any dodge.
    #[inline(always)]
    pub(crate) fn accuracy(&self, technique: &Technique) -> Percent {
        let own = technique.accuracy;
        let rated = |rate: f64| Percent::clamped((f64::from(own.get()) * rate).round() as u32);
        self.accuracy.map_or(own, rated)
    }

    /// A hit without luck, and what its element does.
    #[inline(always)]
    pub(crate) fn blow(&self, technique: &Technique) -> (Blow, Contact) {
        let Self { game, state, actor, target, attack, defense, statuses, .. } = *self;
        let contact = game.rules.contact(self.aura, technique.element);
        let resisted = technique.element.filter(|_| self.has_resistances);
        let resistance = resisted.and_then(|element| game.teams[target].resistance(element));
        let blow = Blow {
            attack,
            defense,
            power: technique.power,
            formula: game.formula_value(state, actor, technique, target),
            critical: None,
            reaction: contact.reaction().map(|reaction| game.rules.reaction(reaction).multiplier),
            affinity: technique.affinity,
            resistance: resistance.map(Multiplier::resisted),
            statuses,
            variance: None,
            rounding: game.rules.rounding,
        };
        (blow, contact)
    }
}
