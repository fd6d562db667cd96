//! The damage of one hit, step by step.

use joute_fighters::fields::{ATTACK, CRIT_DAMAGE, DEFENSE, POWER};
use joute_fighters::{Blow, Hp, Multiplier, Names, Step};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::RulesFile;
use crate::values::Whole;
use crate::{Context, Problem, Response, Result, Use, at, request};

request! {
    pub struct DamageRequest {
        atk: Whole<{ ATTACK.min as u64 }, { ATTACK.max as u64 }>,
        def: Whole<{ DEFENSE.min as u64 }, { DEFENSE.max as u64 }>,
        power: Whole<{ POWER.min as u64 }, { POWER.max as u64 }>,
        crit: Option<Whole<{ CRIT_DAMAGE.min as u64 }, { CRIT_DAMAGE.max as u64 }>>,
        aura: Option<String> => label("ELEMENT").needs("element"),
        element: Option<String> => label("ELEMENT"),
        rules: RulesFile,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Damage {
    pub damage: Hp,
    critical: bool,
    reaction: Option<String>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub blow: Blow,
    #[serde(skip)]
    pub reaction_names: Option<Names>,
}

impl Use for DamageRequest {
    type Response = Damage;

    fn run(self, context: &mut Context) -> Result<Damage> {
        let rules = self.rules.load(context)?;
        let aura = rules.parse_aura(self.aura.as_deref().unwrap_or("0")).map_err(at("aura"))?;
        let element =
            rules.parse_element(self.element.as_deref().unwrap_or("0")).map_err(at("element"))?;
        let reaction = rules.contact(aura, element).reaction().map(|id| rules.reaction(id));
        let blow = Blow {
            attack: self.atk.0,
            defense: self.def.0,
            power: self.power.0 as u32,
            critical: self.crit.and_then(|crit| Multiplier::critical(crit.0 as u32)),
            reaction: reaction.map(|reaction| reaction.multiplier),
            affinity: None,
        };
        if self.crit.is_some() && blow.critical.is_none() {
            context.warn("crit", Problem::CritCancelled);
        }
        Ok(Damage {
            damage: blow.damage(),
            critical: blow.critical.is_some(),
            reaction: reaction.map(|reaction| reaction.names.id.clone()),
            steps: blow.steps(),
            blow,
            reaction_names: reaction.map(|reaction| reaction.names.clone()),
        })
    }
}

impl Response for Damage {}
