//! Which enabled plugins patch the classes that hold a battle's rules. They are read, never run.

use serde_json::Value;

use super::Open;
use super::fields::tidy_name;
use super::json::decode;
use crate::NotSimulated;

/// The file that lists a project's plugins, from its folder.
pub const PLUGIN_LIST: &str = "js/plugins.js";

const CLASSES: [&str; 9] = [
    "BattleManager",
    "Game_Action",
    "Game_Actor",
    "Game_Battler",
    "Game_BattlerBase",
    "Game_Enemy",
    "Game_Party",
    "Game_Troop",
    "Game_Unit",
];
/// The rest of `Game_Party` is about gold, items and menus.
const PARTY_METHODS: [&str; 4] =
    ["maxBattleMembers", "battleMembers", "allBattleMembers", "isAllDead"];

/// The enabled plugins' files, from the project's folder, given the bytes of [`PLUGIN_LIST`]. None
/// lies outside `js/plugins`.
pub fn plugin_files(list: &[u8]) -> Vec<String> {
    enabled(list).iter().flatten().filter_map(|name| file_of(name)).collect()
}

fn file_of(name: &str) -> Option<String> {
    let is_plain =
        |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':', '\0']);
    name.split('/').all(is_plain).then(|| format!("js/plugins/{name}.js"))
}

/// The editors write the list as JSON, after `var $plugins =`.
fn enabled(list: &[u8]) -> Option<Vec<String>> {
    let text = decode(list);
    let json = text.split_once("$plugins")?.1.split_once('=')?.1;
    let plugins = serde_json::Deserializer::from_str(json).into_iter::<Value>().next()?.ok()?;
    let enabled = plugins.as_array()?.iter().filter(|plugin| plugin["status"] == true);
    Some(enabled.filter_map(|plugin| plugin["name"].as_str().map(str::to_owned)).collect())
}

pub(super) fn survey(open: Open) -> Vec<NotSimulated> {
    let Some(names) = open(PLUGIN_LIST).and_then(|list| enabled(&list)) else {
        return vec![NotSimulated::PluginsUnseen];
    };
    let mut seen = std::collections::BTreeSet::new();
    let judge = |name: &String| {
        let Some(bytes) = file_of(name).and_then(|file| open(&file)) else {
            return Some(NotSimulated::PluginUnread { name: tidy_name(name) });
        };
        let code = without_comments(&decode(&bytes));
        let classes: Vec<_> = CLASSES.into_iter().filter(|class| patches(&code, class)).collect();
        (!classes.is_empty()).then(|| NotSimulated::Plugin { name: tidy_name(name), classes })
    };
    names.iter().filter(|name| seen.insert(*name)).filter_map(judge).collect()
}

/// Only comments that begin a line are dropped, since one that seems to begin later may be in a text.
fn without_comments(text: &str) -> String {
    let (mut code, mut is_in_comment) = (String::new(), false);
    for line in text.split(['\n', '\r']).map(str::trim) {
        is_in_comment |= line.starts_with("/*");
        if is_in_comment {
            let after = line.split_once("*/").map(|(_, after)| after);
            is_in_comment = after.is_none();
            code.extend(after);
        } else if !line.starts_with("//") {
            code.push_str(line);
        }
        code.push(' ');
    }
    code
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

fn patches(code: &str, class: &str) -> bool {
    code.match_indices(class).any(|(at, _)| {
        let (before, after) = (&code[..at], &code[at + class.len()..]);
        !before.ends_with(is_in_word)
            && !after.starts_with(is_in_word)
            && is_patch(class, before, after)
    })
}

fn is_patch(class: &str, before: &str, after: &str) -> bool {
    let is_assigned =
        |rest: &str| rest.trim_start().strip_prefix('=').is_some_and(|it| !it.starts_with('='));
    let of_prototype = after.strip_prefix(".prototype");
    if let Some(member) = of_prototype.unwrap_or(after).strip_prefix('.') {
        let (method, rest) =
            member.split_at(member.find(|c| !is_in_word(c)).unwrap_or(member.len()));
        let is_a_method =
            of_prototype.is_some() || (class == "BattleManager" && !method.starts_with('_'));
        return is_a_method
            && is_assigned(rest)
            && (class != "Game_Party" || PARTY_METHODS.contains(&method));
    }
    // A prototype that is handed to a helper, or indexed as obfuscated code does, may get anything.
    let is_handed_over = of_prototype.is_some() && !before.ends_with("Object.create(");
    class != "Game_Party" && (is_handed_over || after.starts_with('[') || is_assigned(after))
}
