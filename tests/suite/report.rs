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
