//! The grammar of `grammar/paper.abnf` alone: it reads any text, and its tokens lose none of it.

#![no_main]

use scoresheet_fuzz::properties::phases::tokens_tile;

libfuzzer_sys::fuzz_target!(|data: &[u8]| tokens_tile(&String::from_utf8_lossy(data)));
