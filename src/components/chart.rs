//! A plain line chart. Its page must give the same figures as text.

use yew::prelude::*;

use crate::hooks::use_text;
use crate::model::view::plot::{Plot, PlotPoint};

const WIDTH: f64 = 360.0;
const MARGIN: f64 = 9.0;
const LETTER_WIDTH: f64 = 7.0;
const LINE_HEIGHT: f64 = 16.0;
/// Each trace has a dash of its own, as well as a colour.
const PENS: [&str; 3] = ["solid", "dashed", "dotted"];

/// The part of the picture within the axes.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    height: f64,
}

impl Area {
    fn x(self, across: f64) -> String {
        (self.left + across * (WIDTH - MARGIN - self.left)).round().to_string()
    }

    fn y(self, up: f64) -> String {
        (MARGIN + (1.0 - up) * self.height).round().to_string()
    }

    fn points(self, points: &[PlotPoint]) -> String {
        points.iter().map(|&(across, up)| [self.x(across), ",".into(), self.y(up), " ".into()].concat()).collect()
    }
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub plot: Plot,
}

#[component]
pub fn Chart(ChartProps { plot }: &ChartProps) -> Html {
    let text = use_text();
    let levels: Vec<(f64, String)> = plot.levels.iter().map(|tick| (tick.at, text.of(&tick.label).plain())).collect();
    let longest = levels.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
    let area = Area { left: MARGIN + LETTER_WIDTH * longest as f64, height: WIDTH * plot.shape };
    let height = area.height + 2.0 * MARGIN + if plot.columns.is_empty() { 0.0 } else { LINE_HEIGHT };
    html! {
        <figure class="chart">
            <svg viewBox={format!("0 0 {WIDTH} {height}")} aria-hidden="true" translate="no">
                for (at, label) in levels {
                    <g>
                        <polyline class="gridline" points={area.points(&[(0.0, at), (1.0, at)])} />
                        <text x={area.x(0.0)} y={area.y(at)} dx="-5" dy="4" text-anchor="end">{label}</text>
                    </g>
                }
                for tick in &plot.columns {
                    <g>
                        <polyline class="gridline" points={area.points(&[(tick.at, 0.0), (tick.at, 1.0)])} />
                        <text x={area.x(tick.at)} y={area.y(0.0)} dy="16"
                            text-anchor={if tick.at > 0.85 { "end" } else { "middle" }}>
                            {text.of(&tick.label).plain()}
                        </text>
                    </g>
                }
                for tick in &plot.benchmarks {
                    <g>
                        <polyline class="benchmark" points={area.points(&[(0.0, tick.at), (1.0, tick.at)])} />
                        <text x={area.x(0.0)} y={area.y(tick.at)} dx="4" dy="-4">{text.of(&tick.label).plain()}</text>
                    </g>
                }
                for (trace, pen) in plot.traces.iter().zip(PENS) {
                    <g class={pen}>
                        <polygon points={area.points(&trace.band)} />
                        <polyline points={area.points(&trace.points)} />
                        if trace.has_dots {
                            for &(across, up) in &trace.points {
                                <circle cx={area.x(across)} cy={area.y(up)} r="3" />
                            }
                        }
                    </g>
                }
            </svg>
            <figcaption class="caption">
                <p>{text.of(&plot.caption)}</p>
                for (trace, pen) in plot.traces.iter().zip(PENS) {
                    if let Some(name) = &trace.name {
                        <span class={classes!("legend", pen)}>{text.of(name)}</span>
                    }
                }
            </figcaption>
        </figure>
    }
}
