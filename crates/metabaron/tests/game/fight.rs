//! Fights, held to the engine's promises and to a duel worked out here from the rules' text.

use std::collections::HashMap;

use joute_engine::testing::{assert_conforms, assert_fits_odds};
use joute_engine::{
    Battle, Battles, Branches, Budget, Control, Extra, Game, Generator, Level, Luck, PerSide, Plan,
    Seat, Teams, simulate,
};
use joute_metabaron::Wound;
use joute_metabaron::fight::{Combatant, Event, Fate, Fight, Reinforced, reinforce};

use crate::{ANITA, MARTIUS, character};

const BLASTER: &str = "Arme : Blaster ; Armes à feu ; 5D\n";
const KNIFE_AND_VEST: &str = "Arme : Couteau ; Armes blanches ; +1D+2\nArmure : Gilet ; +2\n";

fn combatant(sheet: &str, gear: &str) -> Combatant {
    Combatant::of(&character(&format!("{sheet}{gear}"))).unwrap()
}

fn fight(left: usize, right: usize, anita_dodges: bool) -> Fight {
    let mut anita = combatant(ANITA, KNIFE_AND_VEST);
    anita.likes_dodging = anita_dodges;
    Fight::new(Teams::new(vec![combatant(MARTIUS, BLASTER); left], vec![anita; right]).unwrap())
}

/// The chance of each total of so many points, by adding one die after another.
fn totals(points: i32) -> Vec<f64> {
    const END: usize = 150;
    let mut chances = vec![0.0; END];
    chances[points.max(0) as usize % 3] = 1.0;
    for die in 0..points / 3 {
        let face = |shown: usize| match die {
            0 if shown.is_multiple_of(6) => 0.0,
            0 => 6_f64.powi(-(shown as i32 / 6 + 1)),
            _ => f64::from((1..=6).contains(&shown)) / 6.0,
        };
        chances = (0..END)
            .map(|sum| (0..=sum).map(|shown| face(shown) * chances[sum - shown]).sum())
            .collect();
    }
    chances
}

/// The chance that the first pool's total, less the second's, passes the test.
fn margin(one: i32, other: i32, test: impl Fn(i32) -> bool) -> f64 {
    let (one, other) = (totals(one), totals(other));
    let pairs = (0..one.len()).flat_map(|a| (0..other.len()).map(move |b| (a, b)));
    pairs.filter(|&(a, b)| test(a as i32 - b as i32)).map(|(a, b)| one[a] * other[b]).sum()
}

/// Martius's chance of winning, then each one's chance of dying. Pools are in points; levels go
/// from 0, unhurt, to 6, dead; each has a level and the rounds that a stun still lasts.
fn duel_by_hand(anita_dodges: bool) -> [f64; 3] {
    let (perception, attack, damage, resistance) = ([9, 11], [10, 7], [15, 8], [7, 8]);
    // A pool loses whole dice, and keeps its pips.
    let less = |points: i32, who: usize, level: usize| {
        let lost = [0, 1, 1, 2][level] + i32::from(who == 1 && anita_dodges);
        (points - 3 * lost).max(points % 3)
    };
    let reaches = |who: usize, own: usize, total: usize| -> f64 {
        totals(less(attack[who], who, own))[total..].iter().sum()
    };
    let beats_dodge = |own: usize, theirs: usize| -> f64 {
        let (attack, dodge) = (totals(less(attack[0], 0, own)), totals(less(7, 1, theirs)));
        let hits = |total: usize| attack[total.max(3)..].iter().sum::<f64>();
        dodge.iter().enumerate().map(|(total, chance)| chance * hits(total)).sum()
    };
    let passive: Vec<_> = (0..8).map(|at| reaches(at / 4, at % 4, 10)).collect();
    let dodged: Vec<_> = (0..16).map(|at| beats_dodge(at / 4, at % 4)).collect();
    let bands = [(0, -999, 0), (1, 1, 3), (2, 4, 8), (4, 9, 12), (5, 13, 15), (6, 16, 999)];
    let blows = [0, 1].map(|who| {
        bands.map(|(level, low, high)| {
            (level, margin(damage[who], resistance[1 - who], |by| low <= by && by <= high))
        })
    });
    let martius_first = margin(perception[0], perception[1], |by| by >= 0);

    let mut result = [0.0; 3];
    for (first, start) in [(0, martius_first), (1, 1.0 - martius_first)] {
        let mut going = HashMap::from([(([(0_usize, 0_u8); 2], None::<usize>), start)]);
        for (turn, who) in [first, 1 - first].into_iter().cycle().take(200).enumerate() {
            let mut next = HashMap::new();
            for ((state, dodged_at), chance) in going {
                // Anita dodges with the wounds of her last turn, if she has had one.
                let (level, own) = (state[1 - who].0, state[who].0);
                let hits = match dodged_at {
                    Some(theirs) if who == 0 => dodged[4 * own + theirs],
                    _ => passive[4 * who + own],
                };
                let dodged_at = (who == 1 && anita_dodges).then_some(own);
                let outcomes = blows[who].map(|(blow, weight)| (blow, hits * weight));
                for (blow, weight) in outcomes.into_iter().chain([(0, 1.0 - hits)]) {
                    let mut after = state;
                    after[1 - who] = match blow {
                        0 => state[1 - who],
                        _ if level >= 2 && blow <= level => (level + 1, 0),
                        _ => (blow, if blow == 1 { 2 } else { 0 }),
                    };
                    if after[1 - who].0 >= 4 {
                        result[0] += f64::from(who == 0) * chance * weight;
                        result[2 - who] += f64::from(after[1 - who].0 == 6) * chance * weight;
                        continue;
                    }
                    for one in after.iter_mut().filter(|one| one.0 == 1 && turn % 2 == 1) {
                        *one = if one.1 == 1 { (0, 0) } else { (1, 1) };
                    }
                    *next.entry((after, dodged_at)).or_insert(0.0) += chance * weight;
                }
            }
            going = next;
        }
    }
    result
}

#[test]
fn exact_odds_agree_with_a_duel_worked_out_by_hand() {
    for dodges in [false, true] {
        let (odds, fates) = fight(1, 1, dodges).exact_odds(Budget::default()).unwrap();
        let solved = [odds.outcomes.left, fates[0].dead, fates[1].dead];
        for (solved, by_hand) in solved.into_iter().zip(duel_by_hand(dodges)) {
            assert!(
                (solved - by_hand).abs() < 1e-11 && by_hand > 1e-4,
                "{solved} against {by_hand}"
            );
        }
    }
}

#[test]
fn simulation_agrees_with_exact_odds_deaths_included() {
    let game = &fight(1, 2, false);
    let (odds, fates) = game.exact_odds(Budget::default()).unwrap();
    let series =
        Battles { game, policies: PerSide::<Level>::default(), seed: 1, extra: Extra::Figures };
    let tally = simulate(&series, &Plan::of(0..40_000), &mut Control::unwatched(1));
    assert_fits_odds(&tally, game, &odds);
    for (seen, exact) in Fate::seen(&tally).iter().zip(fates) {
        assert!((seen.out - exact.out).abs() < 0.012 && (seen.dead - exact.dead).abs() < 0.01);
    }
}

#[test]
fn fights_conform() {
    for (left, right) in [(1, 1), (2, 3), (8, 8)] {
        let game = fight(left, right, true);
        assert_conforms(&game, 4, |state| {
            let standing = state.standing();
            assert!(
                game.teams().everyone().all(|it| standing.contains(it) != state.wound(it).is_out())
            );
        });
    }
}

/// A small fight draws its order at once, and a large one rolls each Perception.
#[test]
fn both_ways_of_drawing_the_order_put_one_before_another_as_their_rolls_would() {
    let leads = |game: &Fight, chance: &mut dyn FnMut(&Fight, &mut Vec<Event>), (one, other)| {
        let mut log = Vec::new();
        chance(game, &mut log);
        let Event::Initiative(order) = log[0] else { panic!("{log:?}") };
        order.seats().find(|&seat| seat == Seat::new(one) || seat == Seat::new(other))
            == Some(Seat::new(one))
    };
    for (pair, expected) in
        [((0, 1), margin(9, 9, |by| by >= 0)), ((3, 0), margin(11, 9, |by| by > 0))]
    {
        let (small, large, mut listed) = (fight(2, 2, false), fight(2, 6, false), 0.0);
        Branches::default().explore(
            |chance| leads(&small, &mut |game, log| _ = game.start(chance, log), pair),
            |is_first, weight| listed += f64::from(is_first) * weight,
        );
        assert!((listed - expected).abs() < 1e-12);
        let mut chance = Generator::new(1);
        let rolled = (0..20_000)
            .filter(|_| leads(&large, &mut |game, log| _ = game.start(&mut chance, log), pair));
        assert!((rolled.count() as f64 / 20_000.0 - expected).abs() < 0.015);
    }
}

#[test]
fn left_to_itself_a_character_takes_its_hardest_weapon_to_the_most_wounded() {
    let armed = combatant(MARTIUS, &format!("{KNIFE_AND_VEST}{BLASTER}"));
    let mut targets = vec![combatant(ANITA, ""), combatant(ANITA, "Blessure : blessé")];
    targets.push(targets[1].clone());
    let game = Fight::new(Teams::new(vec![armed], targets).unwrap());
    let (mut luck, mut log) = (Luck::new(1, 0), Vec::new());
    Battle::start(&game, &mut luck.dice, &mut log).finish(
        &game,
        &PerSide::<Level>::default(),
        &mut luck,
        &mut log,
    );
    let first = log.iter().find_map(|event| match *event {
        Event::Attacked { actor, target, weapon, .. } if actor == Seat::new(0) => {
            Some((target.index(), &*game.teams()[actor].profile.arms[weapon].weapon))
        }
        _ => None,
    });
    assert_eq!(first, Some((2, "Blaster")));
}

#[test]
fn wounds_add_up_only_from_wounded_on() {
    use Wound::*;
    let cases = [
        (Stunned, Stunned),
        (Stunned, Wounded),
        (Wounded, None),
        (Wounded, Stunned),
        (SeverelyWounded, Wounded),
        (Wounded, Dead),
    ];
    let after = [Stunned, Wounded, Wounded, SeverelyWounded, Incapacitated, Dead];
    assert_eq!(cases.map(|(level, blow)| level.after(blow)), after);
}

#[test]
fn two_who_can_never_hit_draw() {
    let clumsy = combatant(&MARTIUS.replace("Agilité : 2D+2", "Agilité : 0D"), "");
    let game = Fight::new(Teams::new(vec![clumsy.clone()], vec![clumsy]).unwrap());
    let (odds, _) = game.exact_odds(Budget::default()).unwrap();
    assert!((odds.outcomes.draw - 1.0).abs() < 1e-12 && (odds.mean_rounds() - 100.0).abs() < 1e-9);
}

#[test]
fn twins_are_even_one_against_one() {
    let twin = combatant(MARTIUS, BLASTER);
    let tried = reinforce(
        &Fight::new(Teams::new(vec![twin.clone()], vec![twin]).unwrap()),
        1,
        &mut Control::unwatched(1),
    )
    .unwrap();
    assert_eq!(Reinforced::most_even(&tried).unwrap().count, 1);
    assert!(tried.is_sorted_by(|fewer, more| fewer.chances.left > more.chances.left));
}

#[test]
fn up_to_six_are_solved_exactly_even_with_nothing_to_roll() {
    let numb = MARTIUS.replace("Agilité : 2D+2", "Agilité : 0D");
    let numb = combatant(&numb.replace("Perception : 3D", "Perception : 0D"), "");
    let is_solved = |right| {
        let game =
            Fight::new(Teams::new(vec![numb.clone(); 3], vec![numb.clone(); right]).unwrap());
        game.exact_odds(Budget::default()).is_ok()
    };
    assert_eq!([3, 4].map(is_solved), [true, false]);
}

#[test]
fn one_dodge_stands_from_its_owners_turn_to_the_next_and_never_below_three() {
    let (mut before_first_turn, mut lowest, mut shared) = (0, u32::MAX, 0);
    let (game, anita) = (fight(3, 1, true), Seat::new(3));
    for number in 0..300 {
        let (mut luck, mut log) = (Luck::new(1, number), Vec::new());
        let levels = PerSide::<Level>::default();
        Battle::start(&game, &mut luck.dice, &mut log).finish(&game, &levels, &mut luck, &mut log);
        let (mut has_played, mut standing) = (false, None);
        for event in log {
            match event {
                Event::Attacked { actor, .. } if actor == anita => {
                    (has_played, standing) = (true, None);
                }
                Event::Attacked { difficulty, .. } if has_played => {
                    shared += usize::from(standing.is_some());
                    assert_eq!(*standing.get_or_insert(difficulty), difficulty);
                    lowest = lowest.min(difficulty);
                }
                Event::Attacked { difficulty, .. } => {
                    assert_eq!(difficulty, 10);
                    before_first_turn += 1;
                }
                _ => {}
            }
        }
    }
    assert!(before_first_turn > 0 && shared > 0);
    assert_eq!(lowest, 3);
}
