//! Export, import and reset. The three buttons stay put, and whatever follows from them comes into view below.

use yew::prelude::*;

use crate::browser::files;
use crate::components::{Alert, Button, ButtonKind, FilePicker, Status};
use crate::hooks::{use_focused, use_model, use_stored, use_text};
use crate::model::store::progress::{MAX_FILE_BYTES, Progress, ProgressChange};
use crate::model::train::progress_file::{ProgressFile, ProgressFileAction};

#[component]
pub fn ProgressFileControls() -> Html {
    let text = use_text();
    let stored = use_stored::<Progress>();
    let file = use_model(|_| ProgressFile::default());
    let below = use_focused((file.actions > 0).then_some(file.actions));
    let (reply, kept_aside) = (file.reply(stored.is_saving()), stored.kept_aside());

    let download = |name: &'static str, media_type: &'static str, content: String| {
        file.on(move |()| ProgressFileAction::Downloaded(files::save(name, media_type, &content).into()))
    };
    let export = download("impossible-chessboard-progress.json", "application/json", stored.data.export());
    let question = file.request.as_ref().map(|request| match request {
        ProgressChange::Reset if kept_aside.is_empty() => (text.get("progress-ask-reset"), text.get("progress-clear")),
        ProgressChange::Reset => (text.get("progress-ask-reset-kept"), text.get("progress-clear")),
        _ => (text.get("progress-ask-import"), text.get("progress-replace")),
    });
    html! {
        <section class="stack progress-file">
            <h2>{text.get("progress-heading")}</h2>
            <p class="soft">{text.get("progress-where")}</p>
            <div class="row">
                <Button on_press={&export}>{text.get("progress-export")}</Button>
                <FilePicker limit={MAX_FILE_BYTES} on_read={file.on(ProgressFileAction::Import)}>
                    {text.get("progress-import")}
                </FilePicker>
                <Button on_press={file.on(|()| ProgressFileAction::Reset)}>{text.get("progress-reset")}</Button>
                if !kept_aside.is_empty() {
                    <Button on_press={download("impossible-chessboard-kept.txt", "text/plain", kept_aside.join("\n"))}>
                        {text.get("progress-download-kept")}
                    </Button>
                }
            </div>
            <div ref={below} class="stack" tabindex="-1">
                if let Some((question, confirmation)) = question {
                    <div class="card">
                        <p>{question}</p>
                        <div class="row">
                            <Button kind={ButtonKind::Primary} on_press={export}>
                                {text.get("progress-export-first")}
                            </Button>
                            <Button on_press={file.on(|()| ProgressFileAction::Confirm)}>{confirmation}</Button>
                            <Button on_press={file.on(|()| ProgressFileAction::Cancel)}>{text.get("cancel")}</Button>
                        </div>
                    </div>
                }
                <Status>
                    if let Some(Ok(news)) = &reply {
                        <p>{text.of(news)}</p>
                    }
                </Status>
                if let Some(Err(cause)) = &reply {
                    <Alert>{text.of(cause)}</Alert>
                }
            </div>
        </section>
    }
}
