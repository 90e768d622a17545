use std::collections::HashSet;

use super::{custom, game, options};
use crate::{Action, Game, Input, Mode, Options, Piece, Placement, Recorder, Side, Spin, Status, verify};

const T_SLOT: &str = "####....../###...####/####.#####";

fn own(game: &Game) -> Vec<Placement> {
    game.placements().into_iter().filter(|placement| !placement.hold).collect()
}

fn drawn(game: &Game) -> Vec<u8> {
    let mut cells = Vec::new();
    game.draw(&mut cells);
    cells
}

#[test]
fn an_empty_field_has_each_pieces_known_count_and_the_hold_adds_the_next_pieces() {
    for (queue, count, held) in [("OI", 9, 17), ("IT", 17, 34), ("TS", 34, 17), ("LL", 34, 0)] {
        let game = game(Mode::Marathon, queue, "");
        assert_eq!((own(&game).len(), game.placements().len()), (count, count + held), "{queue}");
    }
}

#[test]
fn a_slot_is_listed_with_its_spin_and_scores_as_one() {
    let mut game = game(Mode::Marathon, "OT", T_SLOT);
    let is_double = |placement: &Placement| {
        placement.spin == Spin::Full
            && [(3, 21), (5, 21), (4, 22)].iter().all(|cell| placement.cells.contains(cell))
    };
    let double = game.placements().into_iter().find(is_double).unwrap();
    assert!(double.hold && game.input(Input::Place(double), 100).unwrap());
    assert_eq!((game.lines(), game.hold(), game.position.tally.clears[7]), (2, Some(Piece::O), 1));
}

#[test]
fn they_are_the_places_that_taps_reach_and_leave_the_same_game() {
    for seed in 0..6 {
        let mut game = Game::new(Options::new(Mode::Zen, seed)).unwrap();
        for turn in 0..25 {
            let (placements, routes) = (own(&game), game.tap_routes());
            let cells = |cells: [_; 4]| HashSet::from(cells);
            let placed_on = |route: &crate::engine::taps::TapRoute| {
                let wanted = cells(route.cells.map(|cell| game.on_screen(cell)));
                *placements.iter().find(|placement| cells(placement.cells) == wanted).unwrap()
            };
            let all: Vec<_> = routes.iter().map(placed_on).collect();
            let (pick, mut placed) = ((seed as usize + turn) % 5, game.clone());
            placed.input(Input::Place(all[pick]), 0).unwrap();
            for &action in &routes[pick].taps {
                game.key_down(action, 0);
                game.key_up(action, 0);
            }
            assert_eq!((drawn(&placed), placed.lines()), (drawn(&game), game.lines()));
        }
    }
}

#[test]
fn they_follow_the_rules() {
    let roofed = "##......../#........./#........./#.########";
    let is_tucked = |placement: &Placement| placement.cells.contains(&(1, 21));
    assert!(own(&game(Mode::Marathon, "O", roofed)).iter().any(is_tucked));
    assert!(!own(&custom(Mode::Marathon, "lockDelay=0", "O", roofed)).iter().any(is_tucked));
    // Under instant gravity a piece can't climb out of a pit.
    assert_eq!(own(&custom(Mode::Marathon, "gravity=instant", "O", &["####..####"; 6].join("/"))).len(), 1);
    assert!(
        custom(Mode::Marathon, "hold=false", "OI", "").placements().iter().all(|placement| !placement.hold)
    );
    for mode in [Mode::Tall, Mode::Wide] {
        let mut game = Game::new(Options::new(mode, 3)).unwrap();
        game.input(Input::Place(game.placements()[0]), 0).unwrap();
        assert_eq!(game.pieces(), 1);
    }
}

#[test]
fn one_that_keys_cannot_reach_is_refused_and_changes_nothing() {
    let mut recorder = Recorder::new(options(Mode::Marathon, "OI", T_SLOT)).unwrap();
    let (first, before) = (recorder.game().placements()[0], recorder.replay());
    let wrong = [
        Placement { piece: Piece::I, ..first },
        Placement { spin: Spin::Full, ..first },
        Placement { hold: true, ..first },
        Placement { cells: [(0, 0), (1, 0), (0, 1), (1, 1)], ..first },
        Placement { cells: [first.cells[0]; 4], ..first },
        Placement { cells: [(i8::MIN, i8::MAX); 4], ..first },
    ];
    // By that time the piece has locked by itself.
    for (placement, time) in wrong.map(|placement| (placement, 500)).into_iter().chain([(first, 25_000)]) {
        let refusal = recorder.input(Side::Player, Input::Place(placement), time).unwrap_err();
        assert!(refusal.to_string().starts_with("placement must be"));
        assert_eq!(recorder.replay(), before);
    }
    assert_eq!(recorder.input(Side::Player, Input::Place(first), 9_000_000), Ok(false));
    assert_eq!((recorder.game().status(), recorder.game().piece()), (Status::Over, None));
}

#[test]
fn a_placed_game_replays_and_goes_on_and_is_never_ranked() {
    let match_options = Options { opponent: Some(1), ..Options::new(Mode::Versus, 5) };
    for options in [Options::new(Mode::Sprint, 5), match_options] {
        let mut recorder = Recorder::new(options).unwrap();
        recorder.input(Side::Player, Input::Press(Action::Left), 10).unwrap();
        assert!(recorder.game().is_ranked());
        for turn in 1..40 {
            let side =
                if turn % 2 == 0 && recorder.opponent().is_some() { Side::Opponent } else { Side::Player };
            recorder.tick(turn * 300);
            let lowest =
                |placement: &Placement| placement.cells.iter().map(|&(_, row)| row as i32).sum::<i32>();
            let Some(best) = recorder.contest.side(side).unwrap().placements().into_iter().max_by_key(lowest)
            else {
                break;
            };
            recorder.input(side, Input::Place(best), turn * 300).unwrap();
        }
        let replayed = verify(&recorder.replay()).unwrap();
        assert!(replayed.pieces() >= 15 && !replayed.is_ranked());
        assert_eq!((drawn(&replayed), replayed.score()), (drawn(recorder.game()), recorder.game().score()));
        assert_eq!(Recorder::from_replay(&recorder.replay()).unwrap().replay(), recorder.replay());
    }
}
