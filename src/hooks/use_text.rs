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
#[derive(Clone, PartialEq)]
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

/// Speaks the language that was last asked for, by a link or by the switch, once its words have come.
#[component]
pub fn LanguageProvider(props: &LanguageProviderProps) -> Html {
    let navigation = use_route();
    let locale = use_state(|| props.first.clone());
    let has_failed = use_state_eq(|| false);
    let wanted = use_memo((), |()| Cell::new(props.first.language()));
    // `then` is called once the words have come.
    let speak = use_callback((locale.setter(), has_failed.setter()), move |request, setters| {
        let (language, then): (Language, Callback<Language>) = request;
        let ((locale, has_failed), wanted) = (setters.clone(), Rc::clone(&wanted));
        wanted.set(language);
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
    let spoken = locale.language();
    use_effect_with(spoken, |&language| words::declare(language));
    use_effect_with((navigation.address.options.language, speak.clone()), move |(asked, speak)| {
        if let Some(asked) = asked.filter(|&asked| asked != spoken) {
            speak.emit((asked, Callback::noop()));
        }
    });
    let choose = use_callback((speak, navigation.on_language_chosen.clone()), |language, (speak, on_chosen)| {
        speak.emit((language, on_chosen.reform(words::remember)));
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
