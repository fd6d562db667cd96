//! The creator's look-ahead, held to brute force on small catalogues.

use std::collections::BTreeSet;

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_metabaron::{Catalogue, Draft, Totals, check, random_character};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::{catalogue, source};

/// Its letter, minimum and maximum, in points.
type Entry = (char, u32, u32);

fn any_entries() -> impl Strategy<Value = Vec<Entry>> {
    let entry = |letter| {
        (prop_oneof![3 => Just(0), 1 => 1..3_u32], 0..3_u32)
            .prop_map(move |(min, more)| (letter, min, min + more))
    };
    let skill = (entry('C'), prop::collection::vec(entry('S'), 0..3))
        .prop_map(|(skill, under)| [vec![skill], under].concat());
    let attribute = (entry('A'), prop::collection::vec(skill, 0..3))
        .prop_map(|(head, skills)| [vec![head], skills.concat()].concat());
    prop::collection::vec(attribute, 1..3)
        .prop_map(|all| all.concat())
        .prop_filter("small", |all| all.len() <= 10)
}

fn catalogue_of(entries: &[Entry]) -> Catalogue {
    let line =
        |(index, (letter, min, max)): (usize, &Entry)| format!("{letter};N{index};+{min};+{max}\n");
    catalogue(&entries.iter().enumerate().map(line).collect::<String>())
}

/// Every legal character with its totals, from the rules' text alone.
fn every_character(entries: &[Entry]) -> Vec<(Vec<u32>, Totals)> {
    let mut characters = vec![(Vec::new(), [0, 0], false)];
    for &(letter, min, max) in entries {
        let mut longer = Vec::new();
        for (values, [tpa, tpc], skill_is_full) in &characters {
            for value in (min..=max).filter(|&value| letter != 'S' || value == 0 || *skill_is_full)
            {
                let totals = match letter {
                    'A' => [tpa + value, *tpc],
                    'C' => [*tpa, tpc + value],
                    _ => [*tpa, tpc + 2 * value],
                };
                longer.push((
                    [&values[..], &[value]].concat(),
                    totals,
                    if letter == 'C' { value == max } else { *skill_is_full },
                ));
            }
        }
        characters = longer;
    }
    let totals = |[tpa, tpc]: [u32; 2]| Totals {
        tpa: DiceCode::from_points(tpa),
        tpc: DiceCode::from_points(tpc),
    };
    characters.into_iter().map(|(values, points, _)| (values, totals(points))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 300, ..ProptestConfig::default() })]

    #[test]
    fn exactly_the_totals_of_some_character_are_accepted(entries in any_entries()) {
        let (catalogue, characters) = (catalogue_of(&entries), every_character(&entries));
        let reachable: BTreeSet<_> = characters.iter().map(|(_, totals)| totals.tpc).collect();
        for tpc in (0..60).map(DiceCode::from_points) {
            match Draft::new(&catalogue, Totals { tpa: characters[0].1.tpa, tpc }) {
                Ok(_) => prop_assert!(reachable.contains(&tpc)),
                Err(refused) => {
                    prop_assert!(!reachable.contains(&tpc));
                    prop_assert_eq!(refused.below, reachable.range(..tpc).next_back().copied());
                    prop_assert_eq!(refused.above, reachable.range(tpc..).next().copied());
                }
            }
        }
    }

    #[test]
    fn exactly_the_values_that_can_be_finished_are_offered(
        entries in any_entries(),
        aim: Index,
        steps in prop::collection::vec(any::<(Index, Index, u8)>(), 12),
    ) {
        let (catalogue, mut characters) = (catalogue_of(&entries), every_character(&entries));
        let totals = aim.get(&characters).1;
        characters.retain(|character| character.1 == totals);
        let ids: Vec<_> = catalogue.ids().collect();
        let mut draft = Draft::new(&catalogue, totals).unwrap();
        for (entry, value, whim) in steps {
            for (index, &id) in ids.iter().enumerate() {
                let agrees = |values: &[u32]| {
                    ids.iter().zip(values).all(|(&other, &points)| other == id || draft.answer(other).is_none_or(|given| given.points() == points))
                };
                let finishable: BTreeSet<_> = characters.iter().filter(|(values, _)| agrees(values)).map(|(values, _)| values[index]).collect();
                prop_assert_eq!(draft.offered(id).iter().map(|value| value.points()).collect::<Vec<_>>(), Vec::from_iter(finishable));
            }
            let values: Vec<_> = ids.iter().map(|&id| draft.value(id).points()).collect();
            prop_assert_eq!(draft.is_complete(), characters.iter().any(|character| character.0 == values));

            let id = *entry.get(&ids);
            if whim < 50 { draft.release(id); } else { draft.set(id, *value.get(&draft.offered(id))).unwrap(); }
        }
    }

    #[test]
    fn a_random_character_is_valid_for_any_reachable_totals(entries in any_entries(), aim: Index, seed: u64) {
        let (catalogue, totals) = (catalogue_of(&entries), aim.get(&every_character(&entries)).1);
        let sheet = random_character(&catalogue, totals, &mut Generator::new(seed)).unwrap();
        let verdict = check(&source(&sheet.to_string()), &catalogue, Totals::default());
        prop_assert_eq!((verdict.report.has_errors(), verdict.totals), (false, totals));
    }
}
