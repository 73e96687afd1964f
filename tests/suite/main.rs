//! The integration tests: a file to a topic, built as one program.

mod abnf;
mod card;
mod codes;
mod command;
mod compare;
mod contest;
mod docs;
mod files;
mod fixes;
mod folders;
mod fuzzed;
mod gcg;
mod grammar;
mod layers;
mod layouts;
mod legal;
mod pad;
mod paper;
mod plays;
#[path = "../properties/mod.rs"]
mod properties;
mod recount;
mod released;
mod report;
mod season;
mod stats;
mod support;
mod teams;
mod throws;
mod workbooks;
