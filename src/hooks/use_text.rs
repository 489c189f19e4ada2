use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_route;
use crate::browser::words;
use crate::model::language::Language;
use crate::text::Locale;

/// The words of the language in use.
#[hook]
pub fn use_text() -> Locale {
    use_context().expect("the app provides a locale")
}

/// The way to another language.
#[derive(Clone, PartialEq)]
pub struct Switch {
    pub choose: Callback<Language>,
    /// Whether the words of the language last asked for could not be fetched.
    pub has_failed: bool,
}

#[hook]
pub fn use_switch() -> Switch {
    use_context().expect("the app provides a switch")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Locale,
    pub children: Html,
}

/// Speaks the language that was last asked for, by a link or by the switch, once its words have come.
#[component]
pub fn LanguageProvider(props: &Props) -> Html {
    let navigation = use_route();
    let (locale, has_failed) = (use_state(|| props.first.clone()), use_state_eq(|| false));
    let wanted = use_memo((), |()| Cell::new(props.first.language()));
    let speak = use_callback((locale.setter(), has_failed.setter()), move |language: Language, setters| {
        let ((locale, has_failed), wanted) = (setters.clone(), Rc::clone(&wanted));
        wanted.set(language);
        spawn_local(async move {
            let loaded = words::load(language).await;
            if wanted.get() == language {
                has_failed.set(loaded.is_none());
                loaded.into_iter().for_each(|loaded| locale.set(loaded));
            }
        });
    });
    let (spoken, on_link) = (locale.language(), speak.clone());
    use_effect_with(spoken, |&language| words::declare(language));
    use_effect_with(navigation.address.frame.language, move |asked| {
        asked.filter(|&asked| asked != spoken).into_iter().for_each(|asked| on_link.emit(asked));
    });
    let choose =
        use_callback((speak, navigation.forget_language.clone()), |language, (speak, forget_language)| {
            words::remember(language);
            forget_language.emit(());
            speak.emit(language);
        });
    html! {
        <ContextProvider<Locale> context={(*locale).clone()}>
            <ContextProvider<Switch> context={Switch { choose, has_failed: *has_failed }}>
                {props.children.clone()}
            </ContextProvider<Switch>>
        </ContextProvider<Locale>>
    }
}
