use super::results::summed_up;
use crate::engine::tests::{game, options, overrides};
use crate::progress::advice::Advice;
use crate::progress::ladder::suggest;
use crate::progress::next_step::StepAfter::{
    FinesseDrill, FirstMinute, Lesson, RaceBest, Review, StepDown, StepUp, Watch,
};
use crate::progress::next_step::{PlayerStanding, suggestions};
use crate::{Game, Mode, Options};

/// `results` is oldest first, as `WLL`.
fn after(opponent: u32, results: &str, attack_rate: f64) -> Option<u32> {
    suggest(opponent, &results.chars().rev().map(|result| result == 'W').collect::<Vec<_>>(), attack_rate)
}

#[test]
fn the_ladder_points_up_after_a_win_and_down_once_the_player_is_two_behind() {
    let close = |opponent, results| after(opponent, results, 99.0);
    assert_eq!([close(1, "W"), close(8, "LLW"), close(5, "WWW")], [6, 2, 11].map(Some));
    assert_eq!([close(2, "LL"), close(4, "WLLL")], [8, 10].map(Some));
    assert_eq!(["", "L", "LLLLW", "WWL", "LLLW", "WLL"].map(|results| close(2, results)), [None; 6]);
    assert_eq!([close(11, "WWW"), close(1, "LLL")], [None; 2]);
}

#[test]
fn one_rout_points_to_an_opponent_of_the_players_own_strength() {
    assert_eq!([0.0, 25.0, 70.0, 90.0].map(|rate| after(11, "L", rate)), [Some(1), Some(2), Some(10), None]);
    assert_eq!([after(11, "WL", 0.0), after(1, "L", 0.0)], [None; 2]);
}

#[test]
fn only_a_match_under_the_usual_rules_changes_the_opponent() {
    let first = |rules, won| {
        let terms = Options { opponent: Some(2), rules: overrides(rules), ..options(Mode::Versus, "", "") };
        let player = PlayerStanding { medal: 3, wins: vec![won], ..PlayerStanding::default() };
        suggestions(&Game::new(terms).unwrap(), &player)[0]
    };
    assert_eq!([first("", true), first("", false)], [StepUp { opponent: 9 }, StepDown { opponent: 1 }]);
    assert_eq!(first("botPace=2000", true), Watch);
}

#[test]
fn a_beginner_is_led_through_the_lessons_that_fit_the_advice() {
    let first = |queue, board, medal, done: &[&str]| {
        let lessons = done.iter().map(|&lesson| lesson.into()).collect();
        let player = PlayerStanding { medal, lessons, ..PlayerStanding::default() };
        suggestions(game(Mode::Marathon, queue, board).taps(&"!".repeat(99)), &player)[0]
    };
    assert_eq!(first("", "", 0, &[]), FirstMinute);
    assert_eq!(first("", "", 1, &[]), Lesson { lesson: "flat" });
    assert_eq!(first("I", "XXX....XXX", 0, &["flat", "steps"]), Lesson { lesson: "upright" });
    assert_eq!([first("", "", 0, &["flat", "steps"]), first("", "", 3, &[])], [Review; 2]);
}

#[test]
fn the_first_minute_is_not_suggested_to_someone_who_has_been_through_it() {
    let player = PlayerStanding { knows_controls: true, ..PlayerStanding::default() };
    let steps = suggestions(game(Mode::Marathon, "", "").taps(&"!".repeat(99)), &player);
    assert_eq!(steps, [Lesson { lesson: "flat" }, Review, Watch]);
}

#[test]
fn a_fast_sprinter_races_their_best_and_a_slow_one_saves_keys() {
    let sprint = |seconds, faults, medal| {
        let mut game = summed_up(Mode::Sprint, seconds, 100, [0, 0, 0, 10, 0, 0, 0, 0, 0], 0);
        game.effort.faults = faults;
        suggestions(&game, &PlayerStanding { by_keys: true, medal, has_best: true, ..Default::default() })
    };
    assert_eq!(sprint(32, 0, 5), [RaceBest, Review, Watch]);
    assert_eq!(sprint(200, 60, 1), [FinesseDrill, Review, Watch]);
}

#[test]
fn a_game_that_the_coach_cannot_play_is_watched() {
    let player = PlayerStanding { medal: 3, ..PlayerStanding::default() };
    assert_eq!(suggestions(game(Mode::Tall, "", "").taps(&"!".repeat(99)), &player), [Watch]);
}

#[test]
fn every_lesson_that_is_suggested_is_in_the_course() {
    let course = include_str!("../../../www/lib/lessons/index.js");
    for lesson in Advice::ALL.iter().flat_map(|advice| advice.lessons()) {
        assert!(course.contains(&format!("    {lesson}:")), "{lesson}");
    }
}
