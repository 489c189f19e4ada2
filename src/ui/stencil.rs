//! Parts with many small elements, or that change on every flip. The browser parses their markup in one
//! go, and values are then written straight into it, at a fraction of the cost of Yew's comparison.

use std::any::Any;
use std::cell::RefCell;

use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Node};
use yew::Html;

pub trait Stencil: Clone + PartialEq + 'static {
    /// All that the markup depends on.
    type Shape: PartialEq;
    /// Selects the elements that [`fill`](Self::fill) writes to.
    const SLOTS: &str;

    fn shape(&self) -> Self::Shape;
    /// One element. It is parsed as HTML, so it never holds what a visitor typed.
    fn markup(shape: Self::Shape) -> String;
    /// `slots` are the outer element, then those of `SLOTS` in order. `before` is what they show now.
    fn fill(&self, before: Option<&Self>, slots: &mut [Slot]);
}

/// A place on the page that holds a stencil, and keeps its elements while its shape stays the same.
#[derive(Default)]
pub struct Spot(RefCell<Filled>);

#[derive(Default)]
struct Filled {
    stencil: Option<Box<dyn Any>>,
    slots: Vec<Slot>,
}

impl Spot {
    /// Returns whether the page is now up to date. New elements still need placing, with [`Self::html`].
    pub fn fill<S: Stencil>(&self, stencil: S) -> bool {
        let filled = &mut *self.0.borrow_mut();
        let before = filled.stencil.as_ref().and_then(|before| before.downcast_ref::<S>());
        let before = before.filter(|before| before.shape() == stencil.shape());
        let is_kept = before.is_some();
        if !is_kept {
            filled.slots = parse(&S::markup(stencil.shape()), S::SLOTS);
        }
        if before != Some(&stencil) {
            stencil.fill(before, &mut filled.slots);
            filled.stencil = Some(Box::new(stencil));
        }
        is_kept
    }

    pub fn html(&self) -> Html {
        self.0
            .borrow()
            .slots
            .first()
            .map_or_else(Html::default, |outer| Html::VRef(outer.element.clone().into()))
    }
}

fn parse(markup: &str, selector: &str) -> Vec<Slot> {
    let holder = document().create_element("div").unwrap_throw();
    holder.set_inner_html(markup);
    let outer = holder.first_element_child().unwrap_throw();
    let found = outer.query_selector_all(selector).unwrap_throw();
    let inner = (0..).map_while(|index| found.item(index)).map(JsCast::unchecked_into);
    [outer]
        .into_iter()
        .chain(inner)
        .map(|element| Slot { element, text: None, written: Vec::new() })
        .collect()
}

/// An element of a stencil. Writing what it already has leaves it untouched.
pub struct Slot {
    element: Element,
    text: Option<Node>,
    written: Vec<(&'static str, Option<String>)>,
}

impl Slot {
    pub fn attribute(&mut self, name: &'static str, value: Option<&str>) {
        if self.changes(name, value) {
            match value {
                Some(value) => self.element.set_attribute(name, value),
                None => self.element.remove_attribute(name),
            }
            .expect("a stencil names a valid attribute");
        }
    }

    pub fn text(&mut self, text: &str) {
        if self.changes("#text", Some(text)) {
            // Page translation takes text nodes out, and puts its own in their place.
            if let Some(node) = self.text.as_ref().filter(|node| node.is_connected()) {
                node.set_node_value(Some(text));
            } else {
                self.element.set_text_content(Some(text));
                self.text = self.element.first_child();
            }
        }
    }

    pub fn markup(&mut self, markup: &str) {
        if self.changes("#markup", Some(markup)) {
            self.element.set_inner_html(markup);
        }
    }

    fn changes(&mut self, name: &'static str, value: Option<&str>) -> bool {
        match self.written.iter_mut().find(|written| written.0 == name) {
            Some((_, old)) if old.as_deref() == value => return false,
            Some((_, old)) => *old = value.map(str::to_owned),
            None if value.is_none() => return false,
            None => self.written.push((name, value.map(str::to_owned))),
        }
        true
    }
}

/// Text made safe to stand between tags.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    /// A tag, and the text inside it.
    #[derive(Clone, PartialEq)]
    struct Tagged(&'static str, &'static str);

    impl Stencil for Tagged {
        type Shape = &'static str;
        const SLOTS: &str = "*";

        fn shape(&self) -> Self::Shape {
            self.0
        }

        fn markup(tag: Self::Shape) -> String {
            format!("<p><{tag}></{tag}></p>")
        }

        fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
            slots[0].attribute("title", Some(self.1).filter(|text| !text.is_empty()));
            slots[1].markup(&escaped(self.1));
        }
    }

    #[wasm_bindgen_test]
    fn elements_last_as_long_as_the_shape() {
        let spot = Spot::default();
        for (stencil, is_kept, shown) in [
            (Tagged("b", "1"), false, r#"<p title="1"><b>1</b></p>"#),
            (Tagged("b", ""), true, "<p><b></b></p>"),
            (Tagged("b", "1"), true, r#"<p title="1"><b>1</b></p>"#),
            (Tagged("i", "1"), false, r#"<p title="1"><i>1</i></p>"#),
        ] {
            assert_eq!(spot.fill(stencil), is_kept);
            assert_eq!(spot.0.borrow().slots[0].element.outer_html(), shown);
        }
    }

    #[wasm_bindgen_test]
    fn escaped_text_stays_text() {
        let spot = Spot::default();
        spot.fill(Tagged("b", "<i>&lt;"));
        assert_eq!(spot.0.borrow().slots[1].element.text_content().unwrap(), "<i>&lt;");
    }
}
