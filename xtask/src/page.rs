//! Makes a page of the release from `index.html`, which is the page that Trunk serves.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};

use crate::assets::data_url;

/// `index.html`, without the links that only Trunk understands.
pub struct Template {
    pub html: String,
    pub styles: String,
    /// The files that Trunk would copy.
    pub copied: Vec<PathBuf>,
}

pub struct Page<'a> {
    pub language: &'a str,
    /// The route that a document stands for.
    pub route: Option<&'a str>,
    pub title: &'a str,
    /// The rest is HTML.
    pub head: String,
    pub before_app: String,
    pub app: String,
    pub after_app: String,
}

impl Template {
    pub fn read() -> Result<Self> {
        let (mut styles, mut copied) = (String::new(), Vec::new());
        let trunk_link = element!("link[data-trunk]", |link| {
            let href = link.get_attribute("href").unwrap_or_default();
            match link.get_attribute("rel").as_deref() {
                Some("css") => styles += &fs::read_to_string(href)?,
                Some("copy-file") => copied.push(href.into()),
                _ => {}
            }
            link.remove();
            Ok(())
        });
        let settings = RewriteStrSettings { element_content_handlers: vec![trunk_link], ..RewriteStrSettings::new() };
        let html = rewrite_str(&fs::read_to_string("index.html")?, settings)?;
        Ok(Self { html, styles, copied })
    }

    pub fn fill(&self, page: &Page<'_>) -> Result<String> {
        let handlers = vec![
            element!("html", |html| {
                html.set_attribute("lang", page.language)?;
                Ok(page.route.map_or(Ok(()), |route| html.set_attribute("data-route", route))?)
            }),
            element!("title", |title| {
                title.set_inner_content(page.title, ContentType::Text);
                Ok(())
            }),
            element!("head", |head| {
                head.append(&format!("<style>{}</style>{}", self.styles, page.head), ContentType::Html);
                Ok(())
            }),
            element!("#app", |app| {
                app.before(&page.before_app, ContentType::Html);
                app.set_inner_content(&page.app, ContentType::Html);
                app.after(&page.after_app, ContentType::Html);
                Ok(())
            }),
        ];
        let settings = RewriteStrSettings { element_content_handlers: handlers, ..RewriteStrSettings::new() };
        Ok(rewrite_str(&self.html, settings)?)
    }
}

/// The page with its icon inside it, and no link to any other file.
pub fn standing_alone(html: &str) -> Result<String> {
    let link = element!("link", |link| {
        match (link.get_attribute("rel").as_deref(), link.get_attribute("href")) {
            (Some("icon"), Some(file)) => {
                link.set_attribute("href", &data_url("image/png", &fs::read(format!("web/{file}"))?))?
            }
            _ => link.remove(),
        }
        Ok(())
    });
    Ok(rewrite_str(html, RewriteStrSettings { element_content_handlers: vec![link], ..RewriteStrSettings::new() })?)
}
