//! `nom;pv;pvmax;atk;def;tc;dc[;rareté][;vit=N][;esq=N]`, then the options that the rules add.

use joute_engine::Percent;
use joute_files::Order as _;
use joute_files::{Cell, NumberField, Reporter, Row, excerpt, fold, looks_numeric, nearest};

use super::layout::{FIGHTER_FIELDS, Layout};
use crate::rules::keyword;
use crate::{ElementId, Fighter, Hp, Problem, ResourceId, Rules, Stat, fields};

pub(crate) const MAX_PASSIVES: usize = 8;
/// A weakness adds at most this many %, and a resistance takes off at most all.
const MAX_WEAKNESS: u32 = 1_000;

/// The fighter, still without skills. A field in error is reported and left at its lowest value.
pub(super) fn read(
    row: &Row,
    layout: &Layout,
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) -> Fighter {
    let count = row.cells().len();
    let is_short = count < FIGHTER_FIELDS;
    if is_short {
        // Which field was left out is anyone's guess, so none of the others is blamed.
        reporter.error(row.span(), "", Problem::ShortFighterLine { count });
    }
    let name = reporter.name(row.cell(0), "nom").unwrap_or_default();
    let mut number =
        |index, field| if is_short { None } else { reporter.number(row.cell(index), field) };
    let (hp, max_hp) = (number(1, fields::HP), number(2, fields::MAX_HP));
    let mut fighter = Fighter {
        name,
        hp: Hp::whole(hp.unwrap_or(1)),
        max_hp: Hp::whole(max_hp.unwrap_or(1)),
        attack: number(3, fields::ATTACK).unwrap_or(0),
        defense: number(4, fields::DEFENSE).unwrap_or(0),
        crit_rate: Percent::clamped(number(5, fields::CRIT_RATE).unwrap_or(0)),
        crit_damage: number(6, fields::CRIT_DAMAGE).unwrap_or(0),
        ..Fighter::blank(rules)
    };
    if let Some((hp, max_hp)) = hp.zip(max_hp).filter(|(hp, max_hp)| hp > max_hp) {
        reporter.error(row.cell(1).span, fields::HP.name, Problem::HpAboveMax { hp, max_hp });
    }
    read_options(row, layout, rules, &mut fighter, reporter);
    fighter
}

fn read_options(
    row: &Row,
    layout: &Layout,
    rules: &Rules,
    fighter: &mut Fighter,
    reporter: &mut Reporter<Problem>,
) {
    let mut given = Vec::new();
    for (index, cell) in row.cells().iter().enumerate().skip(FIGHTER_FIELDS) {
        let Some((key, value)) = option(cell, index, layout) else { continue };
        let Some(option) = reporter.accept(cell.span, "", Key::named(key, rules)) else { continue };
        let field = option.field(rules);
        if given.contains(&option) && option != Key::Passives {
            reporter.error(cell.span, field, Problem::RepeatedOption);
        }
        given.push(option);
        reporter.accept(cell.span, field, option.set(fighter, value, rules));
    }
    fighter.resistances.order_by(Ord::cmp);
}

/// The key and the value of a cell that follows dc, unless it is empty.
pub(crate) fn option<'t>(
    cell: &'t Cell,
    index: usize,
    layout: &'t Layout,
) -> Option<(&'t str, &'t str)> {
    Some(match (cell.text.split_once(['=', ':']), layout.option_at(index)) {
        _ if cell.text.is_empty() => return None,
        (Some(keyed), _) => keyed,
        (None, Some(title)) => (title, &cell.text),
        _ if index == FIGHTER_FIELDS && looks_numeric(&cell.text) => {
            (fields::RARITY.name, &cell.text)
        }
        _ => (&cell.text, ""),
    })
}

/// The one spelling of an option's key that a [`Table`](crate::table::Table) uses.
pub(crate) fn key_of(key: &str, rules: &Rules) -> String {
    match Key::named(key, rules) {
        Ok(Key::Resistance(id)) => format!("res.{}", rules.element(id).names.id),
        Ok(key) => key.field(rules).to_owned(),
        Err(_) => "options".to_owned(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Rarity,
    Stat(Stat),
    Resource(ResourceId),
    Resistance(ElementId),
    Passives,
}

impl Key {
    fn named(key: &str, rules: &Rules) -> Result<Self, Problem> {
        let word = keyword(key);
        if let Some(("res" | "resist" | "resistance", element)) = fold(key).split_once('.') {
            let id = rules.parse_element(element)?;
            return id.map(Self::Resistance).ok_or_else(|| rules.unknown_element(element));
        }
        match (word.as_str(), rules.stat_named(&word), rules.parse_resource(key)) {
            ("rarete" | "rarity" | "etoiles" | "stars", ..) => Ok(Self::Rarity),
            ("passif" | "passive", ..) => Ok(Self::Passives),
            (_, Some(stat @ (Stat::Speed | Stat::Dodge | Stat::Own(_))), _) => Ok(Self::Stat(stat)),
            (.., Ok(resource)) => Ok(Self::Resource(resource)),
            _ => {
                let usual =
                    ["vit", "esq", "rareté", "vitesse", "esquive", "speed", "dodge", "rarity"];
                let stats = rules.own_stats().iter().map(|stat| &stat.names);
                let own = stats.chain(rules.resources().iter().map(|resource| &resource.names));
                let known =
                    usual.into_iter().chain(["passif", "passive"]).chain(own.map(|it| &*it.id));
                Err(Problem::UnknownFighterOption {
                    found: excerpt(key.trim()),
                    nearest: nearest(key, known),
                })
            }
        }
    }

    fn field(self, rules: &Rules) -> &str {
        match self {
            Self::Rarity => fields::RARITY.name,
            Self::Stat(stat) => stat.keyword(rules),
            Self::Resource(id) => &rules.resource(id).names.id,
            Self::Resistance(_) => "res",
            Self::Passives => "passif",
        }
    }

    fn set(self, fighter: &mut Fighter, value: &str, rules: &Rules) -> Result<(), Problem> {
        match self {
            Self::Rarity => fighter.rarity = Some(fields::RARITY.parse(value)?),
            Self::Stat(Stat::Dodge) => {
                fighter.dodge = Percent::clamped(fields::DODGE.parse(value)?)
            }
            Self::Stat(Stat::Own(at)) => {
                fighter.own_stats[usize::from(at)] = fields::OWN_STAT.parse(value)?
            }
            Self::Stat(_) => fighter.speed = fields::SPEED.parse(value)?,
            Self::Resource(id) => fighter.resources[id.index()] = fields::RESOURCE.parse(value)?,
            Self::Resistance(element) => {
                let percent = resistance(value)?;
                fighter.resistances.extend((percent != 0).then_some((element, percent)));
            }
            Self::Passives => {
                for text in value.split([',', '+']) {
                    let passive = rules.parse_passive(text)?;
                    if fighter.passives.iter().any(|other| other.status == passive.status) {
                        return Err(Problem::RepeatedOption);
                    } else if fighter.passives.len() == MAX_PASSIVES {
                        return Err(Problem::TooManyPassives { limit: MAX_PASSIVES });
                    }
                    fighter.passives.push(passive);
                }
            }
        }
        Ok(())
    }
}

/// Reads the share that is taken off an element's damage, which is below 0 for a weakness.
pub fn resistance(text: &str) -> Result<i16, Problem> {
    let weakness = text.trim().strip_prefix(['-', '−']);
    let (sign, max) = if weakness.is_some() { (-1, MAX_WEAKNESS) } else { (1, 100) };
    let percent = NumberField::percent("", 0, max).parse(weakness.unwrap_or(text));
    Ok(sign * percent.map_err(|_| Problem::BadResistance { found: excerpt(text.trim()) })? as i16)
}
