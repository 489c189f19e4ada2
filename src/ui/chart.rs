//! A plain line chart, on a canvas 400 wide.

use std::fmt::Write;

use yew::prelude::*;

use super::layout::{all, fresh};

#[derive(Default)]
pub struct Chart(Vec<Html>);

impl Chart {
    pub fn line(&mut self, class: &'static str, points: &[(i32, i32)]) {
        let mut path = String::new();
        for (index, (x, y)) in points.iter().enumerate() {
            let _ = write!(path, "{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        }
        self.0.push(html! { <path {class} d={path} /> });
    }

    pub fn label(&mut self, class: &'static str, (x, y): (i32, i32), text: &str) {
        self.0.push(fresh(text, html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> }));
    }

    pub fn show(self, height: i32, name: &'static str) -> Html {
        html! { <svg class="chart" viewBox={format!("0 0 400 {height}")} role="img" aria-label={name}>{all(self.0)}</svg> }
    }
}
