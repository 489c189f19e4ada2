//! Joins each language's Fluent files into one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use impossible_chessboard::prerender::Prerenderer;

pub struct Words {
    pub code: &'static str,
    /// All the language's Fluent, without its comments.
    pub fluent: String,
    /// What the loader may have to say before there is an app, by id.
    pub for_loader: BTreeMap<String, String>,
    pub prerenderer: Prerenderer,
}

impl Words {
    pub fn read(code: &'static str) -> Result<Self> {
        let mut fluent = String::new();
        let mut ids = Vec::new();
        for file in files_in(&Path::new("locales").join(code))? {
            let source = fs::read_to_string(&file)?;
            let resource = parser::parse_runtime(source.as_str())
                .map_err(|(_, errors)| anyhow!("{}: {}", file.display(), errors[0]))?;
            fluent += &serializer::serialize(&resource);
            ids.extend(resource.body.iter().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
        }
        let prerenderer = Prerenderer::new(code, fluent.clone()).context("the app does not list that language")?;
        ids.retain(|id| id.starts_with("boot-"));
        let for_loader = ids.into_iter().map(|id| (id.clone(), prerenderer.say(&id))).collect();
        Ok(Self { code, fluent, for_loader, prerenderer })
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "ftl") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
