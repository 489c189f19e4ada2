use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_route;
use crate::browser::words;
use crate::model::basics::language::Language;
use crate::model::basics::message::{Message, messages};
use crate::text::Locale;

/// The words of the language in use.
#[hook]
pub fn use_text() -> Locale {
    use_context().expect("the app provides a locale")
}

/// The way to another language.
#[derive(Clone, Default, PartialEq)]
pub struct LanguageSwitch {
    pub choose: Callback<Language>,
    /// Whether the words of the language last asked for could not be fetched.
    pub has_failed: bool,
}

#[hook]
pub fn use_language_switch() -> LanguageSwitch {
    use_context().expect("the app provides a switch")
}

#[derive(PartialEq, Properties)]
pub struct LanguageProviderProps {
    pub first: Locale,
    pub children: Html,
}

/// Provides the language that was last asked for, by a link or by the switch, once its words have come.
#[component]
pub fn LanguageProvider(props: &LanguageProviderProps) -> Html {
    let navigation = use_route();
    let locale = use_state(|| props.first.clone());
    let has_failed = use_state_eq(|| false);
    let wanted = use_memo((), |()| Cell::new(props.first.language()));
    // `then` is called once the words have come.
    let switch_to = use_callback((locale.setter(), has_failed.setter()), move |request, setters| {
        let (language, then): (Language, Callback<Language>) = request;
        let ((locale, has_failed), wanted) = (setters.clone(), Rc::clone(&wanted));
        wanted.set(language);
        // So that a second failure is shown too.
        has_failed.set(false);
        spawn_local(async move {
            let loaded = words::load(language).await;
            if wanted.get() == language {
                has_failed.set(loaded.is_none());
                if let Some(loaded) = loaded {
                    then.emit(language);
                    locale.set(loaded);
                }
            }
        });
    });
    let in_use = locale.language();
    use_effect_with(in_use, |&language| words::declare(language));
    use_effect_with((navigation.address.options.language, switch_to.clone()), move |(asked, switch_to)| {
        if let Some(asked) = asked.filter(|&asked| asked != in_use) {
            switch_to.emit((asked, Callback::noop()));
        }
    });
    let choose =
        use_callback((switch_to, navigation.on_language_chosen.clone()), |language, (switch_to, on_chosen)| {
            switch_to.emit((language, on_chosen.reform(words::remember)));
        });
    html! {
        <ContextProvider<Locale> context={(*locale).clone()}>
            <ContextProvider<LanguageSwitch> context={LanguageSwitch { choose, has_failed: *has_failed }}>
                {props.children.clone()}
            </ContextProvider<LanguageSwitch>>
        </ContextProvider<Locale>>
    }
}

messages! {
    enum TabTitle {
        Page { page: Message } = "page-title",
    }
}

/// Names the page in its tab, and in the history.
pub fn show_title(text: &Locale, page: &Message) {
    document().set_title(&text.of(TabTitle::Page { page: page.clone() }).plain());
}
