//! Writes the JavaScript side of the checker: `bindings MODULE.wasm FOLDER`.
//!
//! This is the one thing needed of the `wasm-bindgen` command. It builds in a fraction of the time, and
//! one lock file keeps it at the version that the checker was compiled with.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: bindings MODULE.wasm FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("checker").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
