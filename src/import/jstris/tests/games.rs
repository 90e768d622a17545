//! Following a replay's actions.

use serde_json::json;

use super::super::dealer::deal;
use super::super::file::Race;
use super::writer::*;
use super::*;
use crate::engine::piece::Piece::{self, I, O, S, T, Z};
use crate::{Game, Lines, Mode, Spin, Status, verify};

fn followed(stream: &Stream, seed: &str, mode: u32, changes: Value) -> (ImportedGame, Game) {
    let game = imported(&compress(&stream.json(seed, mode, changes))).unwrap();
    let ours = verify(&game.replay).unwrap();
    (game, ours)
}

/// A seed whose endless cheese race begins with these pieces.
fn seed_of(first: &[Piece]) -> String {
    let begins_so = |seed: &String| deal(seed, Race::Cheese(None), 3.3, 3).starts_with(first);
    (0..).map(|number: u32| number.to_string()).find(begins_so).unwrap()
}

fn sorted_cells(game: &ImportedGame, index: usize) -> [(i8, i8); 4] {
    let mut cells = game.moves[index].cells;
    cells.sort_unstable();
    cells
}

#[test]
fn every_race_ends_on_its_goal_with_the_moves_that_were_played() {
    for (mode, race, ours, lines) in [
        (SPRINT_20, Race::Sprint(20), Mode::Sprint, Lines::Count(20)),
        (SPRINT_40, Race::Sprint(40), Mode::Sprint, Lines::Count(40)),
        (1 << 16 | 3, Race::Sprint(100), Mode::Sprint, Lines::Count(100)),
        (CHEESE_10, Race::Cheese(Some(10)), Mode::Dig, Lines::Count(10)),
        (3 << 16 | 2, Race::Cheese(Some(18)), Mode::Dig, Lines::Count(18)),
    ] {
        let written = play("race", race);
        let (game, replayed) = followed(&written.stream, "race", mode, Value::Null);
        assert!(game.exact, "{race:?}");
        assert_eq!(
            game.moves.iter().map(|made| (made.piece, made.cells)).collect::<Vec<_>>(),
            written.placed
        );
        assert_eq!((replayed.options().mode, replayed.options().lines), (ours, Some(lines)));
        assert_eq!((replayed.status(), replayed.time()), (Status::Won, written.stream.time));
        assert_eq!(replayed.position.field, written.field);
        if let Race::Cheese(Some(rows)) = race {
            assert_eq!(replayed.options().board.split('/').count(), 9);
            assert_eq!(game.moves.iter().map(|made| made.garbage.len() as u32).sum::<u32>(), rows - 9);
            assert_eq!(replayed.progress(), Some((rows, rows)));
        }
    }
}

#[test]
fn the_samples_are_exact() {
    let sprint = include_str!("../../../../tests/samples/imports/jstris-sprint.txt");
    let cheese = include_str!("../../../../tests/samples/imports/jstris-cheese.txt");
    for (code, mode) in [(sprint, Mode::Sprint), (cheese, Mode::Dig)] {
        let game = imported(code).unwrap();
        assert_eq!((game.exact, verify(&game.replay).unwrap().options().mode), (true, mode));
    }
}

#[test]
fn a_game_that_does_not_end_as_its_file_states_is_not_exact() {
    let mut stream = play("race", Race::Sprint(20)).stream;
    let late = json!({ "gameEnd": START + i64::from(stream.time) + 5000 });
    assert!(!followed(&stream, "race", SPRINT_20, late).0.exact);
    assert!(!followed(&stream, "other", SPRINT_20, Value::Null).0.exact);
    let (short, replayed) = followed(&stream, "race", 4, Value::Null);
    assert!(!short.exact);
    assert_eq!((replayed.options().mode, replayed.status()), (Mode::Marathon, Status::Over));
    assert!(followed(stream.press(&[SOFT]), "race", SPRINT_20, Value::Null).0.exact);
    assert!(!followed(stream.press(&[DROP]), "race", SPRINT_20, Value::Null).0.exact);
}

#[test]
fn a_top_out_is_exact_only_at_the_last_piece() {
    let exact_at = |pieces: &usize| {
        let (game, replayed) =
            followed(Stream::default().press(&vec![DROP; *pieces]), "abc", ENDLESS_CHEESE, Value::Null);
        assert_eq!((replayed.status(), replayed.options().lines), (Status::Over, Some(Lines::Endless)));
        game.exact
    };
    assert_eq!((1..30).filter(exact_at).count(), 1);
}

#[test]
fn a_step_of_the_soft_drop_falls_by_its_speed() {
    // The O slides left until a block is in its way, and passes over the upright I only while it is high enough.
    let seed = seed_of(&[I, O]);
    for (speed, steps) in [(0, 16), (1, 16), (2, 8), (3, 6), (4, 1)] {
        let column_after = |steps: usize| {
            let mut stream = Stream::default();
            stream.press(&[CLOCKWISE, LEFT_WALL, DROP, SOFT]).press(&vec![FALL; steps]);
            stream.press(&[SOFT, LEFT_WALL, DROP]);
            sorted_cells(&followed(&stream, &seed, ENDLESS_CHEESE, json!({ "softDropId": speed })).0, 1)[0]
        };
        assert_eq!((column_after(steps - 1), column_after(steps)), ((0, 4), (1, 0)), "{speed}");
    }
}

#[test]
fn gravity_falls_one_row_and_a_repeat_moves_one_column() {
    let mut stream = Stream::default();
    stream.press(&[CLOCKWISE, LEFT_WALL, DROP]).press(&[FALL; 15]).press(&[LEFT_WALL]);
    stream.write(14, &[(1, 1)]).write(14, &[(1, 1)]).write(14, &[(0, 1)]).write(14, &[(0, 1)]).press(&[DROP]);
    let (game, _) = followed(&stream, &seed_of(&[I, O]), ENDLESS_CHEESE, Value::Null);
    assert_eq!(sorted_cells(&game, 1)[0], (0, 4));
}

#[test]
fn a_half_turn_kicks_up_from_the_floor_and_a_turn_into_a_corner_is_a_spin() {
    let mut stream = Stream::default();
    stream.press(&[SOFT, FALL, SOFT, HALF, DROP]);
    let (game, _) = followed(&stream, &seed_of(&[T]), ENDLESS_CHEESE, Value::Null);
    assert_eq!(sorted_cells(&game, 0), [(3, 1), (4, 0), (4, 1), (5, 1)]);

    let mut stream = Stream::default();
    stream.garbage(0).press(&[LEFT_WALL, SOFT, FALL, SOFT, CLOCKWISE, DROP]);
    let (game, _) = followed(&stream, &seed_of(&[T]), ENDLESS_CHEESE, Value::Null);
    assert_eq!((sorted_cells(&game, 0), game.moves[0].spin), ([(0, 0), (0, 1), (0, 2), (1, 1)], Spin::Mini));
}

#[test]
fn a_piece_is_held_once() {
    let mut stream = Stream::default();
    stream.press(&[HOLD, HOLD, DROP, HOLD, DROP]);
    let (game, _) = followed(&stream, &seed_of(&[T, O]), ENDLESS_CHEESE, Value::Null);
    assert_eq!([game.moves[0].piece, game.moves[1].piece], [O, T]);
}

#[test]
fn long_pauses_keep_their_length() {
    let mut stream = Stream::default();
    stream.press(&[DROP]).pause(4094).press(&[DROP]).pause(65_535).pause(9000).press(&[DROP]);
    assert_eq!(followed(&stream, "abc", SPRINT_40, Value::Null).1.time(), stream.time);
}

#[test]
fn the_first_pieces_depend_on_the_race_and_the_version() {
    let first = |seed: &str, race, version| deal(seed, race, version, 3);
    let (both, one) = (seed_of(&[S, Z, T]), seed_of(&[Z, O, T]));
    assert_eq!(first(&both, Race::Sprint(40), 3.3), [T, Z, S]);
    assert_eq!(first(&one, Race::Sprint(40), 3.3), [O, Z, T]);
    assert_eq!(first(&both, Race::Cheese(None), 3.2), [T, Z, S]);
    assert_eq!(first(&one, Race::Cheese(None), 3.2), [Z, O, T]);
}

#[test]
fn any_actions_give_a_replay_that_verifies() {
    let mut random = oorandom::Rand32::new(7);
    for round in 0..200 {
        let mut stream = Stream::default();
        for _ in 0..300 {
            match random.rand_range(0..45) {
                44 => stream.garbage(random.rand_range(0..10) as u8),
                kind => stream.press(&[kind % 11]),
            };
        }
        let json = stream.press(&[DROP]).json(&round.to_string(), CHEESE_10, Value::Null);
        let game = imported(&json).unwrap();
        assert_eq!(verify(&game.replay).unwrap().pieces() as usize, game.moves.len());
    }
}
