//! Every command and every file that the README and the manual show is tried.
//! `python/tests` runs their `pycon` blocks.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::shell::{ANITA, Ran, Shell, checkout};

struct Block<'p> {
    /// What follows the opening fence: the language, then a file's name or `sketch`.
    info: &'p str,
    text: String,
}

/// The page's fenced blocks, and the code in its sentences and tables.
fn examples(page: &str) -> (Vec<Block<'_>>, Vec<&str>) {
    let (mut blocks, mut spans) = (Vec::new(), Vec::new());
    for (index, part) in page.split("```").enumerate() {
        if index % 2 == 0 {
            spans.extend(part.split('`').skip(1).step_by(2));
        } else {
            let (info, text) = part.split_once('\n').unwrap();
            blocks.push(Block { info, text: text.to_owned() });
        }
    }
    (blocks, spans)
}

fn in_a_shell(shell: &Shell, line: &str) -> Ran {
    let programs = Path::new(env!("CARGO_BIN_EXE_joute")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", line])
        .env_clear()
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .env("HOME", shell.state.path())
        .current_dir(shell.path(""))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

/// The lab and the arena play fewer battles than they would for a reader.
fn hastened(line: &str) -> String {
    match line.split_whitespace().nth(2) {
        _ if line.contains("rpgmaker") => line.to_owned(),
        Some("balance" | "tune") => format!("{line} --precision 1.5%"),
        Some("arena") if line.contains("master") => format!("{line} --help"),
        Some("arena") => format!("{line} --battles 10"),
        _ => line.to_owned(),
    }
}

fn try_command(shell: &Shell, line: &str) {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_placeholder = |word: &&str| {
        word.len() > 2 && word.trim_matches(['[', ']']).bytes().all(|it| it.is_ascii_uppercase())
    };
    let is_a_name = words.iter().all(|word| word.bytes().all(|it| it.is_ascii_lowercase()));
    // The server never ends, and has tests of its own.
    let line = if is_a_name || words.iter().any(is_placeholder) || words.contains(&"serve") {
        let path = words.iter().take_while(|word| word.bytes().all(|it| it.is_ascii_lowercase()));
        format!("{} --help", path.copied().collect::<Vec<_>>().join(" "))
    } else {
        hastened(line)
    };
    let ran = in_a_shell(shell, &line);
    assert!(ran.status == 0 || ran.stderr.contains("the input ran out"), "{line}: {ran:?}");
}

/// Commands, each followed by some of the lines that it prints.
fn try_walk(shell: &Shell, walk: &str) {
    let mut printed = String::new();
    for line in walk.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if let Some(command) = line.strip_prefix("$ ") {
            let ran = in_a_shell(shell, &hastened(command)).succeeds();
            printed = ran.stdout + &ran.stderr;
        } else {
            assert!(printed.contains(line), "no “{line}” in:\n{printed}");
        }
    }
}

fn try_file(shell: &Shell, name: &str, text: &str) {
    let (before, check) = match name {
        "rules.toml" => ("", "fighters check --rules shown"),
        "artefacts.txt" => ("", "fighters artefacts shown"),
        "warriors.txt" => ("", "warriors check shown"),
        "metabaron.txt" => ("", "metabaron random --data shown --tpa 3D --tpc 1D"),
        "compendium.txt" => ("", "metabaron random --compendium shown --archetype chasseur"),
        "setting.txt" => ("", "metabaron random --setting shown --archetype guard"),
        "sheet.txt" => (ANITA, "metabaron check shown"),
        _ => panic!("nothing checks a block named {name}"),
    };
    shell.write("shown", format!("{before}\n{text}"));
    let said = shell.run(&format!("{check} --seed 1")).succeeds().stderr;
    assert!(!said.contains("warning"), "{said}");
}

#[test]
fn every_example_works() {
    let docs = fs::read_dir(checkout().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut tried = 0;
    for path in docs.filter(|path| path.is_file()).chain([checkout().join("README.md")]) {
        let (shell, page) = (Shell::new(), fs::read_to_string(&path).unwrap());
        shell.copy("examples", "examples");
        let (blocks, mut commands) = examples(&page);
        for Block { info, text } in &blocks {
            match info.split_once(' ').unwrap_or((info, "")) {
                ("sh", _) => commands.extend(text.lines().map(|it| it.split(" #").next().unwrap())),
                ("console", _) => try_walk(&shell, text),
                ("pycon", _) | (_, "sketch") => {}
                // A walk writes its files piece by piece, and its commands check them.
                (_, name @ ("tavern.toml" | "tavern.txt")) => {
                    let before = fs::read_to_string(shell.path(name)).unwrap_or_default();
                    shell.write(name, before + text);
                }
                (_, name) => try_file(&shell, name, text),
            }
        }
        commands.retain(|command| command.starts_with("joute "));
        commands.iter().for_each(|command| try_command(&shell, command));
        tried += commands.len() + blocks.len();
    }
    assert!(tried > 80, "{tried}");
}
