//! Files as they come: whole, odd, broken, or not what they should be.

use joute_rpgmaker::{
    DATA_FILES, Engine, Finding, MAX_BYTES, MAX_ENTRIES, Member, Problem, Project, plugin_files,
};
use serde_json::json;

use crate::draft::Draft;

const SKILLS: &str = "data/Skills.json";

fn with_file(name: &str, bytes: Option<&[u8]>, listing: &[&str]) -> Result<Project, Vec<Finding>> {
    let (draft, listing) =
        (Draft::mv(), listing.iter().map(|&it| it.to_owned()).collect::<Vec<_>>());
    Project::read(
        &mut |path| if path == name { bytes.map(Vec::from) } else { draft.file(path) },
        &listing,
    )
}

fn refusal(name: &str, bytes: &[u8]) -> Finding {
    let mut errors = with_file(name, Some(bytes), &[]).expect_err("it is refused");
    assert_eq!((errors.len(), errors[0].place.file.as_str()), (1, name));
    errors.remove(0)
}

#[test]
fn the_system_says_which_engine_and_who_fights() {
    assert_eq!(Draft::mv().project().engine, Engine::Mv);
    let mut draft = Draft::mz();
    assert!(!draft.project().has_time_gauge);
    draft.edit("Actors", 2, json!({"initialLevel": 8}));
    draft.files["System"] = json!({
        "battleSystem": 1, "partyMembers": [2, 9, 2, 1], "testTroopId": 1, "switches": ["", "Rain"],
        "testBattlers": [{"actorId": 1, "level": 30, "equips": [4, 0]}, {"actorId": 6, "level": 1}],
    });
    let project = draft.project();
    assert_eq!(
        (project.engine, project.has_time_gauge, project.test_troop),
        (Engine::Mz, true, Some(1))
    );
    assert_eq!(project.starting_party(), [Member::new(2, 8), Member::new(1, 1)]);
    assert_eq!(project.test_party(), [Member { actor: 1, level: 30, equipment: Some(vec![4, 0]) }]);
    assert_eq!((project.switches()[1].as_str(), project.actors.named("FRIEND")), ("Rain", vec![2]));
}

#[test]
fn marks_nulls_blanks_and_extra_keys_are_ordinary() {
    let text = r#"[null, {"name": "Épée", "x": {"y": []}, "damage": null, "effects": [null]}, {}, null,
        {"mpCost": "12", "damage": {"type": 1, "formula": 40}}]"#;
    let wide: Vec<u8> =
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), format!("\u{feff}{text}\r\n").into_bytes(), wide] {
        let skills = with_file(SKILLS, Some(&bytes), &[]).unwrap().skills;
        assert_eq!(
            skills.iter().map(|(id, it)| (id, it.name.as_str())).collect::<Vec<_>>(),
            [(1, "Épée"), (2, ""), (4, "")]
        );
        assert_eq!(skills.get(4).map(|it| (it.mp_cost, it.formula())), Some((12, Some("40"))));
    }
}

#[test]
fn a_name_that_is_not_utf_8_is_told() {
    let project = with_file(SKILLS, Some(b"[null, {\"name\": \"\xc9p\xe9e\"}]"), &[]).unwrap();
    let Finding { place, problem } = project.check().remove(0);
    assert_eq!((problem, place.file.as_str(), place.id), (Problem::NameGarbled, SKILLS, Some(1)));
}

#[test]
fn an_odd_field_is_told_with_its_place() {
    let mut draft = Draft::mv();
    draft.edit("Skills", 3, json!({"repeats": 900, "effects": [{"code": 11, "value1": "lots"}]}));
    let findings = draft.project().check();
    let told: Vec<_> = findings
        .iter()
        .map(|it| (it.place.field.as_deref().unwrap(), it.problem.clone()))
        .collect();
    assert_eq!(
        told,
        [
            ("repeats", Problem::FieldOutOfRange { found: "900".into(), used: "50".into() }),
            ("effects[0].value1", Problem::FieldMisshapen { found: "\"lots\"".into() }),
        ]
    );
    assert_eq!((findings[0].place.id, findings[0].place.name.as_deref()), (Some(3), Some("Idle")));
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let whole = "[\nnull,\n{\"name\": \"é\", \"a\": [true, -1.5e3]}\n]".as_bytes();
    for length in 0..whole.len() {
        assert_eq!(refusal(SKILLS, &whole[..length]).problem, Problem::DataTruncated, "{length}");
    }
    assert_eq!(refusal(SKILLS, b"[null, {\0\0\0\0").problem, Problem::DataTruncated);
}

#[test]
fn broken_json_has_a_line_and_a_column_in_characters() {
    let Finding { place, problem } = refusal(SKILLS, "[null,\n{\"é\": 1 2}]".as_bytes());
    assert_eq!((problem, place.line, place.column), (Problem::DataNotJson, Some(2), Some(9)));
    assert_eq!(refusal(SKILLS, b"<!DOCTYPE html>").problem, Problem::DataNotJson);
    assert_eq!(refusal(SKILLS, &[b'['; 100_000]).problem, Problem::DataNotJson);
}

#[test]
fn other_contents_are_called_what_they_are() {
    for bytes in [
        &b"RPGMV\0\0\0\0\x03\x01\x9f\xe2"[..],
        b"N4IgdghgtgpiBcIDKBrAlgGwyANCAzg==",
        b"7f3a9c0be1d24455aa09",
        br#"{"uid": 1, "data": "W251bGwseyJpZCI6MX1d"}"#,
    ] {
        assert_eq!(refusal(SKILLS, bytes).problem, Problem::DataEncrypted);
    }
    assert_eq!(refusal(SKILLS, b"{\"1\": {}}").problem, Problem::DataMisshapen);
    assert_eq!(refusal(DATA_FILES[0], b"[null]").problem, Problem::DataMisshapen);
    assert_eq!(
        refusal(SKILLS, &vec![b' '; MAX_BYTES + 1]).problem,
        Problem::DataTooLarge { megabytes: 64 }
    );
}

#[test]
fn a_file_holds_up_to_the_limit_of_entries() {
    let text = |count| format!("[null{}]", ",{}".repeat(count)).into_bytes();
    assert_eq!(
        with_file(SKILLS, Some(&text(MAX_ENTRIES)), &[]).unwrap().skills.iter().count(),
        MAX_ENTRIES
    );
    assert_eq!(
        refusal(SKILLS, &text(MAX_ENTRIES + 1)).problem,
        Problem::DataTooLong { limit: MAX_ENTRIES }
    );
}

#[test]
fn what_is_missing_is_explained_by_what_is_there() {
    assert_eq!(
        with_file(SKILLS, None, &["Skills.json.bak"]).unwrap_err()[0].problem,
        Problem::DataMissing
    );
    assert_eq!(
        with_file(SKILLS, None, &["data/Skills.json.enc"]).unwrap_err()[0].problem,
        Problem::DataEncrypted
    );
    let only = |name: &str| {
        let errors = Project::read(&mut |_| None, &["notes.txt".into(), name.into()]).unwrap_err();
        errors.into_iter().map(|it| it.problem).collect::<Vec<_>>()
    };
    for (found, maker) in [
        ("Data/Actors.rvdata2", "VX Ace"),
        ("Game.rgss2a", "VX"),
        ("Data/Map001.rxdata", "XP"),
        ("RPG_RT.LDB", "2000/2003"),
    ] {
        assert_eq!(only(found), [Problem::OlderMaker { maker, found: found.into() }]);
    }
    assert_eq!(only("package.nw"), [Problem::PackedProject { found: "package.nw".into() }]);
    assert_eq!(only("photo.png"), [Problem::NotAMakerProject]);
}

#[test]
fn only_enabled_plugins_inside_their_folder_are_wanted() {
    let list = json!([
        {"name": "One", "status": true}, {"name": "Off", "status": false}, {"name": "pack/Two", "status": true},
        {"name": "../../secret", "status": true}, {"name": "/etc/x", "status": true}, {"name": "..\\x", "status": true},
    ]);
    let text = format!("// Made by the editor.\nvar $plugins =\n{list};\n");
    assert_eq!(plugin_files(text.as_bytes()), ["js/plugins/One.js", "js/plugins/pack/Two.js"]);
}
