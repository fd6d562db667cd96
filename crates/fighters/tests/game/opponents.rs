//! `hard`, `master`, and the forecast of a move.

use std::collections::BTreeMap;

use joute_engine::{
    Arena, Battle, Branches, Chance, Control, Game, Generator, Level, Luck, Next, Opponents,
    PerSide, Plan, Policy, Seat, Silence, Teams, search, simulate,
};
use joute_fighters::{Action, Event, Forecast, Hp, Matchup, Rules};

use crate::properties::FROZEN_ROSTER;
use crate::scene::{Scene, dummy, fighter, roster};

fn mirrored(size: usize) -> impl Fn(&mut Generator) -> Matchup + Sync {
    let roster = roster(FROZEN_ROSTER, &Rules::default());
    move |chance| {
        let team: Vec<_> = (0..size)
            .map(|_| roster.fighters()[chance.pick(roster.fighters().len())].clone())
            .collect();
        Matchup::new(Rules::default(), Teams::new(team.clone(), team).unwrap(), None)
    }
}

#[test]
fn hard_beats_normal_seven_times_in_ten() {
    let arena = Arena::new(mirrored(4), PerSide { left: Level::Hard, right: Level::Normal }, 1);
    let tally = simulate(&arena, &Plan::of(0..1_000), &mut Control::unwatched(2));
    assert!(tally.wins.left > 700, "{:?}", tally.wins);
}

#[test]
fn a_level_against_itself_wins_exactly_half_of_the_arena() {
    let arena = Arena::new(mirrored(3), PerSide { left: Level::Hard, right: Level::Hard }, 2);
    let wins = simulate(&arena, &Plan::of(0..200), &mut Control::unwatched(2)).wins;
    assert_eq!((wins.left, wins.right), (100, 100));
}

#[test]
fn hard_finishes_a_target_and_takes_a_reaction() {
    let actor = fighter("1000;1000;100;0;0;100", &["100;Eau;0", "100;Feu;0", "110;0;0"]);
    let enemy = |hp| fighter(&format!("{hp};{hp};100;0;0;100"), &["10;0;0"]);
    let scene = Scene::new(std::slice::from_ref(&actor), &[enemy(900), enemy(105)]);
    let chosen = scene.game.hard_move(scene.battle.state());
    assert_eq!((chosen.action, chosen.target), (Action::Skill(2), Some(Seat::new(2))));

    let mut scene = Scene::new(&[actor], &[enemy(900)]);
    scene.round(0, 1);
    assert_eq!(scene.game.hard_move(scene.battle.state()).action, Action::Skill(1));
}

#[test]
fn master_sees_that_only_a_shield_then_a_strike_wins() {
    // Two hits are needed, and the enemy's one great blow comes between them.
    let actor = fighter("50;50;100;0;0;100", &["100;0;0", "95;0;9;0;bouclier"]);
    let enemy = fighter("150;150;100;0;0;100", &["100;0;9"]);
    let Scene { game, battle } = Scene::new(&[actor], &[enemy]);
    assert_eq!(game.normal_move(battle.state()).action, Action::Skill(0));
    assert_eq!(search(&game, battle.state(), 1, 2_000, &false.into()).action, Action::Skill(1));
    assert_eq!(
        Level::Master.choose(&game, battle.state(), &mut Generator::new(1)).action,
        Action::Skill(1)
    );
}

#[test]
fn a_longer_search_that_picks_the_same_move_leaves_the_same_rolls() {
    struct Ponders;
    impl Policy<Matchup> for Ponders {
        fn choose(
            &self,
            game: &Matchup,
            state: &<Matchup as Game>::State,
            chance: &mut impl Chance,
        ) -> <Matchup as Game>::Move {
            search(game, state, chance.pick(99) as u64, 300, &false.into());
            game.hard_move(state)
        }
    }
    fn told(game: &Matchup, policies: &PerSide<impl Policy<Matchup>>) -> Vec<Event> {
        let (mut luck, mut log) = (Luck::new(4, 0), Vec::new());
        Battle::start(game, &mut luck.dice, &mut log).finish(game, policies, &mut luck, &mut log);
        log
    }
    let game = mirrored(2)(&mut Generator::new(3));
    assert_eq!(
        told(&game, &PerSide::from_fn(|_| Ponders)),
        told(&game, &PerSide::from_fn(|_| Level::Hard))
    );
}

#[test]
fn a_search_gives_up_on_a_stalemate_at_once() {
    let healer = fighter("1000;1000;100;0;0;100", &["500;0;0;0;soin"]);
    let Scene { game, battle } = Scene::new(&[healer.clone(), dummy()], &[healer, dummy()]);
    assert_eq!(
        search(&game, battle.state(), 1, u64::MAX, &false.into()),
        game.hard_move(battle.state())
    );
}

#[test]
fn a_forecast_is_what_the_rules_then_do() {
    let (draw, mut knock_outs) = (mirrored(3), 0);
    for seed in 0..6 {
        let (game, mut luck) = (draw(&mut Generator::new(seed)), Luck::new(seed, 0));
        let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
        while let Next::Turn(_) = battle.next() {
            let state = battle.state();
            let chosen = Level::Random.choose(&game, state, &mut luck.choices);
            let forecasts: BTreeMap<_, _> = game.forecast(state, chosen).into_iter().collect();
            let mut felled = BTreeMap::<_, f64>::new();
            let play = |chance: &mut Branches| {
                let mut events = Vec::new();
                game.play(&mut state.clone(), chosen, chance, &mut events);
                events
            };
            Branches::default().explore(play, |events, weight| {
                for event in events {
                    match event {
                        Event::Hit { target, damage, absorbed, critical, reaction, hp, .. } => {
                            let Forecast::Hit { damage: plain, critical: lucky, contact, .. } =
                                forecasts[&target]
                            else {
                                panic!()
                            };
                            let foreseen = if critical { lucky.unwrap().0 } else { plain };
                            assert_eq!(
                                damage + absorbed,
                                foreseen.min(state[target].hp + state[target].shield)
                            );
                            assert_eq!(reaction, contact.reaction());
                            *felled.entry(target).or_default() +=
                                if hp == Hp::ZERO { weight } else { 0.0 };
                        }
                        Event::Healed { target, amount, .. } => {
                            assert_eq!(forecasts[&target], Forecast::Heal(amount))
                        }
                        Event::Shielded { target, shield } => {
                            assert_eq!(forecasts[&target], Forecast::Shield(shield))
                        }
                        _ => {}
                    }
                }
            });
            for (target, chance) in felled {
                let Forecast::Hit { knock_out, .. } = forecasts[&target] else { panic!() };
                assert!(f64::abs(knock_out - chance) < 1e-12);
                knock_outs += usize::from(knock_out > 0.0);
            }
            battle.play(&game, chosen, &mut luck.dice, &mut Silence);
        }
    }
    assert!(knock_outs > 10);
}
