//! Makes the release. Run it through `scripts/build` or `scripts/package`, which first install what it needs.

mod assets;
mod chunks;
mod package;
mod page;
mod site;
mod words;

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};

use self::site::Site;

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let is_packaged = match env::args().nth(1).as_deref() {
        Some("build") => false,
        Some("package") => true,
        _ => bail!("usage: cargo xtask build|package"),
    };
    let address = site::address(&env::var("SITE_ADDRESS").unwrap_or_default())?;
    let site = Site::new(chunks::compile()?, address)?;

    let files = site.files()?;
    write_folder(Path::new("dist"), &files)?;
    eprintln!("The site is in dist/");
    if is_packaged {
        let packages = [
            ("impossible-chessboard.zip".into(), package::zip(&files)?),
            ("impossible-chessboard.html".into(), site.single_file()?.into()),
        ];
        write_folder(Path::new("package"), &packages.into())?;
        eprintln!("The archive and the single file are in package/");
    }
    Ok(())
}

/// Replaces all that the folder held.
fn write_folder(folder: &Path, files: &site::Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for (name, content) in files {
        fs::write(folder.join(name), content)?;
    }
    Ok(())
}
