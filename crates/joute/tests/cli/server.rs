//! A real `joute serve` of a test's own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::shell::Shell;

pub(crate) struct Server {
    process: Child,
    pub(crate) address: String,
}

impl Server {
    pub(crate) fn start(shell: &Shell) -> Self {
        Self::of(shell.command("serve --port 0 --no-open --lang en"))
    }

    pub(crate) fn of(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    /// The status, the headers and the body.
    pub(crate) fn raw(&self, route: &str, headers: &str, body: &str) -> (u16, String, String) {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).unwrap(), String::new());
        // A refusal may come, and close the connection, before all is sent.
        let _ = write!(
            stream,
            "{route} HTTP/1.0\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let _ = stream.read_to_string(&mut response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    pub(crate) fn send(&self, route: &str, body: &Value) -> (u16, String, String) {
        let host = format!("Host: {}", self.address);
        self.raw(&route.replacen(' ', " /api/v1/", 1), &host, &body.to_string())
    }

    #[track_caller]
    pub(crate) fn ask(&self, status: u16, route: &str, body: Value) -> Value {
        let (found, _, text) = self.send(route, &body);
        assert_eq!(found, status, "{route}: {text}");
        serde_json::from_str(&text).unwrap()
    }

    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Value {
        self.ask(200, &format!("GET {path}"), json!({}))
    }

    #[track_caller]
    pub(crate) fn post(&self, path: &str, body: Value) -> Value {
        self.ask(200, &format!("POST {path}"), body)
    }

    pub(crate) fn awaited(&self, job: &Value) -> Value {
        loop {
            match self.get(&format!("jobs/{}", job["id"])) {
                job if job["status"] == "running" => {
                    std::thread::sleep(std::time::Duration::from_millis(20))
                }
                job => return job,
            }
        }
    }
}

/// By a kill, which leaves it no time to save anything.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}
