//! The gauntlet, from its first battle to its boss.

use joute_engine::{Battle, Generator, Level, Luck, Outcome, PerSide, Side, Silence, draw_team};
use joute_fighters::artefacts::{Inventory, Slot};
use joute_fighters::gauntlet::{Gauntlet, Phase};
use joute_fighters::{Roster, Rules};
use joute_playthrough::{Run, Saved};

use crate::{files, play};

const WIN: Outcome = Outcome::Win(Side::Left);

fn run(seed: u64) -> Run {
    let (roster, rules, inventory) = files();
    Run::new(Gauntlet::new(rules, &roster, &inventory, roster.fighters()[..3].to_vec(), seed))
}

fn reopened(run: &Run) -> Run {
    let Ok(Saved::Gauntlet(reopened)) = Saved::read(&run.record().to_string()) else {
        panic!("not a gauntlet")
    };
    assert_eq!(reopened.gauntlet, run.gauntlet);
    *reopened
}

#[test]
fn a_seed_gives_the_same_foes_to_any_team() {
    let (roster, rules, inventory) = files();
    let other = Gauntlet::new(rules, &roster, &inventory, roster.fighters()[5..8].to_vec(), 1);
    assert_eq!(run(1).gauntlet.encounters, other.encounters);
    assert_ne!(run(2).gauntlet.encounters, other.encounters);
    let boss = &other.encounters.last().unwrap().foes[0];
    assert!(
        boss.artefacts().len() == 4
            && roster.fighters().iter().all(|fighter| fighter.max_hp < boss.max_hp)
    );
}

/// The last two are left out: `master` plays them, and would take minutes.
#[test]
fn with_the_embedded_roster_each_battle_is_harder_than_the_one_before() {
    let rules = Rules::default();
    let (roster, inventory) =
        (Roster::embedded(&rules).unwrap().value, Inventory::embedded(&rules).unwrap().value);
    let mut wins = [0; 6];
    for seed in 0..1_000 {
        let heroes = draw_team(roster.fighters(), 3, &mut Generator::new(seed));
        let mut run = Gauntlet::new(rules.clone(), &roster, &inventory, heroes, seed);
        for won in &mut wins {
            let (game, foes, seed) = run.next_battle().unwrap();
            let (levels, mut luck) =
                (PerSide { left: Level::Hard, right: foes }, Luck::new(seed, 0));
            let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
            *won +=
                u32::from(battle.finish(&game, &levels, &mut luck, &mut Silence).outcome() == WIN);
            run.conclude(WIN);
            run.take(0).unwrap();
        }
    }
    assert!(wins.is_sorted_by(|earlier, later| earlier > later) && wins[5] > 600, "{wins:?}");
}

#[test]
fn each_win_but_the_last_offers_four_artefacts_and_a_run_resumes_anywhere() {
    let mut run = run(1);
    for won in 1..8 {
        run.gauntlet.conclude(WIN);
        run = reopened(&run);
        let offered = run.gauntlet.offered();
        assert_eq!((run.gauntlet.phase(), offered.len(), run.fight()), (Phase::Reward, 4, None));
        assert_eq!(run.gauntlet.take(4), None);
        run.gauntlet.take(2).unwrap();
        assert_eq!(
            (run.gauntlet.owned.len(), &run.gauntlet.owned[won - 1].artefact),
            (won, &offered[2])
        );
        run = reopened(&run);
    }
    run.gauntlet.conclude(WIN);
    assert_eq!(reopened(&run).gauntlet.phase(), Phase::Won);
}

#[test]
fn a_defeat_costs_a_life_and_changes_the_dice_but_not_the_foes() {
    let mut run = run(1).gauntlet;
    let (first, _, seed) = run.next_battle().unwrap();
    run.conclude(Outcome::Draw);
    let (second, _, other_seed) = run.next_battle().unwrap();
    assert!(first.teams() == second.teams() && seed != other_seed && run.lives == 2);
    (0..5).for_each(|_| run.conclude(Outcome::Win(Side::Right)));
    assert!(run.phase() == Phase::Lost && run.next_battle().is_none());
}

#[test]
fn two_artefacts_of_one_slot_change_places() {
    let mut run = run(1).gauntlet;
    run.loot.retain(|artefact| artefact.slot == Slot::Ring);
    for _ in 0..4 {
        run.conclude(WIN);
        run.take(0).unwrap();
    }
    let wearers = |run: &Gauntlet| run.owned.iter().map(|owned| owned.wearer).collect::<Vec<_>>();
    let before = wearers(&run);
    assert_eq!(before[3], None, "three heroes have room for three rings");
    run.equip(3, before[0]).unwrap();
    assert_eq!(wearers(&run), [None, before[1], before[2], before[0]]);
    assert!(run.is_sound() && run.equip(0, Some(3)).is_none());
    assert_eq!(run.team()[before[0].unwrap()].artefacts(), [run.owned[3].artefact.clone()]);
}

#[test]
fn a_battle_left_midway_goes_on_and_counts() {
    let mut run = run(1);
    run.fight().unwrap();
    play(run.battle.as_mut().unwrap(), 2);
    assert_eq!(run.conclude(), None);
    let mut run = reopened(&run);
    let battle = run.battle.as_mut().unwrap();
    assert_eq!((battle.players().right, battle.undone().is_some()), (Some(Level::Normal), true));
    play(battle, usize::MAX);
    run.conclude().unwrap();
    assert_eq!(run.gauntlet.cleared, 1);
}
