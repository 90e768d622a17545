//! Where the holes of garbage are, and the dig that never ends.

use super::versus::holes;
use super::*;
use crate::engine::notation::read_board;
use crate::engine::ranking::Rank;
use crate::{Input, Lines, Status};

fn moves(holes: &[usize]) -> usize {
    holes.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

fn seeded(mode: Mode, seed: u32, messiness: u8) -> Game {
    let rules = overrides(&format!("messiness={messiness}"));
    Game::new(Options { rules, ..Options::new(mode, seed) }).unwrap()
}

/// The holes of one attack of eight rows.
fn attacked(seed: u32, messiness: u8) -> Vec<usize> {
    let mut game = seeded(Mode::Versus, seed, messiness);
    game.input(Input::Garbage(8), 0).unwrap();
    holes(game.taps("!"))
}

fn endless() -> Game {
    Game::new(Options { lines: Some(Lines::Endless), ..options(Mode::Dig, &"I".repeat(200), "") }).unwrap()
}

/// Plugs the top hole with an upright I, then takes what is left of it away.
fn dig_a_row(game: &mut Game) {
    let shift = *holes(game).last().unwrap() as i32 - 5;
    game.taps("x").taps(&(if shift < 0 { "<" } else { ">" }).repeat(shift.unsigned_abs() as usize)).taps("!");
    let board = game.board();
    let garbage: Vec<_> = board.split('/').filter(|row| row.contains('#')).collect();
    game.position.field = read_board(&garbage.join("/"), 10).unwrap();
}

#[test]
fn messiness_is_the_chance_that_the_hole_moves_between_two_rows() {
    let in_attacks = |messiness| (0..200).map(|seed| moves(&attacked(seed, messiness))).sum::<usize>();
    assert_eq!([0, 100].map(in_attacks), [0, 1400]);
    assert!((380..460).contains(&in_attacks(30)), "{}", in_attacks(30));

    let in_digs =
        |messiness| (0..200).map(|seed| moves(&holes(&seeded(Mode::Dig, seed, messiness)))).sum::<usize>();
    assert_eq!([0, 100].map(in_digs), [0, 1800]);
    assert!((845..955).contains(&in_digs(50)), "{}", in_digs(50));
}

#[test]
fn a_seed_always_gives_the_same_messy_holes() {
    assert_eq!(attacked(7, 50), [1, 3, 8, 8, 8, 1, 1, 5]);
}

#[test]
fn each_modes_own_messiness_is_no_custom_rule() {
    let variant = |mode, messiness| seeded(mode, 0, messiness).options().variant();
    assert_eq!([variant(Mode::Dig, 100), variant(Mode::Dig, 0)], ["dig:18", "dig:18:messiness=0"]);
    assert_eq!(variant(Mode::Versus, 0), "versus");
}

#[test]
fn an_endless_dig_always_shows_ten_rows_and_ends_only_at_a_top_out() {
    let mut game = endless();
    for dug in 0..120 {
        assert_eq!((game.dug(), holes(&game).len(), moves(&holes(&game))), (dug, 10, 9));
        dig_a_row(&mut game);
    }
    assert_eq!((game.status(), game.progress(), game.level()), (Status::Playing, None, 13));
    assert_eq!(game.taps(&"!".repeat(20)).status(), Status::Over);
}

#[test]
fn an_endless_dig_is_ranked_by_score() {
    let game = Game::new(Options { lines: Some(Lines::Endless), ..Options::new(Mode::Dig, 0) }).unwrap();
    assert_eq!((game.rules.rank, game.is_ranked()), (Some(Rank::Score), true));
    assert_eq!(Options::of_variant("dig:endless").as_ref(), Some(game.options()));
}

#[test]
fn an_endless_dig_rolls_over_with_the_rows_that_it_had() {
    let mut game = endless();
    dig_a_row(&mut game);
    let mut next = Game::new(game.continuation()).unwrap();
    assert_eq!(next.board(), game.board());
    dig_a_row(&mut next);
    assert_eq!((next.lines(), next.dug(), holes(&next).len()), (2, 1, 10));
}
