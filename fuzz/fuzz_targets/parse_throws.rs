//! The parser and evaluator of `grammar/throws.abnf`.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::sheet(
    scoresheet::Format::Throws,
    data
));
