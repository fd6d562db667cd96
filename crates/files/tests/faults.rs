//! Saves that are killed or that fail halfway, in a real process of their own.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use joute_files::{Existing, Problem, Source, save};

const SIZE: usize = 1 << 20;
const OLD: &[u8] = b"the old text";

/// Saves one version after another, each of a single letter, until it is stopped.
#[test]
#[ignore = "the process that the other tests start"]
fn saver() {
    let Some(path) = env::var_os("JOUTE_SAVER") else { return };
    for letter in (b'a'..=b'z').cycle().take(5_000) {
        if let Err(problem) = save(path.as_ref(), vec![letter; SIZE], Existing::Replace) {
            return assert_eq!(problem, Problem::DiskFull);
        }
    }
    panic!("nothing stopped the saver");
}

/// `limits` are shell commands, run before it.
fn start_saver(limits: &str, path: &Path) -> Child {
    Command::new("sh")
        .args(["-c", &format!("{limits} exec \"$0\" --ignored --exact saver")])
        .arg(env::current_exe().unwrap())
        .env("JOUTE_SAVER", path)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

fn old_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.txt");
    fs::write(&path, OLD).unwrap();
    (folder, path)
}

#[test]
fn a_process_killed_at_any_time_leaves_one_whole_version() {
    let (_folder, path) = old_file();
    for delay in 0..40 {
        fs::write(&path, OLD).unwrap();
        let mut saver = start_saver("", &path);
        while fs::read(&path).unwrap() == OLD {
            assert!(saver.try_wait().unwrap().is_none(), "the saver saved nothing");
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(170 * delay));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let content = fs::read(&path).unwrap();
        assert!(content.len() == SIZE && content.iter().all(|&letter| letter == content[0]));
    }
}

#[test]
fn a_process_killed_in_the_middle_of_a_write_leaves_the_old_file() {
    let (folder, path) = old_file();
    let status = start_saver("ulimit -c 0; ulimit -f 100;", &path).wait().unwrap();
    assert!(status.signal().is_some(), "{status}");
    assert_eq!(fs::read(&path).unwrap(), OLD);
    let sizes = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    assert!((1_000..SIZE as u64).contains(&sizes.max().unwrap()), "the write had begun");
}

#[test]
fn a_write_that_fails_halfway_says_so_and_leaves_nothing_but_the_old_file() {
    let (folder, path) = old_file();
    assert!(start_saver("trap '' XFSZ; ulimit -f 100;", &path).wait().unwrap().success());
    assert_eq!(fs::read(&path).unwrap(), OLD);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_that_changed_or_is_read_only_is_left_alone() {
    let (_folder, path) = old_file();
    let stamp = Source::open(&path).unwrap().stamp().to_string().parse().unwrap();
    for theirs in [&b"their text"[..], b"%PDF-1.7"] {
        fs::write(&path, theirs).unwrap();
        assert_eq!(
            save(&path, "mine", Existing::ReplaceIfStamped(stamp)),
            Err(Problem::FileChanged)
        );
        assert_eq!(fs::read(&path).unwrap(), theirs);
    }
    fs::write(&path, OLD).unwrap();
    assert_eq!(save(&path, "mine", Existing::ReplaceIfStamped(stamp)), Ok(()));

    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert_eq!(save(&path, "other", Existing::Replace), Err(Problem::AccessDenied));
    assert_eq!(fs::read(&path).unwrap(), b"mine");
}
