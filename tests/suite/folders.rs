//! Files and folders: nothing is overwritten, passed over in silence or counted twice.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{GAME, command, finish, folder, json, run_in};

const CARD: &str = "players: Mo, Li\nstart: 40\nleg 1\n40 0 |\n";

#[test]
fn a_report_overwrites_no_file_that_the_run_reads() {
    let files = [
        ("night/plays", "1A QI\n"),
        ("night/notes", "Bring darts.\n"),
        ("night/scan", "%PDF-1.4"),
        ("words", "QI\n"),
        ("tiles", "Q 1 10\nI 9 1\n"),
        ("board", "2W . .\n. . .\n. . .\n"),
        ("numbers", "20 20 5\n"),
    ];
    let folder = folder(&files);
    let path = |name| folder.path().join(name);
    symlink("words", path("soft")).unwrap();
    fs::hard_link(path("words"), path("hard")).unwrap();
    for arguments in [
        "night --lexicon words -o words",
        "night --lexicon words -o soft",
        "night --lexicon words -o hard",
        "night --tiles tiles -o ./tiles",
        "night --board board -o board",
        "night -o night/notes",
        "night -o night/scan",
    ] {
        let refused = run_in(folder.path(), &format!("report {arguments}"));
        assert!(
            refused.status == 2 && refused.err.contains("would overwrite it"),
            "{arguments}: {refused:?}"
        );
    }
    let piped =
        command(folder.path(), "report -o numbers").stdin(File::open(path("numbers")).unwrap()).output();
    assert_eq!(piped.unwrap().status.code(), Some(2));
    assert!(files.iter().all(|&(name, text)| fs::read_to_string(path(name)).unwrap() == text));

    for output in ["page.html", "night/page.html", "night/page.html"] {
        assert_eq!(run_in(folder.path(), &format!("report night -o {output}")).status, 0);
        assert!(fs::read_to_string(path(output)).unwrap().starts_with("<!DOCTYPE html>"));
    }
    assert_eq!(path("night/page.html").metadata().unwrap().mode(), path("tiles").metadata().unwrap().mode());
}

#[test]
fn whatever_is_not_read_is_named() {
    let folder =
        folder(&[("a", GAME), ("photos.zip", "PK\x03\x04"), ("data", "\0\0\0\0\0\0"), ("inner/b", CARD)]);
    symlink("gone", folder.path().join("broken")).unwrap();
    symlink("inner", folder.path().join("door")).unwrap();
    for arguments in ["check .", "check --fix .", "stats .", "report . -o -"] {
        let ran = run_in(folder.path(), arguments);
        let skipped = ["photos.zip: this is a ZIP", "data: this is a binary", "broken,", "door,"];
        assert!(
            ran.status == 0 && skipped.iter().all(|name| ran.err.contains(&format!("skipped ./{name}"))),
            "{ran:?}"
        );
    }
}

#[test]
fn a_file_counts_once_by_however_many_names() {
    let folder = folder(&[("season/a", CARD), ("season/figures", "1,2000\n")]);
    symlink("a", folder.path().join("season/b")).unwrap();
    assert!(
        run_in(folder.path(), "check season season/a ./season")
            .err
            .ends_with("checked 1 sheet: no mistakes\n")
    );
    assert!(run_in(folder.path(), "check season season/figures").err.starts_with("checked 2 sheets"));
    fs::hard_link(folder.path().join("season/a"), folder.path().join("season/c")).unwrap();
    let stats = run_in(folder.path(), "stats --output-format json season season/a season/../season");
    assert_eq!(json(&stats.out)[0]["legs_played"], 1);
}

#[test]
fn fixing_goes_on_when_nobody_reads_the_output() {
    let names: Vec<String> = (0..5).map(|number| number.to_string()).collect();
    let folder = folder(&Vec::from_iter(names.iter().map(|name| (name.as_str(), "8H B0X\n16A QI\n"))));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(finish(command(folder.path(), "check --fix .").stdout(writer), "").status, 1);
    assert!(
        names.iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == "8H BOX\n16A QI\n")
    );
}

#[test]
fn another_users_file_keeps_its_group() {
    const TEAM: u32 = 4242;
    let folder = folder(&[("p", "8H B0X\n")]);
    let (sheet, program) = (folder.path().join("p"), folder.path().join("scoresheet"));
    // Only root can set this scene.
    if folder.path().metadata().unwrap().uid() != 0 {
        return;
    }
    assert!(
        Command::new("cp").arg(env!("CARGO_BIN_EXE_scoresheet")).arg(&program).status().unwrap().success()
    );
    chown(&sheet, Some(4001), Some(TEAM)).unwrap();
    fs::set_permissions(&sheet, PermissionsExt::from_mode(0o664)).unwrap();
    // A new file here gets the folder's group, as it would get that of a member whose own is not the team's.
    chown(folder.path(), None, Some(4343)).unwrap();
    fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o2777)).unwrap();
    let fixed =
        Command::new(program).args(["check", "--fix"]).arg(&sheet).uid(4002).gid(TEAM).output().unwrap();
    assert_eq!((fixed.status.code(), fs::read_to_string(&sheet).unwrap()), (Some(0), "8H BOX\n".to_owned()));
    assert_eq!(sheet.metadata().map(|about| (about.gid(), about.mode() & 0o777)).unwrap(), (TEAM, 0o664));
}

#[test]
fn a_diff_names_any_file_as_patch_needs() {
    for (name, header) in
        [("week 1", "./week 1\t"), ("a\"b\n", r#""./a\042b\012""#), ("end ", "\"./end \""), ("é", "./é")]
    {
        let diffed = run_in(folder(&[(name, "8H B0X\n")]).path(), "check --diff .");
        assert!(diffed.out.starts_with(&format!("--- {header}\n+++ {header}\n")), "{}", diffed.out);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_file_that_is_refused_is_not_loaded() {
    for (start, message) in [(String::new(), "binary"), (GAME.repeat(300), "16 MiB")] {
        let folder = folder(&[]);
        let mut file = File::create(folder.path().join("huge")).unwrap();
        file.write_all(start.as_bytes()).and_then(|()| file.set_len(3 << 30)).unwrap();
        for arguments in ["check --fix huge", "report huge -o -"] {
            let script =
                format!("ulimit -v 1000000; exec '{}' {arguments}", env!("CARGO_BIN_EXE_scoresheet"));
            let ran = Command::new("sh").args(["-c", &script]).current_dir(folder.path()).output().unwrap();
            assert!(
                ran.status.code() == Some(1) && String::from_utf8_lossy(&ran.stdout).contains(message),
                "{ran:?}"
            );
        }
        assert_eq!(file.metadata().unwrap().len(), 3 << 30);
    }
}

#[test]
fn huge_standard_input_that_is_refused_is_passed_on_whole() {
    let zeros = vec![0; 65 << 20];
    let ran = finish(&mut command(".".as_ref(), "check --fix"), &zeros);
    assert_eq!((ran.status, ran.out.len()), (1, zeros.len()));
}
