//! A panic gives the terminal back. The test runs itself again, in a pseudo-terminal, to panic there.

#![cfg(unix)]

use std::io::Read;

use joute_terminal::screen::Screen;
use joute_terminal::{ColorChoice, Output};
use joute_view::Lang;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const INSIDE: &str = "JOUTE_TEST_PANIC";

#[test]
fn a_panic_leaves_its_message_on_a_usable_terminal() {
    if std::env::var_os(INSIDE).is_some() {
        let _screen = Screen::open(Lang::EN, Output::new(ColorChoice::Never)).unwrap();
        panic!("on purpose");
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.arg("--nocapture");
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut printed = Vec::new();
    // Linux ends a closed terminal's output with an error.
    let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut printed);
    assert!(!child.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&printed).contains("\x1b[?1049h"), "no screen was opened");

    let mut terminal = vt100::Parser::new(100, 200, 0);
    terminal.process(&printed);
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
    assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
}
