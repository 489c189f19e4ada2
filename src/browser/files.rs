//! Files that leave the app, and files that come into it.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, Element, File, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};
use yew::Callback;

use crate::model::basics::message::{Verbatim, messages};

messages! {
    /// What to say beside the button that asked for a file.
    pub enum DownloadMessage {
        Sent { name: Verbatim } = "file-sent",
        /// A frame can forbid downloads, and the page within it is never told.
        FromFrame { name: Verbatim } = "file-from-frame",
        Failed = "file-failed",
    }
}

/// The width and height of a saved picture, in pixels.
const PICTURE_SIDE: u32 = 1600;
const SVG: &str = "image/svg+xml";

pub fn save(name: &str, media_type: &str, text: &str) -> DownloadMessage {
    report(name, offer(name, Blob::new_with_options(text, Some(media_type))))
}

/// Saves a square `svg` element as a file that stands alone.
pub fn save_svg(name: &str, svg: &Element) -> DownloadMessage {
    report(name, standalone(svg).and_then(|text| offer(name, Blob::new_with_options(&*text, Some(SVG)))))
}

pub async fn save_png(name: &str, svg: &Element) -> DownloadMessage {
    report(name, painted(svg).await.and_then(|png| offer(name, png)))
}

fn report(name: &str, offered: Result<(), JsValue>) -> DownloadMessage {
    let name = Verbatim(name.into());
    match offered {
        Err(_) => DownloadMessage::Failed,
        Ok(()) if super::is_framed() => DownloadMessage::FromFrame { name },
        Ok(()) => DownloadMessage::Sent { name },
    }
}

fn offer(name: &str, contents: Blob) -> Result<(), JsValue> {
    let address = ObjectUrl::from(contents);
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Safari reads the address after the click has returned.
    Timeout::new(60_000, move || drop(address)).forget();
    Ok(())
}

/// Firefox paints no SVG on a canvas unless it has a size of its own.
fn standalone(svg: &Element) -> Result<String, JsValue> {
    let copy: Element = svg.clone_node_with_deep(true)?.unchecked_into();
    for side in ["width", "height"] {
        copy.set_attribute(side, &PICTURE_SIDE.to_string())?;
    }
    copy.remove_attribute("aria-hidden")?;
    XmlSerializer::new()?.serialize_to_string(&copy).map(with_plain_colours)
}

/// Drawing programs do not know CSS variables. The palette gives its light colours first.
fn with_plain_colours(svg: String) -> String {
    let lines = include_str!("../../styles/palette.css").lines();
    let colours = lines.filter_map(|line| line.trim().strip_suffix(';')?.split_once(": "));
    colours.fold(svg, |svg, (name, colour)| svg.replace(&format!("var({name})"), colour))
}

async fn painted(svg: &Element) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:{SVG},{}", js_sys::encode_uri_component(&standalone(svg)?)));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PICTURE_SIDE);
    canvas.set_height(PICTURE_SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        let _ = canvas.to_blob(&resolve).or_else(|error| reject.call1(&JsValue::NULL, &error).map(drop));
    });
    Ok(JsFuture::from(encoded).await?.dyn_into::<web_sys::Blob>()?.into())
}

/// Reads only a few bytes past `limit`, which is enough to tell that a file is too large.
pub fn read(file: &File, limit: usize, then: Callback<Option<String>>) {
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 4);
    spawn_local(async move {
        let text = async { JsFuture::from(start.ok()?.text()).await.ok()?.as_string() };
        then.emit(text.await);
    });
}

/// What this system's Excel splits on. It follows the region, not the page's language: where 1.5 is written with a
/// comma, it is a semicolon.
pub fn csv_separator() -> u8 {
    let region = window().navigator().language().unwrap_or_else(|| "en".into());
    if js_sys::Number::from(1.5).to_locale_string(&region).includes(",", 0) { b';' } else { b',' }
}
