//! Every file of the release: the assets, the prerendered pages, and the service worker with its list.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, ensure};
use data_encoding::HEXLOWER;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use impossible_chessboard::prerender::{DocumentPage, language_codes};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::assets::{Asset, Source};
use crate::chunks::{Chunk, Compiled};
use crate::page::{self, Page, Template};
use crate::words::Words;

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Site {
    /// Changes whenever anything in the release does.
    id: String,
    /// Of the site's folder, if it is known.
    address: Option<String>,
    compiled: Compiled,
    /// English comes first.
    languages: Vec<Words>,
    template: Template,
    loader: String,
    worker: String,
}

/// `SITE_ADDRESS`, with a slash at its end.
pub fn address(given: &str) -> Result<Option<String>> {
    if given.is_empty() {
        return Ok(None);
    }
    let is_web = given.starts_with("https://") || given.starts_with("http://");
    let is_folder = is_web && !given.contains([' ', '?', '#']);
    ensure!(is_folder, "SITE_ADDRESS must be the address of the site's folder, such as https://example.org/chess/");
    Ok(Some(format!("{}/", given.trim_end_matches('/'))))
}

impl Site {
    pub fn new(compiled: Compiled, address: Option<String>) -> Result<Self> {
        let mut site = Self {
            id: String::new(),
            address,
            compiled,
            languages: language_codes().map(Words::read).collect::<Result<_>>()?,
            template: Template::read()?,
            loader: fs::read_to_string("web/boot.js")?,
            worker: fs::read_to_string("web/sw.js")?,
        };
        let hash = site.files()?.values().fold(Sha256::new(), Sha256::chain_update).finalize();
        site.id = HEXLOWER.encode(&hash[..6]);
        Ok(site)
    }

    pub fn files(&self) -> Result<Files> {
        let mut pages = Files::from([("index.html".into(), self.home_page(|asset| asset.as_file())?.into())]);
        for words in &self.languages {
            for document in words.prerenderer.documents() {
                pages.insert(document.file.clone(), self.document_page(words, &document)?.into());
            }
        }
        let mut others = Files::new();
        for path in &self.template.copied {
            others.insert(path.file_name().unwrap_or_default().display().to_string(), fs::read(path)?);
        }
        let offline = json!({
            "id": self.id,
            "assets": Vec::from_iter(self.assets().map(|asset| asset.as_file())),
            "pages": Vec::from_iter(pages.keys()),
            "others": Vec::from_iter(others.keys()),
        });

        let mut files: Files = pages.into_iter().chain(others).collect();
        files.extend(self.assets().map(|asset| (asset.name, asset.content.into())));
        files.insert("sw.js".into(), format!("const RELEASE = {offline};\n{}", self.worker).into());
        if self.address.is_some() {
            files.insert("preview.png".into(), fs::read("web/preview.png")?);
        }
        Ok(files)
    }

    pub fn single_file(&self) -> Result<String> {
        page::standing_alone(&self.home_page(|asset| asset.inlined())?)
    }

    fn assets(&self) -> impl Iterator<Item = Asset<'_>> {
        let chunks = self.compiled.chunks.iter().map(|chunk| self.chunk(chunk));
        [self.glue(), self.main()].into_iter().chain(chunks).chain(self.languages.iter().map(|words| self.words(words)))
    }

    fn glue(&self) -> Asset<'_> {
        Asset { name: format!("app-{}.js", self.id), media_type: "text/javascript", content: &self.compiled.glue }
    }

    fn main(&self) -> Asset<'_> {
        Asset { name: format!("app-{}.wasm", self.id), media_type: "application/wasm", content: &self.compiled.main }
    }

    fn chunk<'a>(&self, chunk: &'a Chunk) -> Asset<'a> {
        let sections = Vec::from_iter(chunk.sections.iter().cloned()).join("-");
        Asset {
            name: format!("chunk-{sections}-{}.wasm", self.id),
            media_type: "application/wasm",
            content: &chunk.module,
        }
    }

    /// Any host serves and compresses a `.txt`, but few know `.ftl`.
    fn words<'a>(&self, words: &'a Words) -> Asset<'a> {
        Asset {
            name: format!("words-{}-{}.txt", words.code, self.id),
            media_type: "text/plain",
            content: words.fluent.as_bytes(),
        }
    }

    /// The loader, after all that it needs to know. `web/release.d.ts` describes that.
    fn scripts(&self, source: fn(Asset<'_>) -> Source) -> String {
        let chunk = |chunk| json!({ "source": source(self.chunk(chunk)), "sections": chunk.sections });
        let language = |words: &Words| json!({ "words": source(self.words(words)), "messages": words.for_loader });
        let release = json!({
            "id": self.id,
            "glue": source(self.glue()),
            "main": source(self.main()),
            "chunks": Vec::from_iter(self.compiled.chunks.iter().map(chunk)),
            "languages": Value::from_iter(self.languages.iter().map(|words| (words.code, language(words)))),
        });
        // Nothing in it may look like the end of its element.
        let release = release.to_string().replace('<', "\\u003c");
        format!(r#"<script id="release" type="application/json">{release}</script><script>{}</script>"#, self.loader)
    }

    fn head(&self, words: &Words, file: &str, title: &str, description: &str) -> String {
        // With the page's own name too, since a host may answer for a missing page with another.
        let mut tags = format!(r#"<meta name="impossible-chessboard-release" content="{} {file}">"#, self.id);
        tags += &format!(r#"<meta name="description" content="{}">"#, attribute(description));
        let Some(address) = &self.address else { return tags };

        let url = format!("{address}{}", file.trim_end_matches("index.html"));
        tags += &format!(r#"<link rel="canonical" href="{}">"#, attribute(&url));
        for (property, content) in [
            ("type", "website"),
            ("url", &url),
            ("title", title),
            ("description", description),
            ("image", &format!("{address}preview.png")),
            ("image:width", "1200"),
            ("image:height", "630"),
            ("image:alt", &words.prerenderer.say("boot-preview")),
        ] {
            tags += &format!(r#"<meta property="og:{property}" content="{}">"#, attribute(content));
        }
        tags + r#"<meta name="twitter:card" content="summary_large_image">"#
    }

    fn home_page(&self, source: fn(Asset<'_>) -> Source) -> Result<String> {
        let in_each_language = |id| -> String {
            let span = |words: &Words| {
                format!(r#"<span lang="{}">{}</span> "#, words.code, encode_text(&words.prerenderer.say(id)))
            };
            self.languages.iter().map(span).collect()
        };
        // The loader's first act is to remove #blocked, so it shows only if the loader never runs.
        let blocked = format!(r#"<p id="blocked" role="alert">{}</p>"#, in_each_language("boot-blocked"));
        let no_script = format!(r#"<p role="alert">{}</p>"#, in_each_language("boot-no-script"));
        let (english, others) = self.languages.split_first().expect("there is always English");
        let mut translations = String::new();
        for words in others {
            translations += &format!(r#"<template lang="{}">{}</template>"#, words.code, render(words, "")?);
        }
        let title = english.prerenderer.say("boot-title");
        self.template.fill(&Page {
            language: english.code,
            route: None,
            title: &title,
            head: self.head(english, "index.html", &title, &english.prerenderer.say("boot-description")),
            before_app: format!(
                "{blocked}<noscript><style>#blocked {{ display: none; }}</style>{no_script}</noscript>"
            ),
            app: render(english, "")?,
            after_app: translations + &self.scripts(source),
        })
    }

    fn document_page(&self, words: &Words, document: &DocumentPage) -> Result<String> {
        let mut head = self.head(words, &document.file, &document.title, &document.description);
        let mut links = String::new();
        for other in &self.languages {
            let (code, name) = (other.code, other.prerenderer.language_name());
            let same = other.prerenderer.documents().into_iter().find(|page| page.fragment == document.fragment);
            let file = same.expect("each language has every document").file;
            if code != words.code {
                links += &format!(r#" <a href="{file}" lang="{code}">{name}</a>"#);
            }
            // These must be whole addresses.
            if let Some(address) = &self.address {
                head += &format!(r#"<link rel="alternate" hreflang="{code}" href="{}{file}">"#, attribute(address));
            }
        }
        // Without scripts nothing can be pressed, so nothing asks to be.
        head += "<noscript><style>header, .needs-script { display: none !important; }</style></noscript>";
        let read_only = words.prerenderer.say("boot-read-only");
        self.template.fill(&Page {
            language: words.code,
            route: Some(&document.fragment),
            title: &document.title,
            head,
            before_app: format!(
                r#"<noscript><aside class="read-only">{}{links}</aside></noscript>"#,
                encode_text(&read_only)
            ),
            app: render(words, &document.fragment)?,
            after_app: self.scripts(|asset| asset.as_file()),
        })
    }
}

fn render(words: &Words, fragment: &str) -> Result<String> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    Ok(tokio::task::LocalSet::new().block_on(&runtime, words.prerenderer.render(fragment)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(given: &str) -> Files {
        std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
        Site::new(Compiled::default(), address(given).unwrap()).unwrap().files().unwrap()
    }

    #[test]
    fn only_a_known_address_adds_a_preview_and_whole_links_to_each_language() {
        let (unknown, known) = (files(""), files("https://example.org/a&b"));
        let page = |files: &Files| String::from_utf8(files["how-it-works.es.html"].clone()).unwrap();
        for tag in [
            r#""og:image" content="https://example.org/a&amp;b/preview.png""#,
            r#""canonical" href="https://example.org/a&amp;b/how-it-works.es.html""#,
            r#"hreflang="en" href="https://example.org/a&amp;b/how-it-works.html""#,
        ] {
            assert!(page(&known).contains(tag), "{tag}");
        }
        assert!(["\"og:", "canonical", "hreflang"].iter().all(|tag| !page(&unknown).contains(tag)));
        assert_eq!([&unknown, &known].map(|files| files.contains_key("preview.png")), [false, true]);
        assert!(address("example.org").is_err());
    }
}
