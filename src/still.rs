//! The pages that are read before the app arrives, or without it, drawn by the app's own components.

use std::error::Error;
use std::rc::Rc;

use yew::prelude::*;

use crate::components::Header;
use crate::hooks::{LanguageSwitch, Navigation};
use crate::model::basics::language::Language;
use crate::model::links::address::Address;
use crate::model::links::route::Route;
use crate::pages::article::ArticlePage;
use crate::pages::play::StillWelcome;
use crate::text::Locale;

/// What `#app` holds at `#/how`, or else at the address with no fragment. `words` is all the language's Fluent.
pub fn render(fragment: &str, language: &str, words: String) -> Result<String, Box<dyn Error>> {
    let language = Language::from_tag(language).map_err(|_| format!("{language} is not in LANGUAGES"))?;
    let address = Address::parse(fragment);
    let props = StillSiteProps { address, text: Locale::new(language, words) };
    let page = yew::LocalServerRenderer::<StillSite>::with_props(props).hydratable(false);
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    Ok(tokio::task::LocalSet::new().block_on(&runtime, page.render()))
}

#[derive(PartialEq, Properties)]
struct StillSiteProps {
    address: Address,
    text: Locale,
}

#[component]
fn StillSite(StillSiteProps { address, text }: &StillSiteProps) -> Html {
    let navigation = Rc::new(Navigation {
        address: address.clone(),
        visit: 0,
        is_return: false,
        scrolled: None,
        way_back: None,
        on_language_chosen: Callback::noop(),
        dismiss_problems: Callback::noop(),
    });
    html! {
        <ContextProvider<Rc<Navigation>> context={navigation}>
            <ContextProvider<Locale> context={text.clone()}>
                <ContextProvider<LanguageSwitch> context={LanguageSwitch::default()}>
                    <Header current={address.route.section()} />
                    <main>
                        if matches!(address.route, Route::Document(_)) {
                            <ArticlePage />
                        } else {
                            <StillWelcome />
                        }
                    </main>
                </ContextProvider<LanguageSwitch>>
            </ContextProvider<Locale>>
        </ContextProvider<Rc<Navigation>>>
    }
}
