//! Saving all results as a file, loading one, and clearing a homework.

use yew::prelude::*;

use crate::browser::files;
use crate::components::{Button, FilePicker, Status};
use crate::hooks::{use_stored, use_text};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::results::Markbook;
use crate::model::teach::paste::MOST_FILE_BYTES;
use crate::model::teach::results::ResultsAction;

messages! {
    enum UndoMessage {
        Cleared { count: usize, homework: Message } = "teach-cleared",
        Removed { name: PupilName } = "teach-removed",
    }
}

#[derive(PartialEq, Properties)]
pub struct KeepingProps {
    pub on_action: Callback<ResultsAction>,
}

#[component]
pub fn Keeping(KeepingProps { on_action }: &KeepingProps) -> Html {
    let text = use_text();
    let stored = use_stored::<Markbook>();
    let saved = use_state(|| None);
    let (markbook, kept_aside) = (stored.data.clone(), stored.kept_aside());
    let is_empty = markbook.rows().is_empty();
    let save_all = {
        let (markbook, saved) = (markbook.clone(), saved.setter());
        move |()| {
            saved.set(Some(files::save("impossible-chessboard-results.json", "application/json", &markbook.export())))
        }
    };
    let save_kept = {
        let (kept, saved) = (kept_aside.join("\n"), saved.setter());
        move |()| saved.set(Some(files::save("results-kept.txt", "text/plain", &kept)))
    };
    let cleared = markbook
        .cleared()
        .first()
        .map(|row| UndoMessage::Cleared { count: markbook.cleared().len(), homework: row.hand_in.assignment.label() });
    let removed = markbook.removed().map(|row| UndoMessage::Removed { name: row.name.clone() });
    let undo = |news: Option<UndoMessage>, action: fn(()) -> ResultsAction| {
        html! {
            <Status>
                if let Some(news) = news {
                    <p class="row">
                        {text.of(news)}
                        <Button class="small" takes_focus=true on_press={on_action.reform(action)}>
                            {text.get("undo")}
                        </Button>
                    </p>
                }
            </Status>
        }
    };
    html! {
        <div class="stack only-on-screen">
            <div class="row">
                <Button disabled={is_empty} on_press={save_all}>{text.get("teach-save-all")}</Button>
                <FilePicker limit={MOST_FILE_BYTES} on_read={on_action.reform(ResultsAction::LoadFile)}>
                    {text.get("teach-load-file")}
                </FilePicker>
                <Button disabled={is_empty} on_press={on_action.reform(|()| ResultsAction::Clear)}>
                    {text.get("teach-clear")}
                </Button>
            </div>
            <Status>{saved.as_ref().map(|saved| Html::from(text.of(saved)))}</Status>
            {undo(removed, |()| ResultsAction::UndoRemove)}
            {undo(cleared, |()| ResultsAction::UndoClear)}
            if !kept_aside.is_empty() {
                <div class="row">
                    <Button on_press={save_kept}>{text.get("progress-download-kept")}</Button>
                    <Button on_press={on_action.reform(|()| ResultsAction::DiscardUnreadable)}>
                        {text.get("teach-discard-kept")}
                    </Button>
                </div>
            }
            <p class="caption">{text.get("teach-kept")}</p>
        </div>
    }
}
