//! Compiles the app, and cuts its WebAssembly into a main module and chunks.
//!
//! Trunk cannot do this, since the cut must come before wasm-bindgen.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

#[derive(Default)]
pub struct Compiled {
    /// The script that wasm-bindgen writes.
    pub glue: Vec<u8>,
    pub main: Vec<u8>,
    pub chunks: Vec<Chunk>,
}

/// The code that just these sections use.
pub struct Chunk {
    pub sections: BTreeSet<String>,
    pub module: Vec<u8>,
}

pub fn compile() -> Result<Compiled> {
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let work = target.join("chunks");
    build_whole()?;
    let whole = fs::read(target.join("wasm32-unknown-unknown/release/impossible-chessboard.wasm"))?;

    let main = work.join("main.wasm");
    let mut options = Options::new(&whole);
    options.output_dir = &work;
    options.main_out_path = &main;
    let split = transform(options).map_err(|error| anyhow!("could not split the module: {error:#}"))?;
    run(Command::new("wasm-bindgen")
        .args(["--target", "no-modules", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"])
        .args([&work, &main]))?;

    let mut sections_by_file: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (section, files) in split.prefetch_map {
        for file in files {
            sections_by_file.entry(file).or_default().insert(section.clone());
        }
    }
    thread::scope(|scope| {
        let main = scope.spawn(|| optimised(&work.join("main_bg.wasm")));
        let chunk = |(file, sections)| Ok(Chunk { sections, module: optimised(&work.join(format!("{file}.wasm")))? });
        let chunks = sections_by_file.into_iter().map(chunk).collect::<Result<_>>()?;
        let main = main.join().expect("running a program does not panic")?;
        Ok(Compiled { glue: fs::read(work.join("main.js"))?, main, chunks })
    })
}

fn build_whole() -> Result<()> {
    // Panic messages name source files, and a release should not carry the builder's folders.
    let home = env::home_dir().context("there is no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output()?.stdout;
    let flags = [
        format!("--remap-path-prefix={}=crates", cargo_home.join("registry/src").display()),
        format!("--remap-path-prefix={}=rust", String::from_utf8(sysroot)?.trim()),
        // The splitter follows the linker's relocations.
        "-Clink-arg=--emit-relocs".into(),
    ];
    run(Command::new("cargo")
        .args([
            "build",
            "--quiet",
            "--locked",
            "--release",
            "--features",
            "split",
            "--target",
            "wasm32-unknown-unknown",
        ])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))
}

fn optimised(module: &Path) -> Result<Vec<u8>> {
    run(Command::new("wasm-opt")
        .args(["-Oz", "--strip-debug", "--strip-producers"])
        .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types"])
        .arg(module)
        .arg("-o")
        .arg(module))?;
    Ok(fs::read(module)?)
}

/// Shows what the program said only if it fails.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("could not run {program}"))?;
    ensure!(output.status.success(), "{program} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
