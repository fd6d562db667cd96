//! Who enters a fight, and with what.

use joute_rpgmaker::{Ai, Fight, Kind, Member, Param, Problem, Setup};
use serde_json::json;

use crate::draft::{Draft, HERO, SLIME, simulate, traits};

#[test]
fn a_level_gives_parameters_and_skills_up_to_the_actors_highest() {
    let mut draft = Draft::mv();
    draft.files["Classes"][1]["params"][2] = (100..200).collect();
    draft.edit(
        "Classes",
        1,
        json!({"learnings": [{"level": 31, "skillId": 2}, {"level": 30, "skillId": 3}]}),
    );
    draft.edit("Actors", 1, json!({"maxLevel": 30})).setup.party[0].level = 45;
    let hero = draft.fight().combatants()[HERO].clone();
    assert_eq!(
        (hero.level, hero.params[Param::Atk as usize], hero.skills),
        (Some(30), 130, vec![3])
    );
}

#[test]
fn mv_caps_parameters_and_mz_does_not() {
    for (mut draft, hero, slime) in
        [(Draft::mv(), [9_999, 999, 1], 999_999), (Draft::mz(), [60_000, 1_200, 0], 2_000_000)]
    {
        draft.give("Actors", 1, &[(21, 0, 60.0), (21, 2, 60.0), (21, 3, 0.0)]);
        let fight = draft.give("Enemies", 1, &[(21, 0, 2_000.0)]).fight();
        assert_eq!([0, 2, 3].map(|at| fight.combatants()[HERO].params[at]), hero);
        assert_eq!(fight.combatants()[SLIME].params[0], slime);
    }
}

#[test]
fn what_cannot_be_worn_is_left_off_and_two_hands_hold_two_weapons() {
    let mut draft = Draft::mv();
    draft.add("Weapons", json!({"etypeId": 1, "wtypeId": 1, "params": [0, 0, 5]}));
    draft.add("Weapons", json!({"etypeId": 1, "wtypeId": 2}));
    draft.add("Weapons", json!({"etypeId": 1, "wtypeId": 1, "traits": traits(&[(54, 2, 0.0)])}));
    draft.add("Armors", json!({"etypeId": 2, "atypeId": 1}));
    let worn = |draft: &mut Draft, ids: [u32; 3]| {
        draft.setup.party[0].equipment = Some(ids.to_vec());
        draft.fight().combatants()[HERO].equipment.clone()
    };
    assert_eq!(worn(&mut draft, [1, 1, 1]), [(Kind::Weapon, 1), (Kind::Armor, 1)]);
    assert_eq!(worn(&mut draft, [2, 1, 9]), [(Kind::Armor, 1)]);
    assert_eq!(worn(&mut draft, [3, 1, 0]), [(Kind::Weapon, 3)]);
    assert_eq!(worn(draft.give("Actors", 1, &[(55, 1, 0.0)]), [1, 1, 0]), [(Kind::Weapon, 1); 2]);
    assert_eq!(draft.dealt(1), 30);
}

#[test]
fn hidden_and_missing_enemies_stay_out_and_namesakes_get_letters() {
    let mut draft = Draft::mv();
    let members =
        json!([{"enemyId": 1}, {"enemyId": 1, "hidden": true}, {"enemyId": 8}, {"enemyId": 1}]);
    let fight = draft.edit("Troops", 1, json!({"members": members})).fight();
    let names: Vec<_> = fight.combatants().members().iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Hero", "Slime A", "Slime B"]);
}

#[test]
fn a_fight_that_cannot_be_says_why() {
    let mut draft = Draft::mv();
    draft.add("Troops", json!({"members": [{"enemyId": 1, "hidden": true}]}));
    draft.add("Troops", json!({"members": vec![json!({"enemyId": 1}); 9]}));
    let project = draft.edit("Actors", 2, json!({"classId": 5})).project();
    let refusal = |troop, party: &[u32]| {
        let setup = Setup::new(troop, party.iter().map(|&id| Member::new(id, 1)).collect());
        Fight::new(&project, &setup).unwrap_err().problem
    };
    assert_eq!(refusal(2, &[1]), Problem::TroopEmpty);
    assert_eq!(refusal(3, &[1]), Problem::TroopTooLarge { limit: 8 });
    assert_eq!(refusal(4, &[1]), Problem::DanglingId { kind: Kind::Troop, id: 4 });
    assert_eq!(refusal(1, &[]), Problem::PartyEmpty);
    assert_eq!(refusal(1, &[1; 9]), Problem::PartyTooLarge { limit: 8 });
    assert_eq!(refusal(1, &[1, 1]), Problem::ActorTwice { id: 1 });
    assert_eq!(refusal(1, &[7]), Problem::DanglingId { kind: Kind::Actor, id: 7 });
    assert_eq!(refusal(1, &[2]), Problem::DanglingId { kind: Kind::Class, id: 5 });
}

#[test]
fn a_clones_enemies_change_alone() {
    let draft = Draft::mv();
    let project = draft.project();
    let mut tuned = project.clone();
    tuned.enemies.get_mut(1).unwrap().params[Param::Mhp as usize] = 60;
    let rounds =
        |project| simulate(&Fight::new(project, &draft.setup).unwrap(), Ai::Attack, 1).rounds;
    assert_eq!((rounds(&tuned), rounds(&project)), (3, 50));
}
