//! Every code: its examples do what `explain` says, and its rendering is as it was last read.

use crate::support::{Run, command, finish, folder, run};
use crate::workbooks;

fn codes() -> Vec<String> {
    run("explain", "").out.lines().skip(1).map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

/// The indented blocks of an explanation: the bad example, the good one, and any standard input.
fn examples(explanation: &str) -> Vec<String> {
    let unindent = |block: &str| block.lines().flat_map(|line| [&line[4..], "\n"]).collect::<String>();
    explanation.split("\n\n").filter(|block| block.starts_with("    ")).map(unindent).collect()
}

/// Writes out the lines for which `⋮` stands, or the 16 MiB for which `…` does.
fn in_full(example: &str) -> String {
    if let Some(lines) = example.strip_suffix("⋮\n") {
        return lines.repeat(5001);
    }
    let Some((same, _)) = example.split_once('…') else { return example.to_owned() };
    // Blank space is the quickest thing to read that much of.
    let filler = if same.ends_with('\n') { " ".repeat(1 << 20) + "\n" } else { same.repeat(1 << 19) };
    same.to_owned() + &filler.repeat(17)
}

/// Runs the bad and the good example that `explain` shows.
fn run_examples(code: &str) -> [Run; 2] {
    let explanation = run(&format!("explain {code}"), "").out;
    let arguments = explanation.split("`scoresheet ").last().unwrap().split('`').next().unwrap();
    let examples = examples(&explanation);
    [0, 1].map(|which| {
        let example = in_full(&examples[which]);
        let folder =
            folder(&[("FILE", &example), ("FILE~", if arguments.contains('~') { &example } else { "" })]);
        finish(
            &mut command(folder.path(), &format!("{arguments} --deny-warnings")),
            examples.get(2).map_or("", String::as_str),
        )
    })
}

#[test]
fn examples_are_true_and_renderings_are_unchanged() {
    assert!(codes().len() > scoresheet::codes().count());
    for code in codes() {
        let [bad, good] = match code.starts_with("workbook::") {
            true => workbooks::make::bad_and_good(&code).map(|workbook| run("check", workbook)),
            false => run_examples(&code),
        };
        let shown = format!("{}{}", bad.out, bad.err);
        let raised: Vec<&str> = shown
            .lines()
            .filter_map(|line| line.strip_prefix("error[").or(line.strip_prefix("warning[")))
            .collect();
        assert!(
            bad.status != 0 && !raised.is_empty() && raised.iter().all(|name| *name == format!("{code}]")),
            "{code}:\n{shown}"
        );
        assert_eq!(good.status, 0, "{code}: {good:#?}");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(code.replace("::", "-"), shown);
        });
    }
}

#[test]
fn an_unknown_code_gets_the_nearest() {
    let unknown = run("explain scrabble::wrong-scroe", "");
    assert_eq!(
        (unknown.status, &*unknown.err),
        (2, "error: there is no code `scrabble::wrong-scroe`; did you mean `scrabble::wrong-score`?\n")
    );
}

#[test]
fn a_short_name_that_two_codes_share_is_answered_with_both() {
    let refused = run("explain bad-line", "");
    assert!(
        refused.status == 2
            && refused.err.contains("gcg::bad-line")
            && refused.err.contains("plays::bad-line")
    );
}
