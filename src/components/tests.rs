//! Components mounted alone in a real browser, with only the language round them.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::html::ChildrenProps;
use yew::prelude::*;
use yew::scheduler::flush;

use super::{AnswerField, BoardView, Button, Fold, Segments, WorkingView};
use crate::core::{Basis, Bit, Code, Size, Square};
use crate::model::links::role::Help;
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::layers::{Edges, Layers, Overlay};
use crate::model::view::working::{Column, Content, Edit, Entry, Row, RowName, WorkingTable};
use crate::text::Locale;

wasm_bindgen_test_configure!(run_in_browser);

#[component]
fn InEnglish(props: &ChildrenProps) -> Html {
    html! {
        <ContextProvider<Locale>
            context={Locale::built_in(Default::default())}>{props.children.clone()}</ContextProvider<Locale>>
    }
}

struct Mounted(Element);

impl Mounted {
    async fn of(children: Html) -> Self {
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        yew::Renderer::<InEnglish>::with_root_and_props(root.clone(), ChildrenProps { children }).render();
        flush().await;
        Self(root)
    }

    fn find(&self, selector: &str) -> Option<Element> {
        self.0.query_selector(selector).unwrap()
    }

    fn attribute(&self, selector: &str, name: &str) -> String {
        self.find(selector).expect(selector).get_attribute(name).expect(name)
    }

    async fn click(&self, selector: &str) {
        self.find(selector).expect(selector).unchecked_into::<HtmlElement>().click();
        flush().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// A callback, and all that it has been called with.
fn recorder<T: 'static>() -> (Callback<T>, Rc<RefCell<Vec<T>>>) {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let noted = heard.clone();
    (Callback::from(move |value| noted.borrow_mut().push(value)), heard)
}

#[wasm_bindgen_test]
async fn the_board_draws_its_layers_and_reports_a_press() {
    let (on_press, pressed) = recorder();
    let masks = vec![Overlay::mask(Basis::quadrant(Size::FOUR).masks(), Bit::new(0))];
    let (key, pointer) = (Some(Square::new(9)), Some(Square::new(6)));
    let layers = Layers { key, pointer, masks, edges: Edges::Binary, ..Layers::new("0040".parse().unwrap()) };
    let board = Mounted::of(html! { <BoardView {layers} {on_press} /> }).await;
    assert_eq!(board.attribute("[data-face=heads]", "data-marks"), "key masked");
    assert_eq!(board.attribute("[data-square='9']", "aria-label"), "Square 9, heads, key, under the mask");
    let place =
        |mark| board.find(mark).unwrap().closest(".marks").unwrap().unwrap().get_attribute("transform").unwrap();
    assert_eq!([".key-mark", ".pointer-mark"].map(place), ["translate(150 250)", "translate(250 150)"]);
    board.click("[data-square='14']").await;
    assert_eq!(*pressed.borrow(), [Square::new(14)]);
}

#[wasm_bindgen_test]
async fn the_working_has_a_readout_only_for_a_known_total_and_reports_masks_and_entries() {
    let ((on_highlight, looked), (on_edit, edits)) = (recorder(), recorder());
    let (size, bit) = (Size::FOUR, Bit::new(2));
    let rows = vec![
        Row::bits(RowName::Value, size, Code::new(13)),
        Row::bits(RowName::Flip, size, Code::new(5)).map(|_, _| Content::Entry(Entry::Bit, None)),
    ];
    let shown = WorkingTable { size, masks: Some(Highlight::default().mask_row(Basis::quadrant(size).masks())), rows };
    let working = Mounted::of(html! { <WorkingView working={shown} {on_highlight} {on_edit} /> }).await;
    assert_eq!(working.attribute("[data-readout=value]", "data-number"), "13");
    assert_eq!(working.find("[data-readout=value]").unwrap().text_content().unwrap(), "Value 1 1 0 1 13");
    assert!(working.find("[data-readout=flip]").is_none());
    working.click("[data-mask='4']").await;
    working.click("[aria-label='Flip, bit 4: empty']").await;
    assert_eq!(*looked.borrow(), [HighlightAction::Hold(bit)]);
    assert_eq!(*edits.borrow(), [Edit { row: RowName::Flip, column: Column::Bit(bit), value: Some(1) }]);
}

#[wasm_bindgen_test]
async fn a_disabled_button_can_have_the_focus_but_does_nothing() {
    for (disabled, presses) in [(false, 1), (true, 0)] {
        let (on_press, pressed) = recorder();
        let button = Mounted::of(html! { <Button {disabled} {on_press}>{"Go"}</Button> }).await;
        button.click("button:enabled").await;
        assert_eq!(pressed.borrow().len(), presses);
    }
}

#[wasm_bindgen_test]
async fn segments_press_the_chosen_option_and_report_another() {
    let (on_choose, chosen) = recorder();
    let options: &[Help] = &[Help::Show, Help::Guide, Help::None];
    let segments =
        Mounted::of(html! { <Segments<Help> name="Help" {options} chosen={Help::Guide} {on_choose} /> }).await;
    assert_eq!(segments.find("[aria-pressed=true]").unwrap().text_content().unwrap(), "Guide me");
    segments.click("button:last-child").await;
    assert_eq!(*chosen.borrow(), [Help::None]);
}

#[wasm_bindgen_test]
async fn an_answer_field_hands_over_what_was_typed() {
    let (on_answer, answers) = recorder();
    let field = Mounted::of(html! { <AnswerField {on_answer} /> }).await;
    field.find("input").unwrap().unchecked_into::<HtmlInputElement>().set_value(" 37");
    field.click("button").await;
    assert_eq!(*answers.borrow(), [" 37"]);
}

#[wasm_bindgen_test]
async fn a_fold_holds_its_content_back_until_it_is_opened() {
    let fold = Mounted::of(html! { <Fold label="More"><p>{"Inside"}</p></Fold> }).await;
    assert!(fold.find("p").is_none());
    fold.click("[aria-expanded=false]").await;
    assert!(fold.find("[aria-expanded=true] + * > p").is_some());
}
