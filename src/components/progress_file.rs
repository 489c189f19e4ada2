//! Export, import and reset. The three buttons stay put, and whatever follows from them comes into view below.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Alert, Button, Kind, Status};
use crate::browser::files;
use crate::hooks::{use_focused, use_progress, use_text};
use crate::model::message::{Message, messages};
use crate::model::progress::{Progress, format};

messages! {
    enum Said {
        Imported = "progress-imported",
        ImportedUnsaved = "progress-imported-unsaved",
        Cleared = "progress-cleared",
        ClearedUnsaved = "progress-cleared-unsaved",
        Cancelled = "progress-cancelled",
        Unread = "progress-unread",
    }
}

/// What waits to be confirmed.
#[derive(Clone, PartialEq)]
enum Request {
    Import(Progress),
    Reset,
}

#[derive(Clone, Default, PartialEq)]
struct Exchange {
    request: Option<Request>,
    reply: Option<Result<Message, Message>>,
}

impl Exchange {
    fn asking(request: Request) -> Self {
        Self { request: Some(request), reply: None }
    }

    fn done(said: Said) -> Self {
        Self { request: None, reply: Some(Ok(said.into())) }
    }

    fn failed(cause: impl Into<Message>) -> Self {
        Self { request: None, reply: Some(Err(cause.into())) }
    }

    fn after_reading(file: Option<String>) -> Self {
        match file.as_deref().map(format::read) {
            Some(Ok(progress)) => Self::asking(Request::Import(progress)),
            Some(Err(cause)) => Self::failed(cause),
            None => Self::failed(Said::Unread),
        }
    }
}

#[component]
pub fn ProgressFile() -> Html {
    let (text, saved) = (use_text(), use_progress());
    // Counted, so that the same reply twice is shown twice.
    let state = use_state(|| (0_u32, Exchange::default()));
    let (count, exchange) = (*state).clone();
    let show = Callback::from(move |exchange| state.set((count + 1, exchange)));
    let below = use_focused((count > 0).then_some(count));

    let download = |name: &'static str, media_type: &'static str, content: String| {
        let request = exchange.request.clone();
        show.reform(move |()| Exchange {
            request: request.clone(),
            reply: Some(Ok(files::save(name, media_type, &content).into())),
        })
    };
    let export =
        download("impossible-chessboard-progress.json", "application/json", format::write(&saved.progress));
    let on_read = show.reform(Exchange::after_reading);
    let pick = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::read(&file, format::MAX_BYTES, on_read.clone());
        }
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    let confirm = |request: Request| {
        let saved = saved.clone();
        show.reform(move |()| match &request {
            Request::Import(progress) if saved.replace(progress.clone()) => Exchange::done(Said::Imported),
            Request::Import(_) => Exchange::failed(Said::ImportedUnsaved),
            Request::Reset if saved.reset() => Exchange::done(Said::Cleared),
            Request::Reset => Exchange::failed(Said::ClearedUnsaved),
        })
    };
    html! {
        <section class="stack progress-file">
            <h2>{text.get("progress-heading")}</h2>
            <p class="soft">{text.get("progress-where")}</p>
            <div class="row">
                <Button on_press={&export}>{text.get("progress-export")}</Button>
                <label class="button plain">
                    {text.get("progress-import")}
                    <input class="spoken" type="file" accept=".json,application/json" onchange={pick} />
                </label>
                <Button on_press={show.reform(|()| Exchange::asking(Request::Reset))}>{text.get("progress-reset")}</Button>
                if !saved.kept_aside.is_empty() {
                    <Button on_press={download("impossible-chessboard-kept.txt", "text/plain", saved.kept_aside.join("\n"))}>
                        {text.get("progress-download-kept")}
                    </Button>
                }
            </div>
            <div ref={below} class="stack" tabindex="-1">
                if let Some(request) = &exchange.request {
                    <div class="card">
                        <p>{match request {
                            Request::Import(_) => text.get("progress-ask-import"),
                            Request::Reset if saved.kept_aside.is_empty() => text.get("progress-ask-reset"),
                            Request::Reset => text.get("progress-ask-reset-kept"),
                        }}</p>
                        <div class="row">
                            <Button kind={Kind::Primary} on_press={export}>{text.get("progress-export-first")}</Button>
                            <Button on_press={confirm(request.clone())}>{match request {
                                Request::Import(_) => text.get("progress-replace"),
                                Request::Reset => text.get("progress-clear"),
                            }}</Button>
                            <Button on_press={show.reform(|()| Exchange::done(Said::Cancelled))}>{text.get("progress-cancel")}</Button>
                        </div>
                    </div>
                }
                <Status>
                    if let Some(Ok(said)) = &exchange.reply {
                        <p>{text.of(said)}</p>
                    }
                </Status>
                if let Some(Err(cause)) = &exchange.reply {
                    <Alert>{text.of(cause)}</Alert>
                }
            </div>
        </section>
    }
}
