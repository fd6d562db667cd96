//! Reading a designer's own rules, with the rosters and artefacts that use them.

use joute_fighters::artefacts::Inventory;
use joute_fighters::{Example, Problem, Roster, Rules};
use joute_files::{Report, Source};

use crate::rules_file::errors;
use crate::scene::{roster, rules};

const OWN: &str = "battle.skills = 'any'\nstats.mag = { default = 5, en = 'Magic' }\n\
    resources.mana.max = 25\nformulas.sort = 'a.mag - b.def'";

/// Each as `line code`, and the suggestion if there is one.
fn codes<P: serde::Serialize>(report: Report<P>) -> Vec<String> {
    let describe = report.diagnostics.iter().map(|found| {
        let problem = serde_json::to_value(&found.problem).unwrap();
        let word = |key: &str| problem[key].as_str().unwrap_or_default().to_owned();
        format!("{} {} {}", found.place.as_ref().unwrap().line, word("code"), word("nearest"))
            .trim()
            .to_owned()
    });
    describe.collect()
}

fn told(options: &str, effects: &str) -> Vec<String> {
    let text = format!("F;9;9;9;1;0;100;{options}\nS;;100;0;0;;{effects}");
    let read = Roster::read(&Source::from_text("", &text), &rules(OWN));
    codes(read.map_or_else(|report| report, |read| read.warnings))
}

#[test]
fn the_worked_games_read_without_a_warning_and_are_written_back_whole() {
    for game in Example::ALL {
        let read = Rules::read(&Source::from_text("", game.rules())).unwrap();
        let fighters = Roster::read(&Source::from_text("", game.roster()), &read.value).unwrap();
        assert_eq!([codes(read.warnings), codes(fighters.warnings)], [[""; 0]; 2], "{game:?}");
        let again = Rules::read_whole(&Source::from_text("", &read.value.text())).unwrap().value;
        assert_eq!(again, read.value);
        let text: String = fighters.value.fighters().iter().map(|own| own.text(&again)).collect();
        assert_eq!(roster(&text, &again), fighters.value);
    }
}

#[test]
fn each_effect_has_an_english_spelling() {
    let read = |options, effects| {
        roster(&format!("F;9;9;9;0;0;100;{options}\nS;;1;0;0;;{effects}"), &rules(OWN))
    };
    assert_eq!(
        read(
            "passive=counter;res.fire=-50%",
            "ultimate,formula sort,costs mana 3,accuracy 90%,hits 2,target random,cleanse,stun 1 turn @ 30%,taunt 2"
        ),
        read(
            "Passif = riposte 50;Rés.Feu=−50",
            "ultime,formule sort,coûte mana 3,précision 90,coups 2,cible hasard,purge,étourdi 1@30,provoc 2"
        ),
    );
    assert_eq!(read("", "revive 30,target ally"), read("", "ranime 30,cible allié"));
}

#[test]
fn a_spreadsheet_gives_own_stats_in_columns() {
    let table = "nom;pv;pvmax;atk;def;tc;dc;Magic;mana;res.feu;passif\nF;9;9;9;0;0;100;30;;-50;provoc\nS;;1;0;0";
    let line = "F;9;9;9;0;0;100;mag=30;res.feu=-50;passif=provoc\nS;;1;0;0";
    assert_eq!(roster(table, &rules(OWN)), roster(line, &rules(OWN)));
}

#[test]
fn a_slip_in_a_roster_is_told_at_its_line() {
    let cases = [
        ("mga=3", "", "1 unknown_fighter_option mag"),
        ("res.feu=130", "", "1 bad_resistance"),
        ("res.fue=30", "", "1 unknown_element Feu"),
        ("passif=ripost", "", "1 not_in_rules riposte"),
        ("passif=provoc 3", "", "1 malformed_effect"),
        ("mag=1;mag=2", "", "1 repeated_option"),
        ("", "formule srot", "2 not_in_rules sort"),
        ("", "coute manna 3", "2 not_in_rules mana"),
        ("", "poisson 5 3", "2 unknown_effect poison"),
        ("", "poison 5", "2 malformed_effect"),
        ("", "coups 17", "2 out_of_range"),
        ("", "etourdi 1 @130", "2 out_of_range"),
        ("", "zone @30", "2 malformed_effect"),
        ("", "zone,cible soi", "2 clashing_effects"),
        ("", "soin,drain 50", "2 effect_needs_hit"),
        ("", "attaque,ranime 50", "2 effect_needs_support"),
        ("", "cible allie,regen 5 2", "2 hits_own_side"),
        ("mana=10", "coute mana 11", "2 unpayable_cost"),
        ("mag=0", "formule sort", "2 formula_gives_nothing"),
        ("", "ultime\nT;;1;0;0;;ultime", "3 second_ultimate"),
        ("", &"\nT;;1;0;0".repeat(16), "1 any_skill_count"),
    ];
    for (options, effects, expected) in cases {
        assert_eq!(told(options, effects), [expected], "{options} {effects}");
    }
    assert_eq!(told("mana=11;mag=1", "coute mana 11,formule sort"), [""; 0]);
}

#[test]
fn a_slip_in_the_rules_is_told_at_its_key() {
    let cases = [
        ("battle.order = 'guage'", "battle.order unknown_choice gauge"),
        ("stats.atk.default = 1", "stats.atk name_taken"),
        ("resources.poison.max = 1", "resources.poison name_taken"),
        ("statuses.x.aliases = 'zone'", "statuses.x.aliases name_taken"),
        ("stats.'2x' = {}", "stats.2x not_a_word"),
        ("formulas.f = 'a.atq'", "formulas.f formula_unknown_name a.atk"),
        ("formulas.f = 'stacks'", "formulas.f formula_unknown_name"),
        ("statuses.x.turn_strat.lose = 1", "statuses.x.turn_strat unknown_key turn_start"),
        ("statuses.x.taking.loose = 1", "statuses.x.taking.loose unknown_key lose"),
        ("statuses.x.taking.gain.mana = 1", "statuses.x.taking.gain.mana not_in_rules"),
        ("statuses.x.taking.give = 'coups 2'", "statuses.x.taking.give not_a_trigger_effect"),
        ("statuses.x.taking.lose_turn = true", "statuses.x.taking.lose_turn only_at_turn_start"),
        ("statuses.x.taking.strike = 50", "statuses.x.taking strike_needs_target"),
        ("status.x.harmful = true", "status unknown_key statuses"),
        ("statuses.x.damage_taken = -30", "statuses.x.damage_taken signed_rate"),
        ("statuses.x.accuracy = '+P'", "statuses.x.accuracy signed_rate"),
        ("statuses.x.turn_end.lose = -5", "statuses.x.turn_end.lose signed_amount"),
        ("statuses.x.stats.atq = 50", "statuses.x.stats.atq unknown_key atk"),
    ];
    for (text, expected) in cases {
        assert_eq!(errors(text), [format!("1 {expected}")], "{text}");
    }
    let many: String = (0..9).map(|at| format!("stats.s{at} = {{}}\n")).collect();
    assert_eq!(errors(&many), ["9 stats.s8 too_many_entries"]);
}

#[test]
fn an_error_in_a_formula_is_marked_where_it_stands() {
    let report =
        Rules::read(&Source::from_text("", "[formulas]\nf = \"2 × b.dfe + 1\"")).unwrap_err();
    let place = report.diagnostics[0].place.clone().unwrap();
    assert_eq!((place.line, &place.excerpt[place.mark]), (2, "b.dfe"));
}

#[test]
fn a_status_may_give_one_that_is_written_further_down() {
    rules("statuses.x.dealing.give = 'y 5 2'\nstatuses.y.turn_end.heal = 'P + a.x'");
}

#[test]
fn triggers_that_could_loop_are_named() {
    let warned = |text| {
        codes(
            Rules::read(&Source::from_text("", &format!("[statuses.x]\n{text}"))).unwrap().warnings,
        )
    };
    for text in [
        "turn_end.extra_turn = true",
        "dealing = { target = 'other', strike = 50 }",
        "turn_end = { extra_turn = true, end = true, give = 'x 2' }",
    ] {
        assert_eq!(warned(text), ["2 could_loop"], "{text}");
    }
    for text in ["knock_out.extra_turn = true", "turn_end = { extra_turn = true, end = true }"] {
        assert_eq!(warned(text), [""; 0], "{text}");
    }
}

#[test]
fn artefacts_and_sets_raise_own_stats_and_give_statuses() {
    let rules = rules(&format!("{OWN}\nsets.ronce.two = 'passif=riposte 20,mana+20%'"));
    let pieces = "A;arme;ronce;mag+8%;mag+2\nB;anneau;ronce;passif=regen";
    let pieces = Inventory::read(&Source::from_text("", pieces), &rules).unwrap().value;
    let bare = roster("F;9;9;9;0;0;100;mag=50;passif=riposte 30\nS;;1;0;0", &rules);
    let worn = bare.fighters()[0].wearing(pieces.artefacts().to_vec(), &rules).unwrap();
    assert_eq!((worn.own_stats[0], worn.resources[0]), (56, 30));
    assert_eq!(
        Vec::from_iter(worn.passives.iter().map(|it| it.text(&rules))),
        ["riposte 30", "regen 5"]
    );
    let text: String = pieces.artefacts().iter().map(|piece| piece.text(&rules)).collect();
    assert_eq!(Inventory::read(&Source::from_text("", &text), &rules).unwrap().value, pieces);
}

#[test]
fn rules_that_cannot_mean_what_they_say_get_a_warning() {
    let warnings = |text: &str| {
        let read = Rules::read(&Source::from_text("", text)).unwrap();
        Vec::from_iter(read.warnings.diagnostics.into_iter().map(|found| found.problem))
    };
    assert_eq!(warnings("formulas.f = 'max(1, a.atk * 1,5)'"), [Problem::CommaBetweenDigits]);
    assert_eq!(warnings("formulas.defualt = 'power'"), [Problem::NearlyDefault]);
    assert_eq!(warnings("statuses.x.turn_start.chance = 30"), [Problem::EmptyTrigger]);
    assert_eq!(warnings("formulas = { def = 'max(1, 5)', 'défaut' = 'power' }"), []);
}
