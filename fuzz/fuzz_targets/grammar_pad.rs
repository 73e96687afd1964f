//! The grammar of `grammar/pad.abnf` alone: it reads any text, and its spans are true.

#![no_main]

use scoresheet::pad::grammar;
use scoresheet_fuzz::properties::phases::lines_tile;

libfuzzer_sys::fuzz_target!(|data: &[u8]| lines_tile(&String::from_utf8_lossy(data), grammar::sheet));
