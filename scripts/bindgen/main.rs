//! `fourfall-bindgen WASM FOLDER [bare]`: writes a module and its JavaScript glue there, as `fourfall_bg.wasm` and
//! `fourfall.js`. Bare glue is `fourfall_bg.js`, and leaves starting the module to whoever imports it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder, bare @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: fourfall-bindgen WASM FOLDER [bare]".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("fourfall")
        .web(bare.is_empty())?
        .bundler(!bare.is_empty())?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
