use yew::prelude::*;

use super::super::plan::minutes;
use crate::components::Fold;
use crate::hooks::use_text;
use crate::model::basics::named::Labelled;
use crate::model::links::slides::SlideNumber;
use crate::model::teach::plan::SlideNote;

#[derive(PartialEq, Properties)]
pub struct NotesProps {
    pub number: SlideNumber,
}

/// The class can see these too, so whatever gives the answer away is folded.
#[component]
pub fn Notes(&NotesProps { number }: &NotesProps) -> Html {
    let text = use_text();
    let note = |note| text.of(number.slide().note(note));
    html! {
        <section class="slide-panel" aria-label={text.get("teach-notes")}>
            <p class="soft"><strong>{text.of(minutes(number.minutes()))}</strong><br />{note(SlideNote::Do)}</p>
            <h2 class="slide-question">{note(SlideNote::Ask)}</h2>
            for folded in [SlideNote::Answer, SlideNote::Confusion] {
                <Fold label={text.of(folded.label())}><p>{note(folded)}</p></Fold>
            }
        </section>
    }
}
