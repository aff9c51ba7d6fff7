//! Builds `docs/oddsbox.html`: `cargo page`. With `--check`, fails unless that is what its sources build.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use cargo_metadata::{Metadata, MetadataCommand};
use flate2::Compression;
use flate2::write::GzEncoder;

const PAGE: &str = "docs/oddsbox.html";
const PACKAGE: &str = "oddsbox-web";
const TARGET: &str = "wasm32-unknown-unknown";
/// A later one overrules an earlier.
const STYLES: [&str; 5] = ["base", "games", "screens", "lessons", "live"];

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let options = ["--filter-platform", TARGET].map(String::from);
    let metadata = MetadataCommand::new().other_options(options).exec()?;
    let (bindings, module) = compile(&metadata)?;
    let asset = |name: &str| fs::read_to_string(format!("web/assets/{name}"));
    let style = STYLES.map(|name| asset(&format!("style/{name}.css")));
    let mut page = asset("shell.html")?;
    for (slot, content) in [
        ("style", style.into_iter().collect::<Result<_, _>>()?),
        ("bindings", bindings),
        ("worker", asset("worker.js")?),
        ("browser", asset("browser.js")?),
        ("live", asset("live.js")?),
        ("boot", asset("boot.js")?),
        ("licences", oddsbox_licences::notices(PACKAGE, TARGET, "")?),
        ("module", packed(&module)?),
    ] {
        ensure!(
            !content.contains("</script"),
            "the {slot} would end their own element"
        );
        page = page.replacen(&format!("{{{{{slot}}}}}"), &content, 1);
    }
    if env::args().any(|argument| argument == "--check") {
        ensure!(
            fs::read_to_string(PAGE)? == page,
            "{PAGE} is not what its sources build. Run `.ci/with-wasm cargo page`, and commit it"
        );
    } else {
        fs::write(PAGE, &page)?;
    }
    println!("{PAGE}: {} kB", page.len() / 1000);
    Ok(())
}

/// The JavaScript that loads the module, and the module.
fn compile(metadata: &Metadata) -> Result<(String, Vec<u8>)> {
    let libraries =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        "Rust's WebAssembly target is missing. Install it with `rustup target add {TARGET}`"
    );
    // Panic messages name source files, which must not name this machine's folders.
    let download = metadata
        .packages
        .iter()
        .find(|package| package.source.is_some());
    let downloads = download.and_then(|package| package.manifest_path.ancestors().nth(2));
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let flags = [
        "-Ctarget-feature=+simd128".to_owned(),
        format!(
            "--remap-path-prefix={}=crates",
            downloads.context("no crate is downloaded")?
        ),
        format!("--remap-path-prefix={}=rust", sysroot.trim()),
    ];
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--locked",
        "--profile",
        "page",
        "--package",
        PACKAGE,
        "--target",
        TARGET,
    ]);
    let status = build
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1F"))
        .status()?;
    ensure!(status.success(), "the module did not compile");

    let mut bound = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(
            metadata
                .target_directory
                .join(TARGET)
                .join("page/oddsbox_web.wasm"),
        )
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok((bound.js().to_owned(), bound.wasm_mut().emit_wasm()))
}

fn packed(module: &[u8]) -> Result<String> {
    let mut zipper = GzEncoder::new(Vec::new(), Compression::best());
    zipper.write_all(module)?;
    Ok(BASE64_STANDARD.encode(zipper.finish()?))
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
