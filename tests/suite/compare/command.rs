//! The command, on small shell scripts that wrap `scoresheet score`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::json;

use crate::support::{Run, command, finish, folder, json, run};

/// `$0` in the script is this binary.
fn comparing(folder: &Path, flags: &str, script: &str) -> Command {
    let mut command = command(folder, &format!("compare {flags} -- sh -c"));
    command.args([script, env!("CARGO_BIN_EXE_scoresheet")]);
    command
}

/// The time limit is long, so that a busy machine does not reach it.
fn compared(flags: &str, script: &str) -> Run {
    finish(&mut comparing(Path::new("."), &format!("{flags} --timeout 60"), script), "")
}

/// A scorer that does `fault` on a sheet with this text in it.
fn failing_on(text: &str, fault: &str) -> String {
    format!(r#"sheet=$(cat); case "$sheet" in *{text}*) {fault};; *) echo "$sheet" | "$0" score;; esac"#)
}

fn eventually(is_done: impl Fn() -> bool) {
    assert!((0..3000).any(|_| is_done() || (std::thread::sleep(Duration::from_millis(10)), false).1));
}

/// Waits for the process whose number is in the file `pid` to end. It may be left as a zombie.
fn assert_ends(folder: &Path) {
    let pid = std::fs::read_to_string(folder.join("pid")).unwrap();
    let is_zombie = || {
        std::fs::read_to_string(format!("/proc/{}/stat", pid.trim())).is_ok_and(|stat| stat.contains(") Z"))
    };
    let exists =
        || Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output().unwrap().status.success();
    eventually(|| is_zombie() || !exists());
}

#[test]
fn a_sound_program_gets_a_summary_of_what_was_covered() {
    let ran = compared("throws --start 101 --max-runs 30", r#""$0" score --start 101"#);
    assert_eq!((ran.status, &*ran.err), (0, ""));
    assert!(
        ran.out.starts_with("no difference in ") && ran.out.contains("  21 of 21 throws as a finisher\n")
    );
    assert!(ran.out.contains("  2 of 2 players whose opening is undone by a bust\n"), "{}", ran.out);

    let object = &json(&compared("plays --max-runs 2 --output-format json", r#""$0" score"#).out)[0];
    assert_eq!(
        (&object["result"], &object["runs"], &object["sheet"]),
        (&json!("same"), &json!(2), &json!(null))
    );
    assert_eq!(object["coverage"][0], json!({"topic": "letters", "covered": 1, "possible": 26}));
}

#[test]
fn a_difference_is_marked_and_worked_out() {
    let script = r#""$0" score | sed 's/ AZ 11$/ AZ 19/'"#;
    let ran = compared("plays", script);
    assert!(ran.status == 1 && ran.out.starts_with("the output differs at line 1\n"), "{ran:?}");
    let rest = "\n1B AZ\n#\n\nexpected:\n> 1B AZ 11\n         ^\n\nactual:\n> 1B AZ 19\n         ^\n\n\
                working for line 1:\n  AZ: A1 + Z10 = 11\n";
    assert!(ran.out.ends_with(rest), "{}", ran.out);

    let ran = compared("plays --output-format json", script);
    let [object] = &json(&ran.out)[..] else { panic!("{ran:?}") };
    assert_eq!(
        ["sheet", "expected", "actual"].map(|key| &object[key]),
        ["1B AZ\n#\n", "1B AZ 11\n", "1B AZ 19\n"]
    );
}

#[test]
fn white_space_is_named_and_shown_and_controls_are_escaped() {
    let spaced = compared("plays", r"printf '1B\tAA 2 \r\n'").out;
    assert!(spaced.contains("only in white space") && spaced.contains("> 1B→AA·2·␍↵\n"), "{spaced}");
    for flags in ["plays", "plays --output-format json"] {
        let ran = compared(flags, r"printf '\033[2J\302\233\377'; printf '\033[2J' >&2");
        assert!(ran.status == 1 && !ran.out.contains(['\u{1B}', '\u{9B}']), "{ran:?}");
    }
}

#[test]
fn a_crash_and_endless_output_are_shrunk() {
    let crashed = compared("plays", &failing_on("Q", "seq 5000 >&2; exit 3")).out;
    assert!(crashed.starts_with("the program crashed, with exit status: 3\n"), "{crashed}");
    assert!(crashed.contains("\n1B AQ\n#\n") && crashed.ends_with("  4999\n  5000\n"), "{crashed}");

    let endless = compared("plays --max-output 50", &failing_on("Q", "yes")).out;
    assert!(
        endless.starts_with("the program's output is endless") && endless.contains("\n1B AQ\n#\n"),
        "{endless}"
    );
}

#[test]
fn a_program_that_hangs_without_reading_is_killed_with_its_children() {
    let folder = folder(&[]);
    let ran =
        finish(&mut comparing(folder.path(), "throws --timeout 1", "sleep 600 & echo $! > pid; wait"), "");
    assert!(ran.status == 1 && ran.out.starts_with("the program timed out"), "{ran:?}");
    assert_ends(folder.path());
}

#[test]
fn a_child_that_outlives_the_program_is_killed() {
    let folder = folder(&[]);
    let script = r#"sleep 600 & echo $! > pid; "$0" score"#;
    assert_eq!(
        finish(&mut comparing(folder.path(), "plays --max-runs 1 --timeout 60", script), "").status,
        0
    );
    assert_ends(folder.path());
}

#[test]
fn an_interrupt_leaves_no_child_running() {
    use std::os::unix::process::ExitStatusExt;

    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = folder(&[]);
        let script = format!("sleep 600 & echo $! > pid; kill -{name} $PPID; wait");
        let ended = comparing(folder.path(), "throws --timeout 600", &script).output().unwrap();
        assert_eq!(ended.status.signal(), Some(number));
        assert_ends(folder.path());
    }
}

#[test]
fn a_program_that_cannot_start_and_bad_usage_are_status_2() {
    let missing = run("compare throws -- ./no-such-scorer", "");
    assert_eq!(
        (missing.status, &*missing.err),
        (2, "error: cannot run ./no-such-scorer: No such file or directory\n")
    );
    assert_eq!(run("compare throws --start 3 -- true", "").err, "error: this game cannot be won\n");
    for arguments in ["throws", "gcg -- true", "plays --timeout 0 -- true", "plays --max-runs 0 -- true"] {
        assert_eq!(run(&format!("compare {arguments}"), "").status, 2, "{arguments}");
    }
}
