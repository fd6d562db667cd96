//! Formulas that the engines turn into 0 in silence.

use std::collections::BTreeSet;

use joute_formula::script::{Refusal, Slip, Spot};

use crate::formula::{Formula, Name, Property, meant};
use crate::{Finding, Id, Kind, Place, Problem, Project};

pub(super) fn check(project: &Project, findings: &mut Vec<Finding>) {
    let of_enemies: BTreeSet<Id> =
        project.enemies.iter().flat_map(|(_, enemy)| enemy.skills()).collect();
    let learnings = project.classes.iter().flat_map(|(_, class)| &class.learnings);
    let of_actors: BTreeSet<Id> =
        learnings.map(|(_, skill)| *skill).chain([crate::data::ATTACK]).collect();
    let mut report = |kind, id, name: &str, formula: &Formula, enemy_is: [bool; 2]| {
        let others = [enemy_level(formula, enemy_is), decimal_comma(&formula.text)];
        for problem in slips(formula).into_iter().chain(others.into_iter().flatten()) {
            findings.push(Finding {
                place: Place::entry(kind, id, name).at("damage.formula"),
                problem,
            });
        }
    };
    for (id, skill) in project.skills.iter() {
        let Some(damage) = &skill.damage else { continue };
        let users_of_it_on_enemies =
            if skill.scope.is_for_opponents() { &of_actors } else { &of_enemies };
        let enemy_is = [of_enemies.contains(&id), users_of_it_on_enemies.contains(&id)];
        report(Kind::Skill, id, &skill.name, &damage.formula, enemy_is);
    }
    for (id, item) in project.items.iter() {
        let Some(damage) = &item.damage else { continue };
        report(Kind::Item, id, &item.name, &damage.formula, [false; 2]);
    }
}

fn slips(formula: &Formula) -> Vec<Problem> {
    let word = |slip: &Slip| match slip.clone() {
        Slip::Throws(Spot { column, found }) => {
            Problem::DamageThrows { column, nearest: meant(&found), found }
        }
        Slip::Undefined(Spot { column, found }) => {
            Problem::DamageNamesNoStat { column, nearest: meant(&found), found }
        }
    };
    match &formula.script {
        // The first few are enough to send the author to the formula.
        Ok(script) => script.slips().iter().take(4).map(word).collect(),
        Err(Refusal::Syntax(spot)) => {
            vec![Problem::DamageSyntax { column: spot.column, found: spot.found.clone() }]
        }
        Err(Refusal::Beyond(_)) => Vec::new(),
    }
}

/// A comma between two digits, outside any bracket, as in `b.def * 2,5`.
fn decimal_comma(text: &str) -> Option<Problem> {
    let (signs, mut depth) = (Vec::from_iter(text.chars()), 0);
    let at = signs.windows(3).position(|three| {
        depth += i32::from(three[0] == '(') - i32::from(three[0] == ')');
        depth == 0 && three[1] == ',' && three[0].is_ascii_digit() && three[2].is_ascii_digit()
    })?;
    Some(Problem::DamageDecimalComma { column: at + 2 })
}

/// `enemy_is` says whether the user can be an enemy, and whether the target can.
fn enemy_level(formula: &Formula, enemy_is: [bool; 2]) -> Option<Problem> {
    let mentions = |name| formula.mentions().iter().any(|mention| mention.name == name);
    let is_guarded = |whose: fn(Property) -> Name| {
        formula.text.contains("||")
            || [Property::IsActor, Property::IsEnemy].map(whose).into_iter().any(mentions)
    };
    let sides = [(Name::User as fn(_) -> _, "a.level"), (Name::Target, "b.level")];
    let mut read =
        sides.into_iter().zip(enemy_is).filter(|(_, is_enemy)| *is_enemy).map(|(side, _)| side);
    let (_, found) =
        read.find(|&(whose, _)| mentions(whose(Property::Level)) && !is_guarded(whose))?;
    Some(Problem::DamageReadsEnemyLevel { found: found.to_owned() })
}
