//! Runs a grammar file as it stands: matches sentences against it, and draws sentences from it.

use std::collections::{BTreeSet, HashMap};

use abnf::types::{Node, Repeat, TerminalValues};
use proptest::prelude::RngExt;
use proptest::test_runner::TestRng;

const CORE: &str = "ALPHA = %x41-5A / %x61-7A\nDIGIT = %x30-39\nSP = %x20\nHTAB = %x09\nCR = %x0D\nLF = %x0A\nDQUOTE = %x22\n";

pub struct Grammar(HashMap<String, Node>);

type Ends = BTreeSet<usize>;

fn bounds(repeat: &Repeat) -> (usize, usize) {
    match *repeat {
        Repeat::Specific(times) => (times, times),
        Repeat::Variable { min, max } => (min.unwrap_or(0), max.unwrap_or(usize::MAX)),
    }
}

impl Grammar {
    pub fn load(name: &str) -> Self {
        let text = std::fs::read_to_string(format!("grammar/{name}.abnf")).unwrap();
        // The `abnf` crate takes no comment line ahead of a rule.
        let rules: String = text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with(';'))
            .flat_map(|line| [line, "\n"])
            .collect();
        let rules = abnf::rulelist(&(rules + CORE)).unwrap();
        Self(rules.iter().map(|rule| (rule.name().to_owned(), rule.node().clone())).collect())
    }

    pub fn matches(&self, rule: &str, text: &str) -> bool {
        let text: Vec<char> = text.chars().collect();
        self.ends(&self.0[rule], &Ends::from([0]), &text).contains(&text.len())
    }

    /// Every place at which `node` can end, from any of `starts`. Keeping them all is what makes
    /// this ABNF and not a PEG, which would commit to the first alternative.
    fn ends(&self, node: &Node, starts: &Ends, text: &[char]) -> Ends {
        let after = |length: usize, fits: &dyn Fn(usize, char) -> bool| -> Ends {
            let is_match = |&&start: &&usize| {
                text.get(start..start + length)
                    .is_some_and(|chars| chars.iter().enumerate().all(|(i, &c)| fits(i, c)))
            };
            starts.iter().filter(is_match).map(|start| start + length).collect()
        };
        match node {
            _ if starts.is_empty() => Ends::new(),
            Node::Rulename(name) => self.ends(&self.0[name], starts, text),
            Node::Group(inner) => self.ends(inner, starts, text),
            Node::Optional(inner) => starts | &self.ends(inner, starts, text),
            Node::Alternatives(nodes) => {
                nodes.iter().flat_map(|node| self.ends(node, starts, text)).collect()
            }
            Node::Concatenation(nodes) => {
                nodes.iter().fold(starts.clone(), |starts, node| self.ends(node, &starts, text))
            }
            Node::Repetition { repeat, node } => {
                let (least, most) = bounds(repeat);
                let mut fresh = (0..least).fold(starts.clone(), |starts, _| self.ends(node, &starts, text));
                let mut all = fresh.clone();
                for _ in least..most {
                    fresh = &self.ends(node, &fresh, text) - &all;
                    if fresh.is_empty() {
                        break;
                    }
                    all.extend(&fresh);
                }
                all
            }
            Node::String(literal) => after(literal.value().len(), &|i, c| {
                let wanted = char::from(literal.value().as_bytes()[i]);
                c == wanted || (!literal.is_case_sensitive() && c.eq_ignore_ascii_case(&wanted))
            }),
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                after(1, &|_, c| (*low..=*high).contains(&c.into()))
            }
            Node::TerminalValues(TerminalValues::Concatenation(values)) => {
                after(values.len(), &|i, c| values[i] == u32::from(c))
            }
            Node::Prose(prose) => panic!("<{prose}> cannot be run"),
        }
    }

    pub fn sentence(&self, rule: &str, rng: &mut TestRng) -> String {
        let mut text = String::new();
        self.write(&self.0[rule], rng, &mut text);
        text
    }

    fn write(&self, node: &Node, rng: &mut TestRng, text: &mut String) {
        match node {
            Node::Rulename(name) => self.write(&self.0[name], rng, text),
            Node::Group(inner) => self.write(inner, rng, text),
            Node::Optional(inner) if rng.random() => self.write(inner, rng, text),
            Node::Optional(_) => {}
            Node::Alternatives(nodes) => self.write(&nodes[rng.random_range(0..nodes.len())], rng, text),
            Node::Concatenation(nodes) => nodes.iter().for_each(|node| self.write(node, rng, text)),
            Node::Repetition { repeat, node } => {
                let (least, most) = bounds(repeat);
                let extra = (0..).take_while(|_| rng.random_ratio(1, 2)).count();
                let times = if most < 12 && rng.random_ratio(1, 8) { most } else { most.min(least + extra) };
                (0..times).for_each(|_| self.write(node, rng, text));
            }
            Node::String(literal) if !literal.is_case_sensitive() && rng.random() => {
                text.push_str(&literal.value().to_lowercase())
            }
            Node::String(literal) => text.push_str(literal.value()),
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                let high = if rng.random_ratio(1, 10) { *high } else { (*high).min(low + 120) };
                text.push(char::from_u32(rng.random_range(*low..=high)).unwrap_or('\u{E000}'));
            }
            Node::TerminalValues(TerminalValues::Concatenation(values)) => {
                text.extend(values.iter().filter_map(|&value| char::from_u32(value)))
            }
            Node::Prose(prose) => panic!("<{prose}> cannot be run"),
        }
    }
}
