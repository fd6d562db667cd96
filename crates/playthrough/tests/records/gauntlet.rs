//! The gauntlet, from its first road to its last boss.

use joute_engine::{Chance, Game, Generator, Level, Outcome, Seat, Side, Silence};
use joute_fighters::artefacts::Slot;
use joute_fighters::gauntlet::{
    CARE_PRICE, CONSOLATION, Difficulty, Gauntlet, Phase, Site, Step, with_statuses,
};
use joute_fighters::{Example, Hp, Roster, Rules};
use joute_files::Source;
use joute_playthrough::{Run, Saved};

use crate::{files, play};

const WIN: Outcome = Outcome::Win(Side::Left);
const FIRST_CARD: Step = Step::Take { card: 0, hero: None };

fn with_heroes(seed: u64, first: usize) -> Gauntlet {
    let (roster, rules, inventory) = files();
    let rules = with_statuses(&rules).unwrap();
    let (inventory, heroes) =
        (inventory.with_relics(&rules), roster.fighters()[first..][..3].to_vec());
    Gauntlet::new(rules, &roster, &inventory, heroes, (seed, Difficulty::FIRST))
}

fn run(seed: u64) -> Gauntlet {
    with_heroes(seed, 0)
}

fn read(text: &str) -> Run {
    let Ok(Saved::Gauntlet(run)) = Saved::read(text) else { panic!("not a gauntlet") };
    *run
}

/// Ends the pending battle, with each hero at this % of its full health.
fn end(run: &mut Gauntlet, outcome: Outcome, health: [u32; 3]) {
    let game = run.battle().unwrap().0;
    let mut state = game.start(&mut Generator::new(1), &mut Silence);
    for (seat, percent) in (0..3).map(Seat::new).zip(health) {
        state[seat].hp = Hp::percent_of(game.teams()[seat].max_hp.hundredths() / 100, percent);
    }
    run.conclude(outcome, &state);
}

/// Puts the team in the first place of this kind, as if it had come by the road.
fn at(site: Site) -> Gauntlet {
    let mut run = run(1);
    let place = run.map.places.iter().position(|place| place.site == site).unwrap();
    run.map.places[0].next = vec![place];
    run.path = vec![0];
    run.heroes[0].health = 20;
    run.advance(Step::Go(place)).unwrap();
    run
}

fn health(run: &Gauntlet) -> Vec<u8> {
    run.heroes.iter().map(|hero| hero.health).collect()
}

#[test]
fn a_seed_gives_the_same_map_to_any_team_and_every_place_is_on_a_road() {
    assert_eq!(run(1).map, with_heroes(1, 5).map);
    assert_ne!(run(2).map, run(1).map);
    for map in (0..20).map(|seed| run(seed).map) {
        let reached = |at| map.places.iter().any(|place| place.next.contains(&at));
        assert!((3..map.places.len()).all(reached) && map.after(None) == [0, 1, 2]);
        let ends: Vec<_> = map.places.iter().filter(|place| place.next.is_empty()).collect();
        assert!(matches!(ends[..], [end] if (end.site, end.act) == (Site::Boss, 2)));
        assert!(map.places.iter().filter(|place| place.next.len() > 1).count() >= 3 * 4);
    }
}

#[test]
fn wounds_carry_over_less_a_recovery_and_a_boss_heals_them() {
    let mut run = run(1);
    run.advance(Step::Go(1)).unwrap();
    end(&mut run, WIN, [0, 50, 90]);
    assert_eq!((health(&run), run.gold, run.score()), (vec![30, 80, 100], 25, 100));

    // An artefact's PV are wounded too.
    let vault = run.loot.iter().position(|own| own.name == "Clé de voûte").unwrap();
    run.offer = vec![vault];
    run.advance(Step::Take { card: 0, hero: Some(0) }).unwrap();
    let tisonne = &run.team()[0];
    assert_eq!((tisonne.hp, tisonne.max_hp), (Hp::whole(441), Hp::whole(1_250 + 220)));

    let mut run = at(Site::Boss);
    end(&mut run, WIN, [0, 1, 2]);
    assert_eq!((health(&run), run.act()), (vec![100; 3], 1));
    assert_eq!(run.offered().iter().filter(|own| own.is_relic()).count(), 3);
}

#[test]
fn a_defeat_costs_a_life_and_changes_the_dice_but_not_the_foes() {
    let mut run = run(1);
    run.advance(Step::Go(2)).unwrap();
    let (first, _, seed) = run.battle().unwrap();
    end(&mut run, Outcome::Draw, [5; 3]);
    assert_eq!((run.lives, run.roads(), run.advance(Step::Go(0))), (2, vec![2], None));
    let (second, _, other_seed) = run.battle().unwrap();
    assert!(first.teams() == second.teams() && seed != other_seed);
    (0..2).for_each(|_| end(&mut run, Outcome::Win(Side::Right), [0; 3]));
    assert!(run.phase() == Phase::Lost && run.battle().is_none() && run.usual_step().is_none());
}

#[test]
fn a_lost_battle_cannot_be_undone() {
    let mut run = Run::new(run(1));
    run.fight().unwrap();
    play(run.battle.as_mut().unwrap(), 2);
    let mut game = Saved::Gauntlet(Box::new(run));
    assert!(game.can_undo() && game.battle_mut().unwrap().concede());
    assert!(!game.can_undo() && !Saved::read(&game.record().to_string()).unwrap().can_undo());
}

#[test]
fn a_rest_heals_or_trains() {
    let (mut slept, mut trained) = (at(Site::Rest), at(Site::Rest));
    slept.advance(Step::Heal).unwrap();
    trained.advance(Step::Train).unwrap();
    assert_eq!([health(&slept), health(&trained)], [[100, 100, 100], [20, 100, 100]]);
    assert_eq!([slept.team()[0].attack, trained.team()[0].attack], [235, 245]);
    assert_eq!((trained.phase(), trained.advance(Step::Train)), (Phase::Camp, None));
}

#[test]
fn a_trader_sells_what_the_team_can_pay_for() {
    let mut run = at(Site::Trader);
    let before = run.clone();
    assert_eq!((run.advance(FIRST_CARD), run.advance(Step::Heal), &run), (None, None, &before));
    run.gold = 40 + CARE_PRICE + 39;
    run.advance(FIRST_CARD).unwrap();
    run.advance(Step::Heal).unwrap();
    assert_eq!((run.gold, health(&run)[0], run.advance(FIRST_CARD)), (39, 70, None));
    assert_eq!(
        (&run.owned[0].artefact, &run.offered()[..]),
        (before.offered()[0], &before.offered()[1..])
    );
    run.advance(Step::Leave).unwrap();
    assert_eq!((run.phase(), run.gold), (Phase::Camp, 39));
}

#[test]
fn a_recruit_takes_a_place_with_its_artefacts_and_a_shared_run_starts_without_it() {
    let mut run = at(Site::Recruit);
    let (founders, veteran) = (run.heroes.clone(), run.people_of(run.here().unwrap()).remove(2));
    run.advance(Step::Take { card: 2, hero: Some(0) }).unwrap();
    assert_eq!((&run.team()[0], &run.reserve[..]), (&veteran, &founders[..1]));
    run.advance(Step::Swap { hero: 0, reserve: 0 }).unwrap();
    assert_eq!((run.advance(Step::Swap { hero: 0, reserve: 1 }), &run.heroes), (None, &founders));
    let again = run.restarted();
    assert_eq!((again.team(), again.reserve), (self::run(1).team(), Vec::new()));
}

#[test]
fn two_artefacts_of_one_slot_change_places() {
    let mut run = run(1);
    run.loot.retain(|artefact| artefact.slot == Slot::Ring);
    run.path = vec![0];
    for _ in 0..4 {
        run.offer = vec![0];
        run.advance(FIRST_CARD).unwrap();
    }
    let wearers = |run: &Gauntlet| run.owned.iter().map(|owned| owned.wearer).collect::<Vec<_>>();
    let before = wearers(&run);
    assert_eq!(before[3], None, "three heroes have room for three rings");
    run.advance(Step::Equip { possession: 3, wearer: before[0] }).unwrap();
    assert_eq!(wearers(&run), [None, before[1], before[2], before[0]]);
    assert!(
        run.is_sound() && run.advance(Step::Equip { possession: 0, wearer: Some(3) }).is_none()
    );
    run.offer = vec![0];
    run.advance(Step::Leave).unwrap();
    assert_eq!((run.owned.len(), run.gold), (4, CONSOLATION));
}

#[test]
fn whatever_is_tried_a_run_stays_sound_and_resumes_anywhere() {
    for seed in 0..3 {
        let (mut run, chance) = (run(seed), &mut Generator::new(seed));
        while !run.is_over() {
            let [one, other, place] = [5, 5, 48].map(|count| chance.pick(count));
            let hero = Some(other).filter(|&hero| hero < 4);
            let steps = [
                Step::Go(place),
                Step::Take { card: one, hero },
                Step::Heal,
                Step::Train,
                Step::Leave,
                Step::Equip { possession: one, wearer: hero },
                Step::Swap { hero: other, reserve: one },
                run.usual_step().unwrap(),
            ];
            let before = run.clone();
            if run.advance(steps[chance.pick(steps.len())]).is_none() {
                assert_eq!(run, before);
                continue;
            }
            if run.battle().is_some() {
                end(&mut run, WIN, [0, 33, 77]);
            }
            assert_eq!(read(&Run::record_of(&run, None).to_string()).gauntlet, run);
        }
        assert_eq!((run.phase(), run.path.len()), (Phase::Won, 18));
    }
}

#[test]
fn a_battle_left_midway_goes_on_and_counts() {
    let mut run = Run::new(run(1));
    run.fight().unwrap();
    play(run.battle.as_mut().unwrap(), 2);
    assert_eq!((run.conclude(), run.advance(Step::Go(0))), (None, None));
    let mut run = read(&run.record().to_string());
    let battle = run.battle.as_mut().unwrap();
    assert_eq!((battle.players().right, battle.undone().is_some()), (Some(Level::Normal), true));
    play(battle, usize::MAX);
    run.conclude().unwrap();
    assert_eq!(run.gauntlet.cleared(), 1);
}

#[test]
fn a_released_run_is_one_road_that_can_be_finished() {
    let mut run = read(include_str!("cases/gauntlet-1.json")).gauntlet;
    assert_eq!((run.cleared(), run.battles_ahead().count(), run.owned.len()), (2, 6, 2));
    while let Some(step) = run.usual_step() {
        assert!(run.roads().len() == 1 && [0, 4].contains(&run.offer.len()));
        run.advance(step).unwrap();
        if run.battle().is_some() {
            end(&mut run, WIN, [0; 3]);
            assert_eq!(read(&Run::record_of(&run, None).to_string()).gauntlet, run);
        }
    }
    assert_eq!((run.phase(), run.cleared(), run.owned.len(), run.gold), (Phase::Won, 8, 7, 0));
}

#[test]
fn a_designers_game_gets_the_relics_and_the_bosses_mechanics() {
    for game in Example::ALL {
        let own = Rules::read(&Source::from_text("", game.rules())).unwrap().value;
        let rules = with_statuses(&own).unwrap();
        let roster = Roster::read(&Source::from_text("", game.roster()), &rules).unwrap().value;
        let inventory = joute_fighters::artefacts::Inventory::default().with_relics(&rules);
        assert!(inventory.artefacts().iter().filter(|own| own.is_relic()).count() >= 24);
        let heroes = roster.fighters()[..3].to_vec();
        let run = Gauntlet::new(rules, &roster, &inventory, heroes, (1, Difficulty::FIRST));
        for place in run.map.places.iter().filter(|place| place.site == Site::Boss) {
            let boss = run.people_of(place).remove(0);
            assert!(boss.passives.len() > roster.find(&boss.name).unwrap().passives.len());
        }
        assert_eq!(read(&Run::record_of(&run, None).to_string()).gauntlet, run);
    }
}
