//! What is said to be left out, and of which fights.

use joute_rpgmaker::{Change, NotSimulated, PLUGIN_LIST, Project};
use serde_json::{Value, json};

use crate::draft::{Draft, IDLE, effect, pattern, traits};

fn with_plugin(text: Option<&str>) -> Vec<NotSimulated> {
    let (draft, list) = (Draft::mv(), br#"var $plugins = [{"name": "Mod", "status": true}];"#);
    let open = &mut |path: &str| match path {
        PLUGIN_LIST => Some(list.to_vec()),
        "js/plugins/Mod.js" => text.map(Vec::from),
        _ => draft.file(path),
    };
    Project::read(open, &[]).expect("it can be read").not_simulated()
}

fn command(code: u32, first: u32) -> Value {
    json!({"code": code, "parameters": [first, first]})
}

#[test]
fn a_plugin_counts_if_it_patches_a_class_of_the_battle() {
    for (text, class) in [
        ("Game_Action.prototype.apply = function() {};", "Game_Action"),
        ("/* a */ BattleManager.startTurn=()=>{}", "BattleManager"),
        ("Object.defineProperty(Game_BattlerBase.prototype, 'x', {})", "Game_BattlerBase"),
        ("Game_Enemy[_0x1f(7)][_0x1f(9)]=function(){}", "Game_Enemy"),
        ("Game_Actor = class extends Game_Actor {}", "Game_Actor"),
        ("Game_Party.prototype.maxBattleMembers = () => 6", "Game_Party"),
    ] {
        assert_eq!(
            with_plugin(Some(text)),
            [NotSimulated::Plugin { name: "Mod".into(), classes: vec![class] }]
        );
    }
    for text in [
        "/*:\n * Game_Action.prototype.apply = x\n */\n// BattleManager.setup = y",
        "if (BattleManager.isBattleTest == x) new Game_Action(a); Game_Actor.prototype.name.call(a)",
        "Game_Party.prototype.gainGold = f; Game_Actors.prototype.actor = g; Game_Action.MINE = 3",
    ] {
        assert_eq!(with_plugin(Some(text)), [], "{text}");
    }
    assert_eq!(with_plugin(None), [NotSimulated::PluginUnread { name: "Mod".into() }]);
}

#[test]
fn a_bare_data_folder_and_the_time_gauge_are_told() {
    let mut draft = Draft::mz();
    draft.files["System"]["battleSystem"] = json!(2);
    assert_eq!(
        draft.fight().not_simulated(),
        [NotSimulated::TimeGauge, NotSimulated::PluginsUnseen]
    );
}

#[test]
fn an_event_counts_if_it_runs_and_changes_the_battle() {
    let mut draft = Draft::mv();
    draft.add("CommonEvents", json!({"list": [command(117, 2), command(331, 0)]}));
    draft.add("CommonEvents", json!({"list": [command(117, 1), command(339, 0)]}));
    draft.edit("Enemies", 1, json!({"actions": [pattern(IDLE, 5, (6, 4.0, 0.0))]}));
    let page =
        |runs: bool, list: &[Value]| json!({"conditions": {"turnEnding": runs}, "list": list});
    let pages = [
        page(
            true,
            &[command(101, 0), command(250, 0), command(121, 3), command(122, 4), command(337, 0)],
        ),
        page(false, &[command(340, 0)]),
        page(true, &[command(121, 4), command(117, 1)]),
    ];
    draft.add("Troops", json!({"members": [{"enemyId": 1}]}));
    let changes = vec![Change::Enemies, Change::ForcedAction, Change::Switch];
    let told = [NotSimulated::TroopEvent { troop: 1, name: "Slime".into(), page: 3, changes }];
    assert_eq!(draft.edit("Troops", 1, json!({"pages": pages})).fight().not_simulated()[1..], told);
    draft.setup.troop = 2;
    assert_eq!(draft.fight().not_simulated()[1..], []);
    assert_eq!(draft.project().not_simulated()[1..], told);
}

#[test]
fn a_skill_counts_in_the_fights_that_can_come_to_it() {
    let mut draft = Draft::mv();
    let event = draft.add("CommonEvents", json!({"name": "Ritual", "list": [command(313, 0)]}));
    let formula = "a.weapons().length";
    let skill = draft.add("Skills", json!({"name": "Odd", "damage": {"type": 1, "formula": formula}, "effects": [effect(44, event, 0.0)]}));
    assert_eq!(draft.fight().not_simulated().len(), 1);
    draft.state(11, json!({"traits": traits(&[(43, skill, 0.0)])}));
    assert_eq!(
        draft.fight().not_simulated()[1..],
        [
            NotSimulated::CommonEvent {
                skill,
                name: "Odd".into(),
                event,
                event_name: "Ritual".into(),
                changes: vec![Change::Actors]
            },
            NotSimulated::Formula {
                skill,
                name: "Odd".into(),
                formula: formula.into(),
                found: formula.into()
            },
        ]
    );
}
