//! The `joute` command.

fn main() -> std::process::ExitCode {
    joute::run(std::env::args_os()).into()
}
