use super::*;
use crate::competition::api::{MatchOutcome, NamedPlayer};
use crate::competition::{Rating, Seeker};
use crate::progress::ladder::rung;

fn seeker(id: &str, rating: f64, waited: Timestamp) -> Seeker {
    Seeker {
        player: NamedPlayer { id: id.into(), name: String::new() },
        rating: Rating { rating, deviation: 60.0, ..Rating::default() },
        avoided: Vec::new(),
        since: NOW - waited,
    }
}

fn chosen<'a>(own: &Seeker, waiting: &'a [Seeker]) -> Option<&'a str> {
    own.choose(waiting.iter(), NOW).map(|rival| &*rival.player.id)
}

#[test]
fn a_first_match_moves_two_newcomers_apart() {
    let after = |outcome| Rating::default().after_match(Rating::default(), outcome).shown();
    assert_eq!([MatchOutcome::Won, MatchOutcome::Drawn, MatchOutcome::Lost].map(after), [1662, 1500, 1338]);
}

#[test]
fn a_rating_becomes_sure_with_play_and_unsure_with_rest() {
    let sure = (0..10).fold(Rating::default(), |rating, _| rating.after_match(rating, MatchOutcome::Drawn));
    assert!(!sure.after_rest(7 * DAY).is_provisional());
    let rested = sure.after_rest(365 * DAY);
    assert!(rested.is_provisional() && rested.shown() == sure.shown());
}

#[test]
fn the_most_even_match_is_chosen_and_the_range_widens_with_waiting() {
    let own = seeker("own", 1500.0, 0);
    let waiting =
        [own.clone(), seeker("near", 1600.0, 0), seeker("nearest", 1460.0, 0), seeker("far", 2100.0, 0)];
    assert_eq!(chosen(&own, &waiting), Some("nearest"));
    assert_eq!(chosen(&own, &[seeker("late", 1500.0, 0), seeker("early", 1500.0, 900)]), Some("early"));
    assert_eq!(chosen(&own, &[own.clone(), seeker("far", 2100.0, 10_000)]), None);
    assert_eq!(chosen(&own, &[seeker("far", 3000.0, 20_000)]), Some("far"));
}

#[test]
fn either_players_wish_keeps_two_apart() {
    let (ann, bob) =
        (Seeker { avoided: vec!["bob".into()], ..seeker("ann", 1500.0, DAY) }, seeker("bob", 1500.0, DAY));
    assert_eq!(chosen(&ann, std::slice::from_ref(&bob)), None);
    assert_eq!(chosen(&bob, &[ann]), None);
}

#[test]
fn after_ten_seconds_a_bot_is_offered_that_rises_with_the_rating() {
    assert_eq!(seeker("", 1500.0, 9999).bot(NOW), None);
    let offered = |rating| seeker("", rating, 10_000).bot(NOW).and_then(rung).unwrap();
    assert_eq!([-50.0, 1338.0, 1500.0, 1900.0, 9000.0].map(offered), [0, 1, 2, 5, 10]);
}
