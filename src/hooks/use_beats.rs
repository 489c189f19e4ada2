use yew::prelude::*;

use super::{use_any_press, use_timeout};
use crate::browser::prefers_reduced_motion;
use crate::model::view::reveal::{Reveal, RevealAction};

/// Plays a reveal beat by beat. Any press finishes it, and so does a wish for less motion.
#[hook]
pub fn use_beats(reveal: Option<Reveal>, on_action: Callback<RevealAction>) {
    let delay = reveal.as_ref().and_then(Reveal::delay);
    let finish = delay.map(|_| on_action.reform(|()| RevealAction::Finish));
    use_timeout(reveal, delay, on_action.reform(|()| RevealAction::Advance));
    use_any_press(finish.clone());
    use_effect_with(finish.is_some(), move |_| {
        if let Some(finish) = finish
            && prefers_reduced_motion()
        {
            finish.emit(());
        }
    });
}
