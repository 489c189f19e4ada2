use strum::VariantArray;
use yew::prelude::*;

use crate::browser;
use crate::components::{Alert, Button, Chart, Fold, Kind, Select, Status, Table, TextField};
use crate::hooks::{use_text, use_timeout};
use crate::model::lab::Example;
use crate::model::lab::trial::{Figure, Length, Stage, Standing, Trial, TrialMove};
use crate::model::message::Bare;
use crate::model::named::Labelled;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lead: Html,
    pub trial: Trial,
    pub act: Callback<TrialMove>,
    pub on_open: Callback<Example>,
}

#[component]
pub fn LossesPart(Props { lead, trial, act, on_open }: &Props) -> Html {
    let (text, standings) = (use_text(), trial.standings());
    let advance = act.reform(|()| TrialMove::Advance(browser::now));
    use_timeout(trial.games(), (trial.stage == Stage::Running).then_some(0), advance);
    let actions = html! {
        <>
            <Button on_press={act.reform(|()| TrialMove::Reset)}>{text.get("lab-reset")}</Button>
            <Button kind={Kind::Primary} on_press={act.reform(|()| TrialMove::StartOrPause)}>{text.of(trial.stage.command())}</Button>
        </>
    };
    html! {
        <Table class="lab lab-losses" lead={lead.clone()} title={text.get("lab-losses-title")} {actions}
            felt={html! { <div class="card"><Chart plot={trial.plot()} /></div> }}>
            <div class="row">
                <Select<Length> name={text.get("lab-games")} options={Length::VARIANTS} chosen={trial.length}
                    on_choose={act.reform(TrialMove::SetLength)} />
                <Status>{text.of(trial.stage.label())}</Status>
            </div>
            <div class="caption">
                <progress aria-label={text.get("lab-games")} max={trial.length.games().to_string()} value={trial.games().to_string()} />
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
            <p class="caption">{if trial.is_exact() { text.get("lab-about-exact") } else { text.get("lab-about-random") }}</p>
            <Fold label={text.get("lab-details")}>
                if !trial.is_exact() {
                    <TextField label={text.get("lab-seed")} value={trial.typed_seed.clone()} numeric=true
                        invalid={trial.seed_problem().is_some()} on_input={act.reform(TrialMove::TypeSeed)} />
                }
                if let Some(problem) = trial.seed_problem() {
                    <Alert>{text.of(problem)}</Alert>
                }
                for (rule, speed) in standings.iter().filter_map(|standing| Some((standing.rule.label(), standing.speed?))) {
                    <p class="caption">{text.of(Figure::Speed { rule })}{" "}<b class="speed">{text.of(Bare::of(speed))}</b></p>
                }
            </Fold>
        </Table>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    standing: Standing,
    on_open: Callback<Example>,
}

#[component]
fn StandingRow(RowProps { standing, on_open }: &RowProps) -> Html {
    let (text, rule) = (use_text(), standing.rule.label());
    let open = standing.last_loss.map(|example| on_open.reform(move |()| example));
    html! {
        <tr>
            <th scope="row">
                {text.of(&rule)}
                <Button kind={Kind::Quiet} name={text.of(Figure::Open { rule })} disabled={open.is_none()} on_press={open.unwrap_or_default()}>
                    {text.get("lab-open")}
                </Button>
            </th>
            <td class="losses">{text.of(Bare::of(standing.losses))}</td>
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
