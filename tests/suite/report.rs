//! The HTML page, as text. `.ci/page.py` looks at it in a browser.

use crate::support::{GAME, folder, run, run_in};

#[test]
fn the_page_has_findings_first_then_statistics_and_pictures() {
    let game = "#player1 a Ann\n#player2 b Bob\n>a: EHILO 8D HELIO +24 24\n>b: AX 12A AX +99 99\n";
    let folder =
        folder(&[("a", game), ("b", GAME), ("c", "8H QUIZ"), ("d", include_str!("../../samples/card.txt"))]);
    let reported = run_in(folder.path(), "report . -o page.html");
    assert_eq!((reported.status, &*reported.out), (1, ""));
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    let order = [
        "<mark class=\"primary\">12A AX</mark>",
        "id=\"statistics\"",
        "<rect class=\"fault\"",
        "class=\"chalk\"",
        "QUIZ lies across from 8H",
    ];
    assert!(order.map(|part| page.find(part).expect(part)).is_sorted());
    assert!(!page.contains("http://") && !page.contains("https://") && !page.contains("<script"));

    run_in(folder.path(), "report . -o page.html");
    assert_eq!(
        std::fs::read_to_string(folder.path().join("page.html")).unwrap(),
        page,
        "the page was read as a sheet"
    );
}

#[test]
fn a_sheets_text_stays_text() {
    let page = run(
        "report -o -",
        "players: <img src=x>, \u{202E}B\nevent: </svg><b>\nstart: 40\nleg 1\n40 0 |\nleg 2\n| <i> 0\n",
    )
    .out;
    assert!(
        page.contains("&lt;img src=x&gt;")
            && !["<img", "</svg><b>", "<i>", "\u{202E}"].iter().any(|markup| page.contains(markup))
    );
}

#[test]
fn the_page_never_overwrites_a_sheet() {
    let folder = folder(&[("a", GAME), ("b", GAME)]);
    assert_eq!(
        ["report a -o a", "report -o a b"].map(|arguments| run_in(folder.path(), arguments).status),
        [2, 2]
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("a")).unwrap(), GAME);
}

#[test]
fn a_league_opens_with_its_table_and_names_nights_not_files() {
    let page = run("report samples/season --title <Winter> --points 3,1,0 -o -", "").out;
    let order = [
        "<h1>&lt;Winter&gt;</h1>",
        "League table</h2>",
        "3 points for a win",
        "5 November 2026",
        "12 November 2026",
        "on the bull",
        "w/o",
        "id=\"statistics\"",
    ];
    assert!(order.map(|part| page.find(part).expect(part)).is_sorted());
    assert!(!page.contains(".txt") && !page.contains("id=\"games\""));
}

#[test]
fn a_repeated_match_is_drawn_once_and_only_errors_come_before_the_table() {
    let night = "teams: Swan, Bell\ndate: 1 May\nAnn 1-0 Bob\n";
    let card = "players: Bob, Ann\ndate: 1 May\nstart: 40\nleg 1\n20 20 | 40 0\n";
    let folder = folder(&[("in/a", night), ("in/b", card), ("bad", &card.replace("20 20", "20 21"))]);
    let page = |paths| {
        run_in(folder.path(), &format!("report {paths} --title Cup -o page.html"));
        std::fs::read_to_string(folder.path().join("page.html")).unwrap()
    };
    let (sound, faulty) = (page("in"), page("in/a bad"));
    assert!(sound.matches("class=\"match\"").count() == 1 && sound.contains("class=\"chalk\""));
    assert!(sound.contains("<span class=\"won\"><bdi>Ann</bdi></span> <span class=\"score\">1–0"));
    assert!(sound.contains("also in a, line 3"));
    let has_findings_first =
        |page: &str| page.find("id=\"findings\"").unwrap() < page.find("id=\"table\"").unwrap();
    assert!(!has_findings_first(&sound) && has_findings_first(&faulty));
}

#[test]
fn the_page_replaces_only_a_report_or_an_html_file() {
    let kept =
        [("notes.txt", "Bring darts.\n"), ("figures", "Mo 12 7\n"), ("empty", ""), ("sheet.html", GAME)];
    let folder = folder(&[&kept[..], &[("game", GAME), ("old.HTML", "<p>Old.</p>")]].concat());
    let report = |name: &str| {
        let status = run_in(folder.path(), &format!("report game -o {name}")).status;
        (status, std::fs::read_to_string(folder.path().join(name)).unwrap())
    };
    for (name, text) in kept {
        assert_eq!(report(name), (2, text.to_owned()));
    }
    for name in ["old.HTML", "new", "new"] {
        assert!(matches!(report(name), (0, page) if page.starts_with("<!DOCTYPE html>")), "{name}");
    }
}
