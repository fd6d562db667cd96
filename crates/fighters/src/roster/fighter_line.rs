//! `nom;pv;pvmax;atk;def;tc;dc[;rareté][;vit=N][;esq=N]`

use joute_engine::Percent;
use joute_files::{NumberField, Reporter, Row, excerpt, fold, looks_numeric, nearest};

use super::layout::{FIGHTER_FIELDS, Layout};
use crate::fighter::USUAL_SPEED;
use crate::{Fighter, Hp, Problem, Stat, fields};

/// The fighter, still without skills. A field in error is reported and left at its lowest value.
pub(super) fn read(row: &Row, layout: &Layout, reporter: &mut Reporter<Problem>) -> Fighter {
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
        rarity: None,
        speed: USUAL_SPEED,
        dodge: Percent::NEVER,
        skills: Default::default(),
        outfit: None,
    };
    if let Some((hp, max_hp)) = hp.zip(max_hp).filter(|(hp, max_hp)| hp > max_hp) {
        reporter.error(row.cell(1).span, fields::HP.name, Problem::HpAboveMax { hp, max_hp });
    }
    read_options(row, layout, &mut fighter, reporter);
    fighter
}

fn read_options(
    row: &Row,
    layout: &Layout,
    fighter: &mut Fighter,
    reporter: &mut Reporter<Problem>,
) {
    let mut given = Vec::new();
    for (index, cell) in row.cells().iter().enumerate().skip(FIGHTER_FIELDS) {
        let title = layout.option_at(index).unwrap_or_default();
        let (key, value) = match cell.text.split_once(['=', ':']) {
            _ if cell.text.is_empty() => continue,
            Some(keyed) => keyed,
            None if !title.is_empty() => (title, &*cell.text),
            None if index == FIGHTER_FIELDS && looks_numeric(&cell.text) => {
                (fields::RARITY.name, &*cell.text)
            }
            None => (&*cell.text, ""),
        };
        let Some(field) = option_named(key) else {
            let nearest = nearest(
                key,
                ["vit", "esq", "rareté", "vitesse", "esquive", "speed", "dodge", "rarity"],
            );
            reporter.error(
                cell.span,
                "",
                Problem::UnknownFighterOption { found: excerpt(key.trim()), nearest },
            );
            continue;
        };
        if given.contains(&field) {
            reporter.error(cell.span, field.name, Problem::RepeatedOption);
        }
        given.push(field);
        match (field, reporter.accept(cell.span, field.name, field.parse(value))) {
            (_, None) => {}
            (fields::SPEED, Some(speed)) => fighter.speed = speed,
            (fields::DODGE, Some(dodge)) => fighter.dodge = Percent::clamped(dodge),
            (_, rarity) => fighter.rarity = rarity,
        }
    }
}

fn option_named(key: &str) -> Option<NumberField> {
    let key = fold(key);
    match Stat::named(&key) {
        Some(Stat::Speed) => Some(fields::SPEED),
        Some(Stat::Dodge) => Some(fields::DODGE),
        _ => matches!(&*key, "rarete" | "rarity" | "etoiles" | "stars").then_some(fields::RARITY),
    }
}
