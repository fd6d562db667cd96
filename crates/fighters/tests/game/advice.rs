//! What the reader advises: lines that keep a description's promises, keywords, and slips.

use joute_fighters::{Impossible, Kind, Problem, Roster, Rules, Skill};
use joute_files::{Source, Term};

const OTHER_SKILLS: &str = "B;;1;0;0\nC;;1;0;0\nD;;1;0;0\n";

fn lists(skill: &Skill, start: &str) -> bool {
    skill.effects.iter().any(|effect| effect.text(&Rules::default()).starts_with(start))
}

fn read(text: &str) -> (Option<Roster>, Vec<Problem>) {
    let (roster, report) = match Roster::read(&Source::from_text("", text), &Rules::default()) {
        Ok(parsed) => (Some(parsed.value), parsed.warnings),
        Err(report) => (None, report),
    };
    (roster, report.diagnostics.into_iter().map(|found| found.problem).collect())
}

fn problems(line: &str) -> Vec<Problem> {
    read(&format!("F;10;10;1;1;0;100\n{line}\n{OTHER_SKILLS}")).1
}

fn skill(line: &str) -> Skill {
    let (roster, _) = read(&format!("F;10;10;1;1;0;100\n{line}\n{OTHER_SKILLS}"));
    roster.unwrap().fighters()[0].skills[0].clone()
}

fn proposed(line: &str) -> Option<String> {
    match &problems(line)[..] {
        [] => None,
        [Problem::UnkeptPromise { example, .. }] => Some(example.clone()),
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn a_proposed_line_does_what_its_description_says() {
    for (line, ending) in [
        ("Restaure des PV à toute l'équipe;75;0;3", "75;0;3;;soin,zone"),
        ("Restores health;0;0;3", "100;0;3;;soin"),
        ("Heals all allies;50;0;3;10;zone", "50;0;3;10;soin,zone"),
        ("Augmente l'attaque de toute l'équipe;80;0;3", "80;0;3;;renfort,atk +20 2,zone"),
        ("Soigne et augmente la défense;50;0;3", "50;0;3;;soin,def +20 2"),
        ("Raises attack and speed;0;0;3", "0;0;3;;renfort,atk +20 2,vit +20 2"),
        ("Réduit de 35 % la défense pendant trois tours;90;0;3", "90;0;3;;def -35 3"),
        ("Brise le bouclier de tous les ennemis;90;0;3", "90;0;3;;zone"),
        ("Frappe toute l'équipe adverse;90;0;3", "90;0;3;;zone"),
        ("Frappe et empêche tout soin;90;0;3", "90;0;3;;attaque"),
        ("Réduit la défense de 12,5 %;90;0;3", "90;0;3;;def -13 2"),
        ("Frappe un ennemi et réduit sa défense;90;0;3", "90;0;3;;def -20 2"),
        ("Brûle sa cible;90;0;3 // à revoir", "90;0;3;;brulure 10 3 // à revoir"),
        ("Restores a shield;40;0;3", "40;0;3;;bouclier"),
    ] {
        let description = line.split(';').next().unwrap();
        let example = proposed(&format!("S;{line}"));
        assert_eq!(example, Some(format!("S;{description};{ending}")));
        assert_eq!(problems(&example.unwrap()), []);
    }
}

#[test]
fn a_word_that_promises_nothing_gets_no_advice() {
    for line in [
        "Coup de bouclier;90;0;3",
        "Shield bash;90;0;3",
        "Frappe avec son bouclier;90;0;3",
        "Ignores shields;90;0;3",
        "Ne brûle pas;90;0;3",
        "Restores mana;90;0;3",
        "Encourage toute l'équipe;90;0;3",
        "Un bouclier qui absorbe les attaques de tous les ennemis;90;0;3;;bouclier",
        "Soigne toute l'équipe;90;0;3;;attaque",
        "Protects against stuns;90;0;3;;bouclier",
    ] {
        assert_eq!(proposed(&format!("S;{line}")), None, "{line}");
    }
}

#[test]
fn what_no_line_can_do_is_told_and_gets_no_line() {
    use Impossible::*;
    for (line, expected) in [
        ("Hits all enemies and heals himself with lifesteal;110;0;3;10;zone", HitAndHeal),
        ("Frappe et se soigne;110;0;3", HitAndHeal),
        ("Revives a fallen ally;50;0;5", Revive),
        ("Réduit les soins reçus;50;0;5", Other),
        ("Empêche tout soin;50;0;5", Other),
        ("Frappe fort mais réduit sa défense;150;0;3", Other),
        ("Brûle le lanceur;150;0;3", Other),
        ("Ressuscite un allié;50;0;5;;soin", Revive),
        ("Étourdit sa cible;150;0;4", Stun),
        ("Burns and stuns all enemies;150;0;4", Stun),
        ("Frappe, puis lève un bouclier;90;0;3", HitAndHelp),
        ("Heals and shields an ally;90;0;3", HealAndShield),
        ("Augmente l'attaque d'un allié;0;0;3", BoostOneAlly),
        ("Empoisonne sa cible;90;0;3", Other),
        ("Soigne les brûlures;90;0;3", Other),
        ("Réduit l'esquive;90;0;3", Other),
    ] {
        let found = problems(&format!("S;{line}"));
        let [Problem::ImpossiblePromise { promise, .. }] = found[..] else { panic!("{found:?}") };
        assert_eq!(promise, expected, "{line}");
    }
}

/// Descriptions are put together from parts whose meaning is known here.
#[test]
fn pasted_back_every_proposed_line_has_its_descriptions_meaning_and_raises_no_doubt() {
    let deeds = [
        ("Frappe", "un ennemi", "tous les ennemis", Kind::Hit),
        ("Deals damage to", "one foe", "every enemy", Kind::Hit),
        ("Soigne", "un allié", "toute l'équipe", Kind::Heal),
        ("Restaure les PV de", "son voisin", "tous les alliés", Kind::Heal),
        ("Restores health to", "an ally", "the whole team", Kind::Heal),
        ("Donne un bouclier à", "un allié", "tous ses alliés", Kind::Shield),
        ("Casts a barrier on", "an ally", "all allies", Kind::Shield),
    ];
    type Keeps = fn(&Skill) -> bool;
    let additions: [(&str, bool, Keeps); 6] = [
        ("", false, |_| true),
        (" et le brûle", true, |own| lists(own, "brulure")),
        (", then slows", true, |own| lists(own, "vit -")),
        (" and lowers attack by 15%", true, |own| lists(own, "atk -15")),
        (" et augmente sa défense", false, |own| lists(own, "def +")),
        (". Raises dodge for 4 turns", false, |own| lists(own, "esq +20 4")),
    ];
    let endings = ["0;0;2", "80;Feu;2;15", "80;0;2;;zone", "80;0;2;;soin", "80;0;2;;attaque"];
    let mut proposals = 0;
    for (verb, one, all, kind) in deeds {
        for (target, (addition, harms, keeps)) in
            [one, all].into_iter().flat_map(|target| additions.map(|added| (target, added)))
        {
            for ending in endings {
                let line = format!("S;{verb} {target}{addition};{ending}");
                if harms && kind != Kind::Hit {
                    let found = problems(&line);
                    assert!(matches!(found[..], [Problem::ImpossiblePromise { .. }]), "{line}");
                    continue;
                }
                let (before, example) = (skill(&line), proposed(&line));
                if before.kind != kind && (ending.ends_with("soin") || ending.ends_with("attaque"))
                {
                    assert_eq!(example, None, "a kind that was written is never changed");
                    continue;
                }
                let kept = example.as_ref().unwrap_or(&line);
                let after = skill(kept);
                assert_eq!(problems(kept), [], "{kept}");
                assert_eq!(
                    (after.kind, after.zone),
                    (kind, before.zone || target == all),
                    "{kept}"
                );
                assert!(keeps(&after) && (after.power > 0 || example.is_none()), "{kept}");
                proposals += usize::from(example.is_some());
            }
        }
    }
    assert!(proposals > 150, "{proposals}");
}

#[test]
fn only_a_near_miss_or_a_synonym_is_suggested() {
    let suggested = |ending: &str| match problems(&format!("S;;1;{ending}")).remove(0) {
        Problem::UnknownEffect { nearest, .. } | Problem::UnknownElement { nearest, .. } => nearest,
        other => panic!("{other:?}"),
    };
    for far in ["0;0;;charm 1", "0;0;;heals 6", "0;0;;curse 5 2", "Terre;0", "Mind;0", "Dark;0"] {
        assert_eq!(suggested(far), None, "{far}");
    }
    assert_eq!(suggested("Ice;0"), Some(Term::new("Givre", "Frost")));
    assert_eq!(suggested("foudre;0"), Some(Term::new("Électro", "Electro")));
    assert_eq!(suggested("0;0;;aoe"), Some(Term::new("zone", "area")));
    assert_eq!(suggested("Givrre;0"), Some("Givre".into()));
    assert_eq!(suggested("0;0;;sheild"), Some("shield".into()));
}

#[test]
fn a_weak_or_strong_fighter_is_no_slip_but_a_number_typed_twice_is() {
    let suspects = |stats: &str| {
        let roster = ["1100;1100;220;70", "1200;1200;210;60", "1300;1300;230;90", stats];
        let fighter = |(at, stats)| format!("F{at};{stats};5;150\nA;;1;0;0\n{OTHER_SKILLS}");
        let (_, found) = read(&roster.into_iter().enumerate().map(fighter).collect::<String>());
        let value = |problem| match problem {
            Problem::OutlyingStat { value, .. } => value,
            other => panic!("{other:?}"),
        };
        found.into_iter().map(value).collect::<Vec<_>>()
    };
    for meant in ["84;84;40;10", "1212;1212;22;88", "12000;12000;220;70", "99000;99000;900;70"] {
        assert_eq!(suspects(meant), [0; 0], "{meant}");
    }
    assert_eq!(suspects("1100;1100;220;7373"), [7373]);
    assert_eq!(suspects("1100;1100;220;3030"), [3030]);
    assert_eq!(suspects("600600;600600;220;70"), [600_600]);
    assert_eq!(suspects("1100;1100;220;98761"), [98_761]);
}

#[test]
fn a_proposed_line_keeps_the_order_of_its_files_columns() {
    let headers = "nom;pv;pvmax;atk;def;tc;dc\nnom;description;cd;type;damage\nF;10;10;1;1;0;100";
    let roster = |line: &str| format!("{headers}\n{line}\n{OTHER_SKILLS}");
    let (_, found) = read(&roster("S;Restaure des PV;3;0;75"));
    let [Problem::UnkeptPromise { example, .. }] = &found[..] else { panic!("{found:?}") };
    assert_eq!(example, "S;Restaure des PV;3;0;75;;soin");
    assert_eq!(read(&roster(example)).1, []);
}

#[test]
fn a_proposed_line_keeps_the_columns_that_the_reader_ignores() {
    let header = "nom;description;notes;damage;type;cd";
    let found = problems(&format!("{header}\nS;Brûle sa cible;à revoir;90;0;3"));
    let example = found.iter().find_map(|problem| match problem {
        Problem::UnkeptPromise { example, .. } => Some(example.as_str()),
        _ => None,
    });
    assert_eq!(example, Some("S;Brûle sa cible;à revoir;90;0;3;brulure 10 3"));
    assert_eq!(
        problems(&format!("{header}\n{}", example.unwrap())),
        problems(&format!("{header}\nS;Frappe;;90;0;3"))
    );
}
