//! The six operations, on the four embedded warriors.

use joute_engine::testing::{Roll, Script};
use joute_warriors::{Characteristic, Roster, Warrior, best, mean};

fn warrior(name: &str) -> Warrior {
    Roster::embedded().find(name).unwrap().warrior
}

fn lands(count: u32, tries: u32, chance: u32) -> Roll {
    Roll::Successes { tries, chance, count }
}

#[test]
fn the_worked_examples_hold_one_after_the_other() {
    let mut winners = Roster::embedded().team("winners").unwrap();
    assert!(winners[0].warrior.is_alive());

    let mut script = Script::new([lands(0, 1, 90), lands(1, 1, 90)]);
    assert_eq!([(); 2].map(|()| winners[1].warrior.give_blow(&mut script)), [0, 8]);

    assert_eq!(*winners[0].warrior.take_blow(8), Warrior::new([94, 6, 75, 3, 30]));
    assert_eq!(mean(&winners, Characteristic::Hp).unwrap().whole(), Some(96));
    assert_eq!(mean(&winners, Characteristic::Strength).unwrap().whole(), Some(7));
    assert_eq!(best(&winners, Characteristic::Hp), ["Olga"]);
    assert_eq!(best(&winners, Characteristic::Strength), ["Olga"]);
}

#[test]
fn armour_stops_its_share_rounded_half_up() {
    assert_eq!(warrior("Irina").take_blow(5).hp, 96);
    assert_eq!(Warrior::new([100, 0, 0, 0, 50]).take_blow(5).hp, 98);
    assert_eq!(Warrior::new([100, 0, 0, 0, 100]).take_blow(u32::MAX).hp, 100);
}

#[test]
fn the_dead_stay_at_zero_and_give_nothing() {
    let mut olga = warrior("Olga");
    assert!(!olga.take_blow(10_000).is_alive());
    assert_eq!((olga.hp, olga.give_blow(&mut Script::default())), (0, 0));
}

#[test]
fn each_blow_of_an_attack_is_softened_by_itself() {
    let (mut helmut, mut olga) = (warrior("Helmut"), warrior("Olga"));
    helmut.attack(&mut olga, &mut Script::new([lands(3, 3, 75), lands(2, 2, 90)]));
    // Softening Olga's two blows together would stop 5, not 2 and 2.
    assert_eq!((helmut.hp, olga.hp), (88, 86));
}

#[test]
fn a_defender_who_falls_does_not_strike_back() {
    let mut giant = Warrior::new([1, 10_000_000, 100, 1_000, 0]);
    let mut victim = Warrior::new([10, 5, 50, 1, 0]);
    let attack = giant.attack(&mut victim, &mut Script::default());
    assert_eq!((attack.assault.damage, attack.riposte), (10, None));
}

#[test]
fn team_figures_count_the_dead_and_list_every_leader() {
    let mut team = Roster::embedded().members().to_vec();
    assert_eq!(best(&team, Characteristic::Hp), ["Helmut", "Irina", "Boris"]);
    team[0].warrior.take_blow(999);
    let hp = mean(&team, Characteristic::Hp).unwrap();
    assert_eq!((hp.whole(), hp.value()), (None, 74.5));
    assert_eq!((mean(&[], Characteristic::Hp), best(&[], Characteristic::Hp).len()), (None, 0));
}
