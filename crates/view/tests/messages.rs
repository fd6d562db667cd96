//! Holds the workspace's code and both languages' messages to each other.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use regex::Regex;

type Names = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<String> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => files(&path, extension),
        path if path.extension().is_some_and(|own| own == extension) => {
            vec![fs::read_to_string(path).unwrap()]
        }
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

fn captured(pattern: &Regex, text: &str) -> Names {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's variables, and its attributes as `.name`.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let text = files(&Path::new("locales").join(language), "ftl").concat();
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut names = captured(&variable, &format!("{message:?}"));
            names.extend(
                message.attributes.iter().map(|attribute| format!(".{}", attribute.id.name)),
            );
            assert!(
                messages.insert(message.id.name.to_owned(), names).is_none(),
                "{} twice",
                message.id.name
            );
        }
    }
    messages
}

/// Each `say!`, and each `say` in Python, with the variables it gives, and each problem with its fields.
fn uses() -> Vec<(String, Names)> {
    let call = Regex::new(r#"say!\(\s*[\w.:()]+,\s*"([\w-]+)""#).unwrap();
    let (given, field) = (Regex::new(r",\s*(\w+) = ").unwrap(), Regex::new(r"(\w+): ").unwrap());
    let problems = Regex::new(r"(?s)enum Problem \{(.*?)\n\}").unwrap();
    let (variant, capital) = (
        Regex::new(r"(?m)^    ([A-Z]\w+)( \{[^}]*\})?,").unwrap(),
        Regex::new(r"\B[A-Z]").unwrap(),
    );
    let scripts = ["../web/assets", "../web/site"]
        .map(|folder| files(Path::new(folder), "js").concat())
        .concat();
    let on_pages = captured(&Regex::new(r#"\bt\(\s*"([\w-]+)""#).unwrap(), &scripts);
    let mut uses: Vec<_> = on_pages.iter().map(|id| (format!("web-{id}"), Names::new())).collect();
    let crates = fs::read_dir("..").unwrap();
    for source in crates.flat_map(|folder| files(&folder.unwrap().path().join("src"), "rs")) {
        for found in call.captures_iter(&source) {
            let arguments = outermost(&source[found.get(0).unwrap().end()..]);
            uses.push((found[1].to_owned(), captured(&given, &arguments)));
        }
        for found in
            captured(&problems, &source).iter().flat_map(|body| variant.captures_iter(body))
        {
            let code = capital.replace_all(&found[1], "_$0").to_lowercase();
            uses.push((format!("problem-{code}"), captured(&field, &found[0])));
        }
    }
    let (call, given) =
        (Regex::new(r#"\bsay\(\s*"([\w-]+)""#).unwrap(), Regex::new(r",\s*(\w+)=").unwrap());
    for source in files(Path::new("../../python/joute"), "py") {
        for found in call.captures_iter(&source) {
            let arguments = outermost(&source[found.get(0).unwrap().end()..]);
            uses.push((found[1].to_owned(), captured(&given, &arguments)));
        }
    }
    uses
}

/// Up to the bracket that closes the call, without what is nested in it.
fn outermost(text: &str) -> String {
    let depths = text.chars().scan(0, |depth, character| {
        *depth += i32::from(character == '(') - i32::from(character == ')');
        (*depth >= 0).then_some((*depth, character))
    });
    depths.filter(|(depth, _)| *depth == 0).map(|(_, character)| character).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, french) = (messages("en"), messages("fr"));
    for id in english.keys().chain(french.keys()) {
        assert_eq!(english.get(id), french.get(id), "{id}");
    }
}

#[test]
fn every_message_that_the_code_asks_for_exists_and_gets_its_variables() {
    let messages = messages("en");
    for (id, given) in uses() {
        let needed = messages.get(&id).unwrap_or_else(|| panic!("no message {id}"));
        assert!(
            needed.iter().all(|name| name.starts_with('.') || given.contains(name)),
            "{id}: {given:?}"
        );
    }
}

#[test]
fn no_message_is_left_unused() {
    let used: Names = uses().into_iter().map(|(id, _)| id).collect();
    let is_help =
        |id: &str| ["help", "option-", "value-"].iter().any(|start| id.starts_with(start));
    let unused: Vec<_> = messages("en")
        .into_keys()
        .filter(|id| !used.contains(id.trim_start_matches("page-")) && !is_help(id))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn advice_that_names_a_command_has_a_twin_for_the_pages_unless_no_page_shows_it() {
    const TERMINAL_ONLY: [&str; 18] = [
        "help",
        "option-",
        "menu-help",
        "see-help",
        "mind-roster",
        "serve-",
        "web-unreachable",
        "artefacts-",
        "rounds-left-out",
        "problem-tuned_file_exists",
        "problem-too_few_points",
        "games-how-to-clear",
        "saved-to-",
        "screen-too-small",
        "export-force",
        "draft-waiting",
        "draft-kept",
        "python-",
    ];
    let command = Regex::new(r"--[a-z]|\bjoute [a-z]").unwrap();
    for language in ["en", "fr"] {
        let (text, all) =
            (files(&Path::new("locales").join(language), "ftl").concat(), messages(language));
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            if let Some(twin) = id.strip_prefix("page-") {
                assert!(all[id].is_subset(&all[twin]), "{id} asks for more than {twin} is given");
            }
            let is_shown = !TERMINAL_ONLY.iter().any(|start| id.starts_with(start));
            if is_shown && command.is_match(&format!("{:?}", (message.value, message.attributes))) {
                assert!(all.contains_key(&format!("page-{id}")), "{id}");
            }
        }
    }
}

#[test]
fn french_elides_and_both_languages_agree_with_their_numbers() {
    use joute_view::{Lang, say};
    for (name, said) in [
        ("Anita", "d'Anita"),
        ("Éloi", "d'Éloi"),
        ("Yves", "d'Yves"),
        ("Yann", "de Yann"),
        ("Martius", "de Martius"),
    ] {
        assert!(
            say!(Lang::FR, "draft-waiting", name = name).contains(&format!("brouillon {said} :"))
        );
    }
    let needs = |lang: Lang, needs: u32| say!(lang, "unusable-points", needs = needs, has = 0);
    assert!(
        needs(Lang::FR, 1).contains("1 point d'") && needs(Lang::FR, 2).contains("2 points d'")
    );
    assert!(
        needs(Lang::EN, 1).contains("1 ultimate point,")
            && needs(Lang::EN, 0).contains("0 ultimate points")
    );
    let dealt =
        ["1,5", "2", "1 200"].map(|damage| say!(Lang::FR, "preview-damage", damage = damage));
    assert_eq!(dealt, ["1,5 dégât", "2 dégâts", "1 200 dégâts"]);
    assert_eq!(
        Lang::FR.unbroken("« a » : 1 200 % 3 4"),
        "«\u{a0}a\u{a0}»\u{a0}: 1\u{a0}200\u{a0}% 3 4"
    );
}

#[test]
fn no_french_message_forgets_an_elision_a_plural_or_the_space_before_a_sign() {
    let slips = [
        r"\b(de|que) \{ \$(name|parent|skill|specialisation|attribute|actor|target) \}",
        r"\{ \$\w+ \} (points|pts|dégâts|manches|combats|tours|duels)\b",
        r"\w[:;!?]( |$)",
    ];
    let (slip, text) =
        (Regex::new(&slips.join("|")).unwrap(), files(Path::new("locales/fr"), "ftl").concat());
    let is_prose = |line: &&str| !line.starts_with('#') && !line.contains("*[other]");
    assert_eq!(
        Vec::from_iter(text.lines().filter(is_prose).filter(|line| slip.is_match(line))),
        [""; 0]
    );
}
