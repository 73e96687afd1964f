//! A tab is the CSV of what its reader sees, and its places are its cells.

use scoresheet::workbook::Workbook;
use scoresheet::{Fixes, Format, Location, Options};

use super::make::{KINDS, fixture, from_csv, ods, unzipped, xlsx, zipped};
use crate::support::{findings, generated, read, run};

const MATCH: &str = "players,\"Zoë \"\"Ace\"\" Lee\",Łukasz & Bob,\ndate,2026-11-12,,\nvenue,\"Red Lion,\nback room\",,\n\
                     start,101,,\nleg 1,,,\n60,41,45,56\n41,0,,\n";

fn text(workbook: &[u8]) -> String {
    Workbook::open(workbook).unwrap().tabs()[0].text().to_owned()
}

#[test]
fn every_writer_gives_the_same_tabs() {
    for name in ["night.xlsx", "night.xls", "night.ods", "night-openpyxl.xlsx"] {
        let workbook = Workbook::open(&fixture(name)).unwrap();
        let tabs: Vec<_> =
            workbook.tabs().iter().map(|tab| (tab.name(), tab.is_hidden(), tab.text())).collect();
        let expected = [
            ("Match 1", false, MATCH),
            ("Notes", false, "Bring your own darts.\nThe bar shuts at eleven.\n"),
            ("Spare", false, ""),
            ("Old", true, ""),
            ("Words", false, "position,word,score\n8H,QUIZ,44\n15H,BANQUET,58\n"),
        ];
        assert_eq!(tabs, expected, "{name}");

        let cell = |text| workbook.tabs()[0].source().locate(MATCH.find(text).unwrap()).cell();
        let cells = ["players", "Ace", "Łukasz", "back room", "start", "56", ",\nleg"].map(cell);
        assert_eq!(cells, ["B3", "C3", "D3", "C5", "B6", "E8", "D6"], "{name}");
    }
}

#[test]
fn long_texts_come_whole() {
    let long = ["ab".repeat(100) + "ł", "x".repeat(5000), "ł".repeat(2000), "y".repeat(5000), "end\n".into()];
    KINDS
        .iter()
        .for_each(|kind| assert!(text(&fixture(&format!("long.{kind}"))) == long.join("\n"), "{kind}"));
}

#[test]
fn a_tab_reads_as_its_csv_does() {
    for (format, seed) in
        [Format::Throws, Format::Plays].into_iter().flat_map(|format| (0..5).map(move |seed| (format, seed)))
    {
        let workbook = from_csv(&generated(format, seed, 4, 2).0.replace(' ', ","));
        let (of_tab, of_csv) = (read(&workbook), read(text(&workbook)));
        assert!(!of_csv.results.is_empty() && !of_csv.diagnostics.is_empty());
        assert_eq!(of_tab.results, of_csv.results);
        assert!(
            of_tab
                .diagnostics
                .iter()
                .map(|found| &found.1)
                .eq(of_csv.diagnostics.iter().map(|found| &found.1))
        );
    }
}

#[test]
fn a_template_holds_the_cells_of_its_csv_and_is_sound() {
    let paths = std::fs::read_dir("samples").unwrap().map(|entry| entry.unwrap().path());
    let templates: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|kind| kind == "xlsx")).collect();
    assert!(!templates.is_empty());
    let unpadded =
        |csv: &str| csv.lines().map(|row| row.trim_end_matches(',').to_owned()).collect::<Vec<_>>();
    for path in templates {
        let (workbook, csv) =
            (std::fs::read(&path).unwrap(), std::fs::read_to_string(path.with_extension("csv")).unwrap());
        assert_eq!(unpadded(&text(&workbook)), unpadded(&csv));
        let scored = run("score", &workbook);
        assert!(scored.err.is_empty() && !scored.out.is_empty(), "{path:?}");
        assert_eq!(scored, run("score", &csv));
    }
}

#[test]
fn a_cell_in_the_far_corner_costs_no_more_than_any_other() {
    for kind in KINDS {
        let workbook = fixture(&format!("corner.{kind}"));
        assert!(text(&workbook).len() < 200);
        assert_eq!(findings(&workbook), ["65536:256 bad-position"]);
    }
    let in_xlsx = xlsx(r#"<row><c><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>2</v></c></row>"#);
    let in_ods = ods(
        r#"<table:table-row><table:table-cell><text:p>1</text:p></table:table-cell></table:table-row>
        <table:table-row table:number-rows-repeated="1048574"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
        <table:table-row><table:table-cell table:number-columns-repeated="16383"/><table:table-cell><text:p>2</text:p></table:table-cell></table:table-row>"#,
    );
    for workbook in [in_xlsx, in_ods] {
        let tab = Workbook::open(&workbook).unwrap().tabs()[0].clone();
        assert!(tab.text().len() < 200);
        assert_eq!(tab.source().locate(tab.text().find('2').unwrap()).cell(), "XFD1048576");
    }
}

#[test]
fn an_ods_cell_is_its_text_without_its_comment() {
    let workbook = ods(
        r#"<table:table-row><table:covered-table-cell/><table:table-cell table:number-columns-repeated="2">
        <office:annotation><text:p>sure?</text:p></office:annotation>
        <text:p>A<text:s text:c="2"/><text:span>&amp;</text:span>&#66;;</text:p></table:table-cell></table:table-row>"#,
    );
    assert_eq!(text(&workbook), "\"A  &B;\",\"A  &B;\"\n");
}

#[test]
fn a_spoilt_cell_gets_its_own_message_and_no_other() {
    for kind in KINDS {
        assert_eq!(findings(fixture(&format!("flaws.{kind}"))), ["4:2 error-value", "6:2 score-as-date"]);
    }
    let unsaved = scoresheet::check(fixture("formulas-openpyxl.xlsx"), &Options::default());
    let expected = [
        "Match 1, C8: this formula and 1 other on the tab have no saved value",
        "Words, B2: this formula has no saved value",
        "Words, C3: `15H BANQUET` scores 57, not 58",
    ];
    assert_eq!(unsaved.into_iter().map(|found| found.message).collect::<Vec<_>>(), expected);
    // In CSV this row would be a comment.
    assert_eq!(findings(from_csv("8H,QUIZ\n!#REF!,JINX\n15H,BANQUET")), ["2:1 error-value"]);
    let card = from_csv("players,Ann,Bob\nstart,101\nleg 1\n!#N/A,41,45,56\n41,0");
    assert_eq!(findings(card), ["4:1 error-value"]);
}

#[test]
fn a_date_is_a_spoilt_score_only_where_a_score_would_be() {
    let is_flagged = |csv| !Workbook::open(&from_csv(csv)).unwrap().tabs()[0].findings().is_empty();
    for csv in ["Ann,@46024,Bob", "total,@46338", "home,away,score\nAnn,Bob,@46024", "Ann,@36586,Bob"] {
        assert!(is_flagged(csv), "{csv}");
    }
    for csv in ["date,@46024,Home", "@46024,Ann,Bob", "home,date,away\nAnn,@46024,Bob", "Cup,@46338,Red Lion"]
    {
        assert!(!is_flagged(csv), "{csv}");
    }
    assert_eq!(
        findings(from_csv("players,Ann,Bob\nstart,101\nleg 1\n60,41,@46024,56\n41,0")),
        ["4:3 score-as-date"]
    );
}

#[test]
fn the_library_checks_a_workbook_and_never_rewrites_it() {
    let (workbook, options) = (fixture("night.xls"), Options::default());
    let messages: Vec<String> =
        scoresheet::check(&workbook, &options).into_iter().map(|found| found.message).collect();
    assert_eq!(messages, ["Words, C3: `15H BANQUET` scores 57, not 58"]);
    assert_eq!(scoresheet::fix(&workbook, &options, Fixes::All), workbook);
}

#[test]
fn columns_have_their_letters() {
    let cells = [1, 26, 27, 52, 702, 703].map(|column| Location { line: 7, column }.cell());
    assert_eq!(cells, ["A7", "Z7", "AA7", "AZ7", "ZZ7", "AAA7"]);
}

#[test]
fn rich_text_keeps_the_spaces_between_its_runs() {
    let runs = r#"<r><t>Mary </t></r><r><rPr><b/></rPr><t>Ann</t></r><r><t xml:space="preserve"> de</t></r><r><t> la Mare</t></r>"#;
    assert_eq!(
        text(&xlsx(&format!(r#"<row><c t="inlineStr"><is>{runs}</is></c></row>"#))),
        "Mary Ann de la Mare\n"
    );
}

#[test]
fn a_workbooks_main_part_or_stream_may_have_another_name() {
    let rename = |text: &str| text.replace("workbook.xml", "main.xml");
    let mut parts = unzipped(&fixture("night.xlsx"));
    for (name, xml) in &mut parts {
        (*name, *xml) = (rename(name), rename(&String::from_utf8_lossy(xml)).into_bytes());
    }
    assert_eq!(text(&zipped(&parts, zip::CompressionMethod::Stored)), MATCH);

    let mut old = cfb::CompoundFile::open(std::io::Cursor::new(fixture("night.xls"))).unwrap();
    let mut new = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    std::io::copy(&mut old.open_stream("Workbook").unwrap(), &mut new.create_stream("Book").unwrap())
        .unwrap();
    assert_eq!(text(new.into_inner().get_ref()), MATCH);
}

#[test]
fn a_template_that_is_not_filled_in_is_empty() {
    assert_eq!(findings(from_csv("teams,Home,Away\nhome,legs,legs,away\n")), ["1:1 not-a-sheet"]);
}
