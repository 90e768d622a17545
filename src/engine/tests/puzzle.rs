use super::{options, overrides, rows};
use crate::engine::piece::Cells;
use crate::{Action, Game, Input, Mode, Options, Overrides, Piece, Recorder, Side, Status, verify};

const T_SLOT: &str = "####....../###...####/####.#####";

fn posed(goal: &str, queue: &str, board: &str) -> Options {
    Options { goal: goal.into(), ..options(Mode::Puzzle, queue, board) }
}

fn puzzle(goal: &str, queue: &str, board: &str) -> Game {
    Game::new(posed(goal, queue, board)).unwrap()
}

#[test]
fn each_goal_is_won_by_the_lock_that_meets_it_and_by_no_less() {
    let (gap, wide) = (rows("####..####", 6), "#........./###....###/###....###/###....###");
    let well = rows("#####.####", 4);
    for (goal, queue, board, keys, status) in [
        ("lines:4", "OOO", &*gap, "!", Status::Playing),
        ("lines:3", "OOO", &gap, "!!", Status::Won),
        ("quad", "OO", &gap, "!!", Status::Over),
        ("quad", "IO", &well, "x!", Status::Won),
        ("spin:2", "T", T_SLOT, "zvz!", Status::Over),
        ("spin:2", "T", T_SLOT, "xvx!", Status::Won),
        ("spin:1", "T", T_SLOT, "xvx!", Status::Over),
        ("allClear", "OOO", &gap, "!!", Status::Playing),
        ("allClear", "OOO", &gap, "!!!", Status::Won),
        ("combo:2", "IIIO", wide, "!!", Status::Playing),
        ("combo:2", "IIIO", wide, "!!!", Status::Won),
        ("combo:2", "IOII", wide, "!>>>>!!!", Status::Over),
        ("attack:2", "OOO", &gap, "!", Status::Playing),
        ("attack:2", "OOO", &gap, "!!", Status::Won),
        ("dig", "II", "###....###/LLL....JJJ", "!", Status::Playing),
        ("dig", "II", "LLL....JJJ/###....###", "!", Status::Won),
    ] {
        assert_eq!(puzzle(goal, queue, board).taps(keys).status(), status, "{goal} {queue} {keys}");
    }
}

#[test]
fn the_queue_runs_out_and_the_held_piece_comes_last() {
    let mut game = puzzle("quad", "TOL", "");
    assert_eq!(game.letters(), "TOL");
    assert_eq!(game.taps("c!").letters(), "L");
    assert_eq!((game.taps("!").letters(), game.hold()), ("T".into(), None));
    // There is nothing for a hold to bring.
    assert_eq!((game.can_hold(), game.taps("c").letters(), game.hold()), (false, "T".into(), None));
    assert_eq!((game.taps("!").status(), game.pieces()), (Status::Over, 3));

    let mut last = Game::new(Options { hold: Some(Piece::I), ..posed("quad", "T", "") }).unwrap();
    assert_eq!((last.taps("c").letters(), last.hold()), ("I".into(), Some(Piece::T)));
}

#[test]
fn a_hold_key_that_is_down_leaves_the_last_piece_in_play() {
    let mut game =
        Game::new(Options { rules: overrides("initial=true"), ..posed("quad", "TO", "") }).unwrap();
    game.key_down(Action::Hold, 0);
    assert_eq!((game.taps("!").letters(), game.hold()), ("T".into(), None));
}

#[test]
fn nothing_falls_and_nothing_is_ranked_or_undone() {
    let mut game = puzzle("lines:1", "TT", "");
    assert_eq!(game.origin_at(0), game.origin_at(3_600_000));
    assert_eq!(game.taps("v!").input(Input::Undo, 0), Ok(false));
    assert!(!game.is_ranked());
}

#[test]
fn a_puzzle_is_a_replay_like_any_game() {
    let mut recorder = Recorder::new(posed(" Lines : 1", "i", "###....###")).unwrap();
    recorder.input(Side::Player, Input::Press(Action::HardDrop), 50).unwrap();
    let game = verify(&recorder.replay()).unwrap();
    assert_eq!((game.status(), game.options().goal.as_str()), (Status::Won, "lines:1"));
}

#[test]
fn nonsense_is_refused_by_name() {
    let any = "goal must be lines:N, quad, spin:N, allClear, combo:N, attack:N or dig";
    for (options, message) in [
        (posed("", "T", ""), "goal must be given in a puzzle, as lines:2".into()),
        (posed("win", "T", ""), format!("{any}, not \"win\"")),
        (posed("lines", "T", ""), format!("{any}, not \"lines\"")),
        (posed("quad:2", "T", ""), format!("{any}, not \"quad:2\"")),
        (posed("combo:-1", "T", ""), format!("{any}, not \"combo:-1\"")),
        (posed("spin:4", "T", ""), "goal spin:N must be from 1 to 3, not 4".into()),
        (posed("lines:0", "T", ""), "goal lines:N must be from 1 to 999, not 0".into()),
        (posed("quad", "", ""), "queue must have a piece in a puzzle".into()),
        (posed("dig", "T", "LLL......."), "goal dig needs a board with garbage in it".into()),
        (Options { mode: Mode::Zen, ..posed("quad", "I", "") }, "goal is not an option of zen".into()),
    ] {
        assert_eq!(Game::new(options).err().map(|error| error.to_string()), Some::<String>(message));
    }
}

#[test]
fn no_overrides_leave_a_preset_as_it_is() {
    for mode in Mode::ALL {
        assert_eq!(mode.preset().with(&Overrides::default()), Ok(mode.preset()));
    }
}

#[test]
fn directions_hold_for_the_other_piece_and_spin_where_that_counts() {
    let keys = |game: &Game, cells: Cells| {
        let found = game.directions(cells)?;
        Some((found.hold, found.steps.iter().map(|step| step.name()).collect::<Vec<_>>().join(" ")))
    };
    let game = puzzle("spin:2", "OT", T_SLOT);
    assert_eq!(keys(&game, [(8, 2), (9, 2), (8, 3), (9, 3)]), Some((false, "rightWall".into())));
    assert_eq!(
        keys(&game, [(3, 1), (4, 1), (5, 1), (4, 0)]),
        Some((true, "rotateCw softDrop rotateCw".into()))
    );
    assert_eq!(keys(&game, [(0, 3), (1, 3), (2, 3), (3, 3)]), None, "there is no I");
    assert_eq!(keys(&game, [(8, 5), (9, 5), (8, 6), (9, 6)]), None, "it is in the air");
    // A plain drop reaches these cells too.
    let upright = [(4, 0), (4, 1), (4, 2), (5, 1)];
    assert_eq!(keys(&puzzle("lines:1", "T", T_SLOT), upright), Some((false, "rotateCw".into())));
    assert!(keys(&puzzle("spin:1", "T", T_SLOT), upright).unwrap().1.contains("softDrop"));
}
