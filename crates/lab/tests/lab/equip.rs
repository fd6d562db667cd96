use joute_engine::{
    Battle, Chance, Generator, Level, Next, Opponents, Percent, Seat, Side, Silence, Teams,
};
use joute_fighters::artefacts::{Artefact, Inventory, Slot};
use joute_fighters::{Blow, Fighter, Hp, Matchup, Rules};
use joute_files::Source;
use joute_lab::{Aim, EquipOptions, Outfitting, equip};

use super::{SOUND, roster_file, run};

const TURNS: u32 = 8;

fn inventory(seed: u64, slots: &[&str], each: usize, rules: &Rules) -> Inventory {
    let mut chance = Generator::new(seed);
    let stats = [
        "atk+#%",
        "atk+#",
        "tc+#",
        "dc+#",
        "charge+#%",
        "feu+#%",
        "eau+#%",
        "pv+#%",
        "pv+#0",
        "def+#%",
        "def+#",
        "esq+#",
    ];
    let sets = ["embers", "duellist", "comet", "rampart", ""];
    let line = |number: usize| {
        let (set, start) = (sets[chance.pick(3) + seed as usize % 3], chance.pick(stats.len()));
        let bonus = |at: usize| {
            stats[(start + 5 * at) % stats.len()].replace('#', &chance.pick(25).to_string())
        };
        format!(
            "n{number};{};{set};{}\n",
            slots[number % slots.len()],
            (0..3).map(bonus).collect::<Vec<_>>().join(";")
        )
    };
    let text: String = (0..each * slots.len()).map(line).collect();
    Inventory::read(&Source::from_text("", &text), rules).unwrap().value
}

fn options<'a>(
    fighter: &'a Fighter,
    inventory: &'a Inventory,
    rules: &'a Rules,
    aim: Aim,
) -> EquipOptions<'a> {
    let rivals = std::slice::from_ref(fighter);
    EquipOptions {
        fighter,
        inventory,
        rules,
        aim,
        turns: TURNS,
        keep: 4,
        rivals,
        trial: None,
        level: Level::Normal,
        seed: 1,
    }
}

/// A real battle against a huge and harmless target, with every hit plain and then every hit critical.
fn mean_damage(worn: &Fighter, rules: &Rules) -> f64 {
    let mut target = worn.bare().clone();
    (target.attack, target.speed, target.dodge, target.skills) =
        (0, 0, Percent::NEVER, Default::default());
    (target.hp, target.max_hp) = (Hp::whole(1_000_000), Hp::whole(1_000_000));
    let [plain, critical] = [Percent::NEVER, Percent::ALWAYS].map(|crit_rate| {
        let mut striker = worn.clone();
        striker.crit_rate = crit_rate;
        let game = Matchup::new(
            rules.clone(),
            Teams::new(vec![striker], vec![target.clone()]).unwrap(),
            Some(Side::Left),
        );
        let mut chance = Generator::new(0);
        let mut battle = Battle::start(&game, &mut chance, &mut Silence);
        while battle.round() <= TURNS {
            assert!(matches!(battle.next(), Next::Turn(_)));
            battle.play(&game, game.normal_move(battle.state()), &mut chance, &mut Silence);
        }
        (target.hp - battle.state()[Seat::new(1)].hp).hundredths() as f64 / 100.0
    });
    plain + (critical - plain) * worn.crit_rate.probability()
}

fn hits_survived(worn: &Fighter) -> f64 {
    let (attack, defense) = (worn.bare().attack.into(), worn.defense.into());
    let blow = Blow { attack, defense, power: 100, ..Blow::default() };
    let lands = worn.dodge.complement().probability().max(0.01);
    worn.hp.hundredths() as f64 / blow.damage().hundredths() as f64 / lands
}

fn every_build(inventory: &Inventory) -> Vec<Vec<Artefact>> {
    Slot::ALL.into_iter().fold(vec![Vec::new()], |builds, slot| {
        let pieces: Vec<_> =
            inventory.artefacts().iter().filter(|piece| piece.slot == slot).collect();
        let longer = |build: &Vec<Artefact>| {
            pieces
                .iter()
                .map(|&piece| [build.clone(), vec![piece.clone()]].concat())
                .collect::<Vec<_>>()
        };
        if pieces.is_empty() { builds } else { builds.iter().flat_map(longer).collect() }
    })
}

#[test]
fn the_best_builds_are_those_of_brute_force() {
    // Burns, boosts on a hit, and reactions of its own making.
    let mixed = "Mixte;1200;1200;220;80;20;90\na;;100;Feu;2;20;brulure 20 2\nb;;110;Eau;2;25;atk +30 2\nc;;115;Givre;4;15;def -20 2\nd;;260;Feu;2;90\n";
    let sound = roster_file(&(SOUND.to_owned() + mixed), "");
    for (seed, fighter) in (0..).zip(sound.roster.fighters().iter().cycle().take(14)) {
        let slots = &["arme", "anneau", "amulette", "armure"][..if seed % 5 == 4 { 3 } else { 4 }];
        let (rules, inventory) = (&sound.rules, inventory(seed, slots, 5, &sound.rules));
        for aim in [Aim::Damage, Aim::Survival] {
            let score = |worn: &Fighter| {
                if aim == Aim::Damage { mean_damage(worn, rules) } else { hits_survived(worn) }
            };
            let all = every_build(&inventory)
                .into_iter()
                .map(|build| score(&fighter.wearing(build, rules).unwrap()));
            let mut scores: Vec<f64> = all.collect();
            scores.sort_by(|one, other| other.total_cmp(one));

            let found =
                run(|control| equip(&options(fighter, &inventory, rules, aim), control)).unwrap();
            assert_eq!((found.combinations, found.builds.len()), (scores.len() as u128, 4));
            for (build, best) in
                found.builds.iter().zip(scores).chain([(&found.bare, score(fighter))])
            {
                let errors = [build.score, score(&build.fighter)].map(|score| (score - best).abs());
                assert!(
                    errors.iter().all(|&error| error < 1e-6),
                    "{} {aim:?} {seed}: {errors:?}",
                    fighter.name
                );
            }
        }
    }
}

#[test]
fn with_enemies_the_best_few_are_ranked_by_wins() {
    let sound = roster_file(SOUND, "");
    let (fighters, inventory) =
        (sound.roster.fighters(), inventory(1, &["arme", "armure"], 3, &sound.rules));
    let teams = Teams::new(fighters[..2].to_vec(), fighters[2..4].to_vec()).unwrap();
    let options = EquipOptions {
        trial: Some(&teams),
        ..options(&fighters[0], &inventory, &sound.rules, Aim::Damage)
    };
    let Outfitting { builds, bare, .. } = run(|control| equip(&options, control)).unwrap();
    let wins: Vec<_> =
        builds.iter().chain([&bare]).map(|build| build.wins.unwrap().value()).collect();
    assert!(wins.is_sorted_by(|one, other| one >= other) && wins[0] > wins[4] + 0.03, "{wins:?}");
}

#[test]
fn a_search_of_two_thousand_artefacts_stops_at_the_next_branch() {
    let file = roster_file(SOUND, "");
    let inventory = inventory(1, &["arme", "anneau", "amulette", "armure"], 500, &file.rules);
    let options = options(&file.roster.fighters()[0], &inventory, &file.rules, Aim::Survival);
    super::assert_stops_at_once(|control| equip(&options, control));
}

#[test]
fn aiming_at_wins_finds_what_no_score_sees() {
    let (rules, roster) = (Rules::default(), roster_file(SOUND, "").roster);
    // Whoever strikes first wins, and only speed decides that.
    let pieces = "Lourde;arme;;atk+30%\nVive;arme;;vit+9\nTerne;anneau;;def+1";
    let inventory = Inventory::read(&Source::from_text("", pieces), &rules).unwrap().value;
    let mut fighter = roster.fighters()[0].clone();
    fighter.attack = 1_000_000;
    let teams = Teams::new(vec![fighter.clone()], vec![fighter.clone()]).unwrap();
    let best = |aim| {
        let options = EquipOptions {
            keep: 1,
            trial: Some(&teams),
            ..options(&fighter, &inventory, &rules, aim)
        };
        let found = run(|control| equip(&options, control)).unwrap().builds.remove(0);
        (found.fighter.artefacts()[0].name.clone(), found.wins.unwrap().value() > 0.99)
    };
    assert_eq!(
        [best(Aim::Damage), best(Aim::Wins)],
        [("Lourde".to_owned(), false), ("Vive".to_owned(), true)]
    );
}
