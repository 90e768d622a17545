use crate::progress::habits::{ReviewCosts, costliest};
use crate::progress::sets::SetScore;

#[test]
fn a_set_is_taken_by_the_first_to_its_length_and_then_starts_again() {
    let set = |score: [u32; 3]| SetScore { first_to: 2, score: score.into() };
    let fresh = set([0, 0, 0]).after(&[]);
    assert!(fresh.is_open && !fresh.is_under_way && !fresh.is_won);
    let going = set([0, 0, 0]).after(&[0, 2]);
    assert!(going.is_under_way && going.score == [1, 0, 1] && going.next == going.score);
    let taken = set([1, 0, 1]).after(&[2]);
    assert!(taken.is_won && !taken.is_under_way && taken.score == [1, 0, 2] && taken.next == [0, 0, 0]);
}

#[test]
fn without_sets_wins_add_up() {
    let after = SetScore { first_to: 1, score: vec![4, 2] }.after(&[0]);
    assert!(!after.is_won && !after.is_open && !after.is_under_way && after.next == [5, 2]);
}

#[test]
fn the_costliest_habit_is_summed_over_games_and_named_only_if_it_matters() {
    let review = |hole, finesse| ReviewCosts {
        pieces: 100,
        costs: vec![("hole".into(), hole), ("finesse".into(), finesse)],
    };
    assert_eq!(costliest(&[review(5, 4), review(0, 4)], true), Some("finesse"));
    assert_eq!(costliest(&[review(5, 4), review(0, 4)], false), Some("hole"));
    assert_eq!(costliest(&[review(5, 5)], true), Some("hole"));
    assert_eq!(costliest(&[review(2, 1)], true), None);
}
