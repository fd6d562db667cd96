//! What a trigger can do. All of an operation is here: how it is read and written, what it does in
//! a battle, and what `hard` should expect of it.

use joute_engine::{Chance, Log, Seat};

use super::Moment;
use crate::battle::{Firing, Origin, Turn};
use crate::rules::{Reader, Setting, quoted};
use crate::{Effect, Event, Formula, Problem, ResourceId, Rules, fields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Defence and shield are no help against it.
    Lose(Formula),
    Heal(Formula),
    Shield(Formula),
    /// The bearer makes a plain hit of this power.
    Strike(Formula),
    Give(Vec<Effect>),
    /// Below 0, it takes the resource away.
    Gain(ResourceId, Formula),
    ExtraTurn,
    /// The bearer loses the turn that is starting.
    LoseTurn,
    /// The bearer loses the status.
    End,
}

/// What an operation comes to for its receiver, in the few terms that an opponent weighs.
pub(crate) enum Yield<'o> {
    Loss(&'o Formula),
    Health(&'o Formula),
    Hit(&'o Formula),
    Effects(&'o [Effect]),
    Resource(ResourceId, &'o Formula),
    Turns(f32),
    Nothing,
}

impl Operation {
    pub(super) const KEYS: [&str; 9] =
        ["lose", "heal", "shield", "strike", "give", "gain", "extra_turn", "lose_turn", "end"];

    /// Gives the operations of one of those keys: none for `false`, or once an error is reported.
    pub(super) fn read(setting: &Setting, moment: Moment, reader: &mut Reader) -> Vec<Self> {
        let flag = |reader: &mut Reader, own| reader.values.boolean(setting)?.then_some(own);
        let amount = |reader: &mut Reader| reader.unsigned(setting, Problem::SignedAmount);
        Vec::from_iter(match setting.word().as_str() {
            "lose" => amount(reader).map(Self::Lose),
            "heal" => amount(reader).map(Self::Heal),
            "shield" => amount(reader).map(Self::Shield),
            "strike" => amount(reader).map(Self::Strike),
            "give" => Some(Self::Give(reader.effects(setting, |effect, rules| {
                (!effect.is_given())
                    .then(|| Problem::NotATriggerEffect { effect: effect.text(rules) })
            }))),
            "gain" => {
                let each = reader.values.section(setting);
                return each.iter().filter_map(|gain| Self::read_gain(gain, reader)).collect();
            }
            "extra_turn" => flag(reader, Self::ExtraTurn),
            "lose_turn" if moment != Moment::TurnStart => {
                reader.values.refuse_key(setting, Problem::OnlyAtTurnStart);
                None
            }
            "lose_turn" => flag(reader, Self::LoseTurn),
            _ => flag(reader, Self::End),
        })
    }

    fn read_gain(gain: &Setting, reader: &mut Reader) -> Option<Self> {
        let resource = reader.rules.parse_resource(gain.key);
        let resource = reader.values.reporter.accept(gain.key_span, &gain.path, resource)?;
        Some(Self::Gain(resource, reader.formula(gain)?))
    }

    /// Its line in `rules.toml`.
    pub(super) fn text(&self, rules: &Rules) -> String {
        let formula = quoted(self.formula().map_or("", Formula::text));
        match self {
            Self::Lose(_) => format!("lose = {formula}"),
            Self::Heal(_) => format!("heal = {formula}"),
            Self::Shield(_) => format!("shield = {formula}"),
            Self::Strike(_) => format!("strike = {formula}"),
            Self::Give(effects) => format!("give = {}", quoted(&Effect::list_text(effects, rules))),
            Self::Gain(id, _) => {
                format!("gain.{} = {formula}", quoted(&rules.resource(*id).names.id))
            }
            Self::ExtraTurn => "extra_turn = true".to_owned(),
            Self::LoseTurn => "lose_turn = true".to_owned(),
            Self::End => "end = true".to_owned(),
        }
    }

    pub(super) fn formula(&self) -> Option<&Formula> {
        match self.expected() {
            Yield::Loss(it) | Yield::Health(it) | Yield::Hit(it) | Yield::Resource(_, it) => {
                Some(it)
            }
            Yield::Effects(_) | Yield::Turns(_) | Yield::Nothing => None,
        }
    }

    /// Whether it can bring about the very moment that set it off.
    pub(super) fn renews(&self, moment: Moment) -> bool {
        match self {
            Self::Strike(_) => moment == Moment::Dealing,
            Self::ExtraTurn => {
                !matches!(moment, Moment::BattleStart | Moment::KnockOut | Moment::AllyKnockOut)
            }
            _ => false,
        }
    }

    /// Whether its own event names the status, so that the trigger need not be told.
    pub(crate) fn names_its_status(&self) -> bool {
        matches!(self, Self::Lose(_) | Self::LoseTurn | Self::End)
    }

    pub(crate) fn expected(&self) -> Yield<'_> {
        match self {
            Self::Lose(amount) => Yield::Loss(amount),
            Self::Heal(amount) | Self::Shield(amount) => Yield::Health(amount),
            Self::Strike(power) => Yield::Hit(power),
            Self::Give(effects) => Yield::Effects(effects),
            Self::Gain(resource, amount) => Yield::Resource(*resource, amount),
            Self::ExtraTurn => Yield::Turns(1.0),
            Self::LoseTurn => Yield::Turns(-1.0),
            Self::End => Yield::Nothing,
        }
    }

    pub(crate) fn apply<C: Chance, L: Log<Event>>(
        &self,
        turn: &mut Turn<C, L>,
        firing: &Firing,
        receiver: Seat,
    ) {
        let (game, bearer, status) = (turn.game, firing.borne.bearer, firing.borne.status);
        let value = self.formula().map_or(0.0, |it| game.value(turn.state, it, &firing.scope));
        let amount = game.rules().rounding().of_points(value);
        // What a status does to its own bearer is its giver's doing.
        let author = if receiver == bearer { firing.borne.giver } else { bearer };
        match self {
            Self::Lose(_) => turn.hurt(author, receiver, status, amount),
            Self::Heal(_) => turn.heal(author, receiver, amount),
            Self::Shield(_) => turn.shield(receiver, amount),
            Self::Strike(_) => {
                let power = (value.round() as u32).min(fields::POWER.max);
                turn.strike(bearer, receiver, power, firing.moment == Moment::Taking);
            }
            Self::Give(effects) => {
                turn.give(bearer, receiver, effects, |_| true, Origin::Status(status))
            }
            Self::Gain(resource, _) => {
                turn.change_resource(receiver, *resource, value.round() as i32)
            }
            Self::ExtraTurn => turn.grant_extra_turn(receiver),
            Self::LoseTurn => turn.lose_turn(&firing.borne),
            Self::End => turn.end_status(bearer, status),
        }
    }
}
