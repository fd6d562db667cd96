//! Long outputs, heavy requests and idle clients.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::server::Server;
use crate::shell::Shell;

/// Whoever builds its whole output first is at its largest when the first byte comes.
#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_output() {
    let shell = Shell::new();
    let skills = "A;;1;0;0\nB;;1;0;0\nC;;1;0;0\nD;;1;0;0";
    shell.write("walls.txt", format!("Mur;999999;999999;1;0;0;150\n{skills}"));
    let team = ["Mur"; 8].join(",");
    let stalemate =
        format!("fighters battle --roster walls.txt --left {team} --right {team} --json");
    for line in
        ["metabaron random --count 100000", "metabaron random --count 100000 --json", &stalemate]
    {
        let mut process =
            shell.command(line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        process.stdout.as_mut().unwrap().read_exact(&mut vec![0; 200_000]).unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
        process.kill().and_then(|()| process.wait()).unwrap();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        assert!(peak.parse::<u32>().unwrap() < 60_000, "{line}: {peak} kB");
    }
}

#[test]
fn a_light_request_overtakes_the_heavy_ones_that_came_before_it() {
    let server = Server::start(&Shell::new());
    let ask = |_| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        let request = "GET /api/v1/dice/odds?pool=1000D&against=1000D&wild=drop HTTP/1.0";
        write!(stream, "{request}\r\nHost: {}\r\n\r\n", server.address).unwrap();
        stream.set_nonblocking(true).unwrap();
        stream
    };
    let heavy: Vec<_> = (0..64).map(ask).collect();
    assert_eq!(server.get("dice/odds?pool=1D&wild=none")["mean"], 3.5);
    server.post("games", json!({}));
    let answered = heavy.iter().filter(|stream| stream.peek(&mut [0]).is_ok()).count();
    assert!(answered < 16, "{answered}");
}

#[test]
fn idle_connections_make_room_and_are_closed_in_the_end() {
    let (shell, mut command) = (Shell::new(), Command::new("sh"));
    let line = "ulimit -n 100 && exec \"$0\" serve --port 0 --no-open --lang en";
    command.args(["-c", line, env!("CARGO_BIN_EXE_joute")]).current_dir(shell.path(""));
    let server = Server::of(command);
    let starts = ["", "GET / HT", "POST /api/v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"];
    let stall = |number: usize| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(starts[number % 3].as_bytes()).unwrap();
        stream
    };
    let idle: Vec<_> = (0..150).map(stall).collect();
    assert_eq!(server.get("files/anita.txt")["text"], shell.read("anita.txt"));
    for mut stream in idle {
        // Only there so that a connection left open fails the test instead of hanging it.
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        let end = stream.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(end, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{end:?}");
    }
}
