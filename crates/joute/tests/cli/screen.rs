//! Full-screen play, through a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::termios::{Action, tcflow};

use crate::shell::Shell;

/// Only there so that a broken screen fails instead of hanging.
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn open(shell: &Shell, arguments: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_joute"));
        command.args(arguments.split_whitespace().chain(["--lang", "en"]));
        command.cwd(shell.path(""));
        command.env("TERM", "xterm");
        command.env("JOUTE_STATE", shell.state.path());
        command.env("NO_COLOR", "1");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let (mut bytes, mut frame) = ([0; 4096], Vec::new());
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                for &byte in &bytes[..length] {
                    frame.push(byte);
                    // Each frame ends by hiding the cursor, and each prompt by setting its column;
                    // none must go unseen, or be seen in part.
                    let last_code = frame.rsplit(|&it| it == b'[').next().unwrap();
                    let sets_column =
                        matches!(last_code, [b'2'..=b'9', b'G'] | [b'1'..=b'9', b'0'..=b'9', b'G']);
                    if frame.ends_with(b"\x1b[?25l") || sets_column {
                        let _ = sender.send(std::mem::take(&mut frame));
                    }
                }
            }
            let _ = sender.send(frame);
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            parser: vt100::Parser::new(24, 80, 0),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, cols: u16) -> &mut Self {
        self.master.resize(PtySize { rows: 24, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The first of these texts to show.
    #[track_caller]
    fn sees<'t>(&mut self, texts: &[&'t str]) -> &'t str {
        loop {
            let contents = self.parser.screen().contents();
            if let Some(text) = texts.iter().find(|text| contents.contains(**text)) {
                return text;
            }
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("none of {texts:?} in:\n{contents}"));
            self.parser.process(&bytes);
        }
    }

    /// The exit status and what stays on screen, once the terminal is as it was found.
    #[track_caller]
    fn ends(mut self) -> (u32, String) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let (screen, modes) =
            (self.parser.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && modes.contains("ICANON"),
            "{modes}"
        );
        (self.child.wait().unwrap().exit_code(), screen.contents())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn a_quick_battle_is_played_to_its_end_and_can_be_replayed() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "--seed 2");
    terminal.sees(&["Quick battle"]);
    terminal.press("\r");
    while terminal.sees(&["team wins", "Enter play"]) != "team wins" {
        // The basic strike is always ready, and any key skips the animation.
        terminal.press("5\r").sees(&["Any key"]);
        terminal.press("z");
    }
    terminal.sees(&["dealt"]);
    terminal.press("q").sees(&["Saved games"]);
    terminal.press("q");
    let (status, left) = terminal.ends();
    assert!(status == 0 && left.contains("joute replay"), "{left}");

    let record = shell.state.path().join("games/fighters-2.json").display().to_string();
    shell.run(&format!("replay {record}")).succeeds().shows("team wins");
    let mut terminal = Terminal::open(&shell, &format!("replay {record}"));
    terminal.sees(&["move 0/"]);
    terminal.press("\u{1b}[F").sees(&["team wins"]);
    terminal.press("q");
    assert_eq!(terminal.ends().0, 0);
}

#[test]
fn a_resize_redraws_and_ctrl_c_gives_the_terminal_back_with_the_game_saved() {
    let shell = Shell::new();
    let mut terminal =
        Terminal::open(&shell, "warriors play --left winners --right loosers --right-ai master");
    terminal.sees(&["who attacks?"]);
    terminal.resize(40).sees(&["Joute needs"]);
    terminal.resize(80).sees(&["who attacks?"]);
    terminal.press("\r").sees(&["strikes back"]);
    terminal.press("\u{3}");
    let (status, left) = terminal.ends();
    assert!(status == 130 && left.contains("joute resume"), "{left}");
    shell.answer("resume", "a\n").succeeds().shows("team wins");
}

#[test]
fn a_key_that_follows_a_resize_during_a_frame_is_not_held_back() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "warriors play --left winners --right loosers");
    terminal.sees(&["who attacks?"]);
    let line = std::fs::File::open(terminal.master.tty_name().unwrap()).unwrap();
    // With its output stopped, it stays in one frame. The pauses only put what follows in order.
    let pause = || std::thread::sleep(Duration::from_millis(100));
    tcflow(&line, Action::OOff).unwrap();
    terminal.press("z");
    pause();
    terminal.resize(79).resize(80);
    pause();
    terminal.press("?");
    pause();
    tcflow(&line, Action::OOn).unwrap();
    drop(line);
    terminal.sees(&["Help"]);
    terminal.press("\u{3}");
    assert_eq!(terminal.ends().0, 130);
}

#[test]
fn a_paste_is_no_keys_and_saving_as_moves_the_game() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "warriors play --left winners --right loosers");
    let paste = |text| format!("\u{1b}[200~{text}\u{1b}[201~");
    terminal.sees(&["who attacks?"]);
    assert!(terminal.parser.screen().bracketed_paste());
    terminal.press(&paste("quit\r")).press("\r").sees(&["strikes back"]);
    terminal.press("s\u{1b}[D").press(&paste("mine.json\r1\r")).sees(&["mine.json▏"]);
    terminal.press("\r").press("q");
    let (status, left) = terminal.ends();
    assert!(status == 0 && left.contains("joute resume mine.json"), "{left}");
    assert_eq!(std::fs::read_dir(shell.state.path().join("games")).unwrap().count(), 0);
}

#[test]
fn a_signal_to_end_gives_the_terminal_back() {
    let shell = Shell::new();
    let mut terminal = Terminal::open(&shell, "fighters gauntlet");
    terminal.sees(&["Pick 3 fighters"]);
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", terminal.child.process_id().unwrap())])
        .status()
        .unwrap();
    assert_eq!(terminal.ends().0, 130);
}

#[test]
fn in_plain_prompts_a_game_that_cannot_be_saved_goes_elsewhere() {
    let shell = Shell::new();
    let play = "warriors play --left Olga --right Boris --plain --save gone/game.json";
    let mut terminal = Terminal::open(&shell, play);
    terminal.press("anita.txt\rhere.json\rq\r");
    let (status, left) = terminal.ends();
    assert!(status == 0 && left.contains("joute resume here.json"), "{left}");
    assert_eq!(shell.read("anita.txt"), crate::shell::ANITA);
    shell.answer("resume here.json", "a\n").succeeds().shows("team wins");
}

#[test]
fn the_colour_option_overrules_the_environment() {
    for (option, has_colour) in [("--color always", true), ("", false)] {
        let shell = Shell::new();
        let mut terminal =
            Terminal::open(&shell, &format!("warriors play --left Helmut --right Olga {option}"));
        terminal.sees(&["Olga"]);
        let screen = terminal.parser.screen();
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        assert_eq!(cells.any(|cell| cell.fgcolor() != vt100::Color::Default), has_colour);
        terminal.child.kill().unwrap();
    }
}

#[test]
fn the_creator_takes_a_shells_keys_and_a_skill_with_its_bonus() {
    let shell = Shell::new();
    let new = "metabaron new --tpa 12D --tpc 1D+1 --out ada.txt";
    let mut terminal = Terminal::open(&shell, new);
    // Ctrl-U, Ctrl-W, Ctrl-A and Ctrl-E.
    for (question, keys) in [
        ("? Name", "Zoé\x15da Byron\x17\x01A\x05Lovelace\r"),
        ("? Archetype", "Pilote\r"),
        ("? Sex", "F\r"),
        ("? Age", "36\r"),
    ] {
        terminal.sees(&[question]);
        terminal.press(keys);
    }
    for attribute in ["Agil", "Savoir", "Perception", "Vigueur", "Mécanique", "Technique", "Psi"] {
        terminal.sees(&[&format!("? {attribute}")]);
        terminal.press("\r");
    }
    terminal.sees(&["Acrobaties"]);
    terminal.press("tir\x15Esquive 1D+1\r").sees(&["> Save"]);
    terminal.press("\r");
    assert_eq!(terminal.ends().0, 0);
    let sheet = shell.read("ada.txt");
    assert!(sheet.starts_with("Nom : Ada Lovelace\n") && sheet.contains("  Esquive : 1D+1\n"));
}

#[test]
fn a_star_leaves_the_rest_to_an_archetype_and_a_search_without_a_match_says_so() {
    for answered in [0, 7] {
        let shell = Shell::new();
        let mut terminal = Terminal::open(&shell, "metabaron new --tpa 12D --tpc 1D+1");
        let identity =
            [("Name", "Ada\r"), ("Archetype", "Pilote\r"), ("Sex", "F\r"), ("Age", "36\r")];
        let attributes =
            ["Agil", "Savoir", "Perception", "Vigueur", "Mécanique", "Technique", "Psi"];
        let answers = attributes.into_iter().take(answered).map(|name| (name, "\r"));
        for (question, keys) in identity.into_iter().chain(answers) {
            terminal.sees(&[&format!("? {question}")]);
            terminal.press(keys);
        }
        terminal.sees(&[if answered == 0 { "? Agil" } else { "Acrobaties" }]);
        terminal.press("zzz").sees(&["Nothing matches"]);
        terminal.press("\x15*\r").sees(&["which archetype?"]);
        terminal.press("\x03");
        terminal.ends();
    }
}
