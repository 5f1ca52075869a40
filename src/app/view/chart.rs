//! The numbers of a chart, and its labels.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Chart {
    /// The rating after each rated puzzle, with the first and the last date.
    Rating {
        points: Vec<u32>,
        dates: [String; 2],
    },
    Activity {
        /// How much was done on each day, from a Monday up to today.
        days: Vec<u32>,
        /// For each week, the name of the month that it begins.
        months: Vec<Option<String>>,
        weekdays: Vec<String>,
    },
    Bars(Vec<Bar>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bar {
    pub name: String,
    /// From 0 to 1.
    pub share: f64,
    pub figures: String,
}
