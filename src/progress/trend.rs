//! Whether a figure is getting better over some games.

use serde::Serialize;

use crate::engine::named;

/// With fewer games than this in each half, one good or bad game would look like a trend.
const FEWEST_IN_A_HALF: usize = 3;
/// The halves must differ by this many standard errors.
const SIGNIFICANT: f64 = 2.0;

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Way {
        Rising = "rising",
        Falling = "falling",
        Steady = "steady",
        /// There are too few games to tell.
        Unknown = "unknown",
    }
}

/// The means of the earlier half of some games, of the later half and of all.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Trend {
    pub(crate) way: Way,
    pub(crate) before: f64,
    pub(crate) lately: f64,
    mean: f64,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The square of the mean's standard error.
fn uncertainty(values: &[f64]) -> f64 {
    let (mean, count) = (mean(values), values.len() as f64);
    values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count
}

impl Trend {
    /// The values are oldest first. One game has no trend.
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let (earlier, later) = values.split_at(values.len() / 2);
        let (before, lately) = (mean(earlier), mean(later));
        let noise = SIGNIFICANT * (uncertainty(earlier) + uncertainty(later)).sqrt();
        let way = match lately - before {
            _ if earlier.len() < FEWEST_IN_A_HALF => Way::Unknown,
            change if change > noise => Way::Rising,
            change if change < -noise => Way::Falling,
            _ => Way::Steady,
        };
        (!earlier.is_empty()).then(|| Self { way, before, lately, mean: mean(values) })
    }
}
