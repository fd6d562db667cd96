//! The damage of one hit, step by step.

use joute_fighters::fields::{ATTACK, CRIT_DAMAGE, DEFENSE, OWN_STAT, POWER};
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
        resistance: Option<String> => label("N").dashed(),
        formula: Option<String> => label("ID"),
        values: Vec<String> => label("NAME=N").by_commas(),
        rules: RulesFile,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Damage {
    pub damage: Hp,
    critical: bool,
    reaction: Option<String>,
    pub steps: Vec<Step>,
    /// These are the least and the most, where the rules have a variance.
    pub range: Option<[Hp; 2]>,
    /// A designer's formula comes with the value of each name that it reads.
    #[serde(skip)]
    pub formula: Option<(String, Vec<(String, f64)>)>,
    #[serde(skip)]
    pub variance: u32,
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
        let named = self.formula.as_deref().map(|name| rules.parse_formula(name));
        let formula = named.transpose().map_err(at("formula"))?.or(rules.default_formula());
        let usual = [("a.atk", self.atk.0), ("b.def", self.def.0), ("power", self.power.0)];
        let mut given = Vec::from(usual.map(|(name, value)| (name.to_owned(), value as f64)));
        for text in self.values.iter().flat_map(|list| list.split(',')) {
            let (name, number) = text.split_once('=').unwrap_or((text, ""));
            given.push((name.to_owned(), OWN_STAT.parse(number).map_err(at("values"))?.into()));
        }
        if formula.is_none() && !self.values.is_empty() {
            return Err(at("values")(Problem::NeedsArgument { other_argument: "formula" }));
        }
        let worked =
            formula.map(|id| rules.work_out(id, &given)).transpose().map_err(at("values"))?;
        let resistance = self.resistance.as_deref().map(joute_fighters::resistance);
        let blow = Blow {
            attack: self.atk.0,
            defense: self.def.0,
            power: self.power.0 as u32,
            critical: self.crit.and_then(|crit| Multiplier::critical(crit.0 as u32)),
            reaction: reaction.map(|reaction| reaction.multiplier),
            formula: worked.as_ref().map(|(_, value)| *value),
            resistance: resistance.transpose().map_err(at("resistance"))?.map(Multiplier::resisted),
            rounding: rules.rounding(),
            ..Blow::default()
        };
        if self.crit.is_some() && blow.critical.is_none() {
            context.warn("crit", Problem::CritCancelled);
        }
        Ok(Damage {
            damage: blow.damage(),
            critical: blow.critical.is_some(),
            reaction: reaction.map(|reaction| reaction.names.id.clone()),
            steps: blow.steps(),
            range: (rules.variance() > 0).then(|| blow.range(rules.variance())),
            formula: formula
                .zip(worked)
                .map(|(id, (read, _))| (rules.formula(id).text().to_owned(), read)),
            variance: rules.variance(),
            blow,
            reaction_names: reaction.map(|reaction| reaction.names.clone()),
        })
    }
}

impl Response for Damage {}
