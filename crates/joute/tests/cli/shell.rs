//! A scratch folder in which to run `joute`.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const MARTIUS: &str = include_str!("../../../metabaron/tests/game/cases/martius.txt");
pub(crate) const ANITA: &str = include_str!("../../../metabaron/tests/game/cases/anita.txt");
/// The embedded roster may be tuned; this copy never is.
const FROZEN_ROSTER: &str = include_str!("../../../fighters/tests/game/cases/frozen-roster.txt");

pub(crate) fn checkout() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) struct Shell {
    folder: TempDir,
    /// Stands for the user's state folder.
    pub(crate) state: TempDir,
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Shell {
    pub(crate) fn new() -> Self {
        let shell = Self { folder: TempDir::new().unwrap(), state: TempDir::new().unwrap() };
        shell.write("personnages.txt", FROZEN_ROSTER);
        shell.write("dracaufeu.txt", include_str!("../../../../examples/dracaufeu.txt"));
        shell.write("stat-blocks.txt", include_str!("../../../../examples/stat-blocks.txt"));
        shell.write("martius.txt", MARTIUS);
        shell.write("anita.txt", ANITA);
        shell
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Arguments are split at spaces.
    pub(crate) fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_joute"));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path());
        for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command.env("LANG", "C").env("JOUTE_STATE", self.state.path());
        command
    }

    /// The command and all those under it, as its help lists them.
    pub(crate) fn commands(&self, path: &str) -> Vec<String> {
        let help = self.run(&format!("{path} --help")).succeeds().stdout;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed
            .take_while(|line| !line.is_empty())
            .filter(|line| !line.starts_with("   "))
            .map(|line| line.split_whitespace().next().unwrap());
        let under = names.flat_map(|name| self.commands(&format!("{path} {name}")));
        [path.to_owned()].into_iter().chain(under).collect()
    }

    /// Copies a folder of the checkout, with those under it.
    pub(crate) fn copy(&self, folder: &str, to: &str) {
        fs::create_dir_all(self.path(to)).unwrap();
        for entry in fs::read_dir(checkout().join(folder)).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                self.copy(&format!("{folder}/{name}"), &format!("{to}/{name}"));
            } else {
                fs::copy(entry.path(), self.path(to).join(name)).unwrap();
            }
        }
    }

    /// In English, unless the arguments say otherwise.
    pub(crate) fn run(&self, arguments: &str) -> Ran {
        self.answer(arguments, "")
    }

    pub(crate) fn answer(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        let mut command = self.command(if arguments.contains("--lang") { "" } else { "--lang en" });
        command.args(arguments.split_whitespace());
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let ran = Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        };
        assert!(ran.status <= 2, "{arguments}: {ran:?}");
        ran
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn fails(self, status: i32, message: &str) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        self.warns(message)
    }

    #[track_caller]
    pub(crate) fn warns(self, message: &str) -> Self {
        assert!(self.stderr.contains(message), "no “{message}” in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn shows(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no “{text}” in:\n{}", self.stdout);
        self
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
