//! The pages that are read before the app arrives, or without it, drawn by the app's own components.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use crate::components::{Header, PrerenderedWelcome};
use crate::hooks::{LanguageSwitch, Navigation};
use crate::model::basics::language::{LANGUAGES, Language};
use crate::model::basics::message::Message;
use crate::model::links::address::Address;
use crate::model::links::document::Document;
use crate::model::links::route::Route;
use crate::pages::documents::DocumentPage as DocumentView;
use crate::text::Locale;

/// Draws pages, and says messages, in one language.
pub struct Prerenderer(Locale);

/// A page that is also written as a file of its own.
pub struct DocumentPage {
    pub file: String,
    /// The route that it stands for.
    pub fragment: String,
    pub title: String,
    pub description: String,
}

/// English comes first.
pub fn language_codes() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|language| language.code)
}

impl Prerenderer {
    /// `words` is all the language's Fluent.
    pub fn new(code: &str, words: String) -> Option<Self> {
        Some(Self(Locale::new(Language::from_tag(code).ok()?, words)))
    }

    pub fn language_name(&self) -> &'static str {
        self.0.language().own_name
    }

    pub fn say(&self, id: &str) -> String {
        self.0.of(Message::new(id.to_owned())).plain()
    }

    pub fn documents(&self) -> Vec<DocumentPage> {
        let page = |&document: &Document| DocumentPage {
            file: document.file(self.0.language()),
            fragment: Route::from(document).to_string(),
            title: self.0.of(document.title()).plain(),
            description: self.0.of(document.description()).plain(),
        };
        Document::VARIANTS.iter().map(page).collect()
    }

    /// What `#app` holds at a document's route, or else on a first visit to the home page.
    pub async fn render(&self, fragment: &str) -> String {
        let props = SiteProps { address: Address::parse(fragment), text: self.0.clone() };
        yew::LocalServerRenderer::<Site>::with_props(props).hydratable(false).render().await
    }
}

#[derive(PartialEq, Properties)]
struct SiteProps {
    address: Address,
    text: Locale,
}

#[component]
fn Site(SiteProps { address, text }: &SiteProps) -> Html {
    let is_document = matches!(address.route, Route::Document(_));
    let navigation = Rc::new(Navigation {
        address: address.clone(),
        visit: 0,
        is_back_or_reload: false,
        scrolled: None,
        way_back: None,
        file_language: is_document.then(|| text.language()),
        on_language_chosen: Callback::noop(),
        dismiss_problems: Callback::noop(),
    });
    html! {
        <ContextProvider<Rc<Navigation>> context={navigation}>
            <ContextProvider<Locale> context={text.clone()}>
                <ContextProvider<LanguageSwitch> context={LanguageSwitch::default()}>
                    <Header current={address.route.section()} />
                    <main>
                        if let Route::Document(link) = &address.route {
                            <DocumentView document={link.document} />
                        } else {
                            <PrerenderedWelcome />
                        }
                    </main>
                </ContextProvider<LanguageSwitch>>
            </ContextProvider<Locale>>
        </ContextProvider<Rc<Navigation>>>
    }
}
