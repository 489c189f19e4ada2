use gloo::utils::{document, document_element};

/// An iPhone has no full screen, and a frame may be forbidden it.
pub fn is_possible() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        let _ = document_element().request_fullscreen();
    }
}

pub fn leave() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}
