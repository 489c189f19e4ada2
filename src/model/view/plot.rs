//! What a line chart shows. Every position runs from 0 to 1, from the left and from the bottom.

use crate::model::basics::message::{BareValue, Message};

pub type PlotPoint = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// Stands under the chart.
    pub caption: Message,
    /// Height over width.
    pub shape: f64,
    pub levels: Vec<Tick>,
    pub columns: Vec<Tick>,
    /// Dashed levels to compare with.
    pub benchmarks: Vec<Tick>,
    pub traces: Vec<Trace>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    pub at: f64,
    pub label: Message,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// For the legend.
    pub name: Option<Message>,
    pub points: Vec<PlotPoint>,
    pub has_dots: bool,
    /// The outline of its uncertainty.
    pub band: Vec<PlotPoint>,
}

impl Plot {
    /// Whole numbers, evenly spaced, on a scale from 0 to the largest.
    pub fn of_figures(caption: impl Into<Message>, figures: &[u32]) -> Self {
        let top = figures.iter().copied().max().unwrap_or(0).max(1);
        let point =
            |(index, &figure)| ((index as f64 + 0.5) / figures.len() as f64, f64::from(figure) / f64::from(top));
        let points = figures.iter().enumerate().map(point).collect();
        Self {
            caption: caption.into(),
            shape: 0.2,
            levels: vec![Tick { at: 0.0, label: BareValue::of(0_u32) }, Tick { at: 1.0, label: BareValue::of(top) }],
            columns: Vec::new(),
            benchmarks: Vec::new(),
            traces: vec![Trace { points, has_dots: true, ..Trace::default() }],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Plot;
    use crate::model::basics::message::BareValue;

    #[test]
    fn figures_are_scaled_to_the_largest() {
        let points = |figures| Plot::of_figures(BareValue::of(0_u32), figures).traces.remove(0).points;
        assert_eq!(points(&[2, 8]), [(0.25, 0.25), (0.75, 1.0)]);
        assert_eq!(points(&[0]), [(0.5, 0.0)]);
    }
}
