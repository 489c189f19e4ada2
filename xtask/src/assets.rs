//! The files that the loader fetches, and how it is told of them.

use data_encoding::BASE64;
use serde::Serialize;
use sha2::{Digest, Sha256};

/// A file whose name holds the release's id, so that it never changes.
pub struct Asset<'a> {
    pub name: String,
    pub media_type: &'static str,
    pub content: &'a [u8],
}

/// Where the loader gets an asset. The browser refuses one that does not match its `integrity`.
#[derive(Serialize)]
pub struct Source {
    url: String,
    integrity: String,
}

impl Asset<'_> {
    pub fn as_file(&self) -> Source {
        Source { url: self.name.clone(), integrity: format!("sha256-{}", BASE64.encode(&Sha256::digest(self.content))) }
    }

    /// For the single file.
    pub fn inlined(&self) -> Source {
        Source { url: data_url(self.media_type, self.content), integrity: String::new() }
    }
}

pub fn data_url(media_type: &str, content: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64.encode(content))
}
