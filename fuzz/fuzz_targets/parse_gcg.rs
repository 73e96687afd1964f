//! The parser and evaluator of `grammar/gcg.abnf`.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::sheet(scoresheet::Format::Gcg, data));
