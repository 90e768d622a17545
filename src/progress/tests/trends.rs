use crate::progress::trend::{Trend, Way};

fn way(values: &[f64]) -> Way {
    Trend::of(values).unwrap().way
}

#[test]
fn a_change_counts_only_if_it_stands_out_from_the_scatter() {
    assert_eq!(way(&[80.0, 82.0, 81.0, 90.0, 91.0, 89.0]), Way::Rising);
    assert_eq!(way(&[90.0, 91.0, 89.0, 80.0, 82.0, 81.0]), Way::Falling);
    assert_eq!(way(&[60.0, 100.0, 83.0, 70.0, 100.0, 100.0]), Way::Steady);
    assert_eq!(way(&[5.0; 8]), Way::Steady);
}

#[test]
fn a_few_games_show_no_change_and_one_shows_nothing() {
    let trend = Trend::of(&[1.0, 1.0, 9.0, 9.0]).unwrap();
    assert_eq!((trend.way, trend.before, trend.lately), (Way::Unknown, 1.0, 9.0));
    assert!(Trend::of(&[1.0]).is_none() && Trend::of(&[]).is_none());
}
