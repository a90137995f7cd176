//! `-o` and signals, as a Unix shell has them.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::common::*;

/// Starts a run that writes to a file in the folder, and returns once it waits for more input.
fn waiting(mut command: Command, folder: &Path) -> Child {
    command.args(["solve", "-o"]).arg(folder.join("out.txt"));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    // More than a pipe holds, so the run has set up its signals when this returns.
    let lines = format!("{PUZZLE}\n").repeat(2000);
    child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    child
}

fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_signal_gives_its_own_exit_code_and_leaves_no_file() {
    for (name, code) in [("TERM", 143), ("USR1", 128 + libc::SIGUSR1)] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = waiting(Command::new(BINARY), folder.path());
        let _still_open = child.stdin.take();
        signal(&child, name);
        assert_eq!(child.wait().unwrap().code(), Some(code));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_run_under_nohup_outlives_a_hangup() {
    let folder = tempfile::tempdir().unwrap();
    let mut nohup = Command::new("nohup");
    nohup.arg(BINARY);
    let mut child = waiting(nohup, folder.path());
    signal(&child, "HUP");
    std::thread::sleep(Duration::from_millis(100));
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap().lines().count(), 2000);
}

#[test]
fn standard_output_by_its_name_keeps_the_log_that_it_adds_to() {
    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let appended = File::options().append(true).open(&log).unwrap();
    let status =
        Command::new(BINARY).args(["solve", PUZZLE, "-o", "/dev/stdout"]).stdout(appended).status();
    assert!(status.unwrap().success());
    assert_eq!(fs::read_to_string(&log).unwrap(), format!("earlier\n{SOLUTION}\n"));
}

#[test]
fn links_and_read_only_files_are_treated_as_a_shell_treats_them() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    let target = folder.path().join("target");
    symlink("target", &link).unwrap();
    output(&["solve", PUZZLE, "-o", link.to_str().unwrap()], "");
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap().trim(), SOLUTION);

    fs::set_permissions(&target, fs::Permissions::from_mode(0o444)).unwrap();
    // The superuser may write to it all the same.
    let may_write = File::options().write(true).open(&target).is_ok();
    let run = run(&["convert", PUZZLE, "--to", "line", "-o", target.to_str().unwrap()], "");
    let expected = if may_write { (0, PUZZLE) } else { (2, SOLUTION) };
    assert_eq!((run.code, fs::read_to_string(&target).unwrap().trim()), expected);
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o444);
}
