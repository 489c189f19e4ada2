//! The app mounted in a real browser, driven through the attributes of the public contract.
#![cfg(target_arch = "wasm32")]

use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};
use yew::scheduler::flush;

wasm_bindgen_test_configure!(run_in_browser);

struct Mounted(Element, Option<Box<dyn FnOnce()>>);

impl Mounted {
    async fn at(fragment: &str) -> Self {
        window().history().unwrap().replace_state_with_url(&0.into(), "", Some(fragment)).unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let unmount = impossible_chessboard::mount(root.clone());
        flush().await;
        Self(root, Some(Box::new(unmount)))
    }

    fn find(&self, selector: &str) -> Option<Element> {
        self.0.query_selector(selector).unwrap()
    }

    fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.find(selector)?.get_attribute(name)
    }

    fn marked(&self, mark: &str) -> Option<String> {
        self.attribute(&format!("[data-board=main] [data-marks~={mark}]"), "data-square")
    }

    async fn click(&self, selector: &str) {
        self.find(selector).expect(selector).unchecked_into::<HtmlElement>().click();
        flush().await;
    }

    async fn close(mut self) {
        self.1.take().unwrap()();
        flush().await;
        self.0.remove();
    }
}

#[wasm_bindgen_test]
async fn trying_a_coin_moves_the_pointer_and_leaves_the_sum() {
    let app = Mounted::at("#/play/flipper?board=0200000000000000&key=42&help=show").await;
    assert_eq!(["key", "flip", "pointed"].map(|mark| app.marked(mark).unwrap()), ["42", "44", "6"]);
    app.click("[data-square='1']").await;
    assert_eq!(["chosen", "flip", "pointed"].map(|mark| app.marked(mark).unwrap()), ["1", "44", "7"]);
    assert_eq!(app.attribute("[data-readout=value]", "data-number").unwrap(), "6");
    assert_eq!(app.attribute("[data-square='1']", "aria-label").unwrap(), "Square 1, heads, chosen, colours: blue");
    app.close().await;
}

#[wasm_bindgen_test]
async fn what_the_guesser_may_not_know_is_absent() {
    let app = Mounted::at("#/play/guesser?board=0200000000000000&help=none").await;
    assert!(app.find("[data-readout], [data-marks~=key], [data-marks~=pointed], .pointer-mark").is_none());
    app.click(".actions .primary").await;
    assert_eq!(app.marked("key").unwrap(), "6");
    assert!(app.find("[data-outcome]").is_none());
    app.close().await;
}

#[wasm_bindgen_test]
async fn one_mask_is_held_at_a_time() {
    let app = Mounted::at("#/explore?board=0000").await;
    app.click("[data-mask='1']").await;
    app.click("[data-mask='8']").await;
    assert_eq!(app.attribute("[data-mask='1']", "aria-pressed").unwrap(), "false");
    assert_eq!(app.marked("masked").unwrap(), "8");
    app.click("[data-mask='8']").await;
    assert_eq!(app.marked("masked"), None);
    app.close().await;
}

#[wasm_bindgen_test]
async fn readouts_are_codes_and_marks_are_squares() {
    let app = Mounted::at("#/explore?board=8000000000000001&key=42&basis=spectrum").await;
    assert_eq!(app.attribute("[data-readout=value]", "data-number").unwrap(), "36");
    assert_eq!(["pointed", "flip"].map(|mark| app.marked(mark).unwrap()), ["0", "21"]);
    app.close().await;
}
