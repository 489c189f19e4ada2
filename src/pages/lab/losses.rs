//! The lab's part that plays many games, and counts each rule's losses.

use strum::VariantArray;
use yew::prelude::*;

use crate::browser;
use crate::components::{Alert, BoardLayout, Button, ButtonKind, Chart, Fold, Select, TextField};
use crate::hooks::{use_text, use_timeout};
use crate::model::basics::message::BareValue;
use crate::model::basics::named::Labelled;
use crate::model::lab::Example;
use crate::model::lab::trial::{RuleStanding, Trial, TrialAction, TrialMessage, TrialStage};
use crate::model::links::lab::TrialLength;

#[derive(PartialEq, Properties)]
pub struct LossesPartProps {
    pub lead: Html,
    pub trial: Trial,
    pub on_action: Callback<TrialAction>,
    pub on_open: Callback<Example>,
}

#[component]
pub fn LossesPart(LossesPartProps { lead, trial, on_action, on_open }: &LossesPartProps) -> Html {
    let text = use_text();
    let standings = trial.standings();
    let speeds = standings.iter().filter_map(|standing| Some((standing.rule.label(), standing.speed?)));
    let advance = on_action.reform(|()| TrialAction::Advance(browser::now));
    use_timeout(trial.games(), (trial.stage == TrialStage::Running).then_some(0), advance);
    let actions = html! {
        <>
            <Button on_press={on_action.reform(|()| TrialAction::Reset)}>{text.get("lab-reset")}</Button>
            <Button kind={ButtonKind::Primary} on_press={on_action.reform(|()| TrialAction::StartOrPause)}>
                {text.of(trial.stage.command())}
            </Button>
        </>
    };
    html! {
        <BoardLayout class="lab lab-losses" lead={lead.clone()} title={text.get("lab-losses-title")} {actions}
            figure={html! { <div class="card"><Chart plot={trial.plot()} /></div> }}>
            <div class="row">
                <Select<TrialLength> name={text.get("lab-games")} options={TrialLength::VARIANTS} chosen={trial.length}
                    on_choose={on_action.reform(TrialAction::SetLength)} />
                <p>{text.of(trial.stage.label())}</p>
            </div>
            <div class="caption">
                <progress aria-label={text.get("lab-games")} max={trial.length.games().to_string()}
                    value={trial.games().to_string()} />
                {text.of(trial.played())}
            </div>
            <table class="lab-standings">
                <thead>
                    <tr>
                        <th scope="col">{text.get("lab-rule")}</th>
                        <th scope="col">{text.get("lab-lost-column")}</th>
                        <th scope="col">{text.get("lab-rate-column")}</th>
                    </tr>
                </thead>
                <tbody>
                    for standing in &standings {
                        <StandingRow standing={standing.clone()} {on_open} />
                    }
                </tbody>
            </table>
            <p class="caption">
                {if trial.is_exact() { text.get("lab-about-exact") } else { text.get("lab-about-random") }}
            </p>
            <Fold label={text.get("lab-details")}>
                if !trial.is_exact() {
                    <TextField label={text.get("lab-seed")} value={trial.typed_seed.clone()} numeric=true
                        invalid={trial.seed_problem().is_some()} on_input={on_action.reform(TrialAction::TypeSeed)} />
                }
                if let Some(problem) = trial.seed_problem() {
                    <Alert>{text.of(problem)}</Alert>
                }
                for (rule, speed) in speeds {
                    <p class="caption">
                        {text.of(TrialMessage::Speed { rule })}{" "}<b class="speed">{text.of(BareValue::of(speed))}</b>
                    </p>
                }
            </Fold>
        </BoardLayout>
    }
}

#[derive(PartialEq, Properties)]
struct StandingRowProps {
    standing: RuleStanding,
    on_open: Callback<Example>,
}

#[component]
fn StandingRow(StandingRowProps { standing, on_open }: &StandingRowProps) -> Html {
    let text = use_text();
    let rule = standing.rule.label();
    let open = standing.last_loss.map(|example| on_open.reform(move |()| example));
    html! {
        <tr>
            <th scope="row">
                {text.of(&rule)}
                <Button kind={ButtonKind::Quiet} name={text.of(TrialMessage::Open { rule })} disabled={open.is_none()}
                    on_press={open.unwrap_or_default()}>
                    {text.get("lab-open")}
                </Button>
            </th>
            <td class="losses">{text.of(BareValue::of(standing.losses))}</td>
            <td>
                if let Some(rate) = &standing.rate {
                    <b>{text.of(rate)}</b>
                }
                if let Some(interval) = &standing.interval {
                    <p class="caption">{text.of(interval)}</p>
                }
            </td>
        </tr>
    }
}
