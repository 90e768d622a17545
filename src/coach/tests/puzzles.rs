use super::{T_SLOT, make, played, press};
use crate::bot::Move;
use crate::bot::tests::{finish, options};
use crate::coach::collection;
use crate::coach::puzzle::Puzzle;
use crate::coach::puzzle::blame::{Blame, LosingMove};
use crate::coach::puzzle::lapses::Lapses;
use crate::coach::puzzle::search::{Outcome, PATIENCE};
use crate::coach::review::Review;
use crate::coach::{Style, exam, report};
use crate::engine::dealer::{Dice, Stream};
use crate::{Game, Mode, Options, Piece, Recorder, Status};

fn posed(goal: &str, queue: &str, board: &str) -> Recorder {
    Recorder::new(Options { goal: goal.into(), ..options(Mode::Puzzle, board, queue) }).unwrap()
}

fn outcome(recorder: &Recorder) -> Outcome {
    Puzzle::of(recorder.game()).unwrap().outcome(PATIENCE)
}

fn status_after(mut recorder: Recorder, moves: &[Move]) -> Status {
    moves.iter().for_each(|&each| make(&mut recorder, each));
    recorder.game().status()
}

/// The fewest pieces that win, by playing every move through the engine.
fn fewest_by_playing(recorder: &Recorder) -> Option<usize> {
    let Some(situation) = crate::bot::Situation::of(recorder.game()) else {
        return (recorder.game().status() == Status::Won).then_some(0);
    };
    let lengths = situation.moves().into_iter().filter_map(|each| {
        let mut next = recorder.clone();
        exam::press(&mut next, &situation, each);
        fewest_by_playing(&next)
    });
    lengths.min().map(|rest| rest + 1)
}

#[test]
fn the_search_agrees_with_playing_every_move() {
    let (mut dice, mut solved) = (Dice::new(7, Stream::Holes), 0);
    let goals = ["lines:2", "lines:3", "quad", "spin:1", "allClear", "combo:1", "attack:2", "dig"];
    for goal in goals.into_iter().cycle().take(160) {
        let start = usize::from(dice.roll(7));
        let row = |_| {
            let gap = start + usize::from(dice.roll(2))..start + 2 + usize::from(dice.roll(3));
            (0..10).map(|x| if gap.contains(&x) { '.' } else { '#' }).collect::<String>()
        };
        let board = (0..[2, 4][usize::from(goal == "quad")]).map(row).collect::<Vec<_>>().join("/");
        let queue: String = [Piece::I, Piece::T][usize::from(goal == "spin:1")].name().to_owned()
            + Piece::ALL[usize::from(dice.roll(7))].name();
        let recorder = posed(goal, &queue, &board);
        match (outcome(&recorder), fewest_by_playing(&recorder)) {
            (Outcome::Solved(moves), Some(fewest)) => {
                assert_eq!(
                    (moves.len(), status_after(recorder, &moves)),
                    (fewest, Status::Won),
                    "{goal} {board}"
                );
                solved += 1;
            }
            other => assert_eq!(other, (Outcome::Impossible, None), "{goal} {queue} {board}"),
        }
    }
    assert!((30..130).contains(&solved), "{solved}");
}

#[test]
fn a_long_all_clear_is_found_and_too_much_to_try_is_said() {
    let recorder = posed("allClear", "IOTLJSZOTLI", "");
    let Outcome::Solved(moves) = outcome(&recorder) else { panic!() };
    assert_eq!(status_after(recorder, &moves), Status::Won);
    assert_eq!(
        Puzzle::of(posed("spin:3", "IOLJSZIOLJSZT", "").game()).unwrap().outcome(500),
        Outcome::Unknown
    );
    assert_eq!(outcome(&posed("spin:2", &"IOLJSZ".repeat(9), "")), Outcome::Impossible);
}

#[test]
fn a_board_that_floats_is_never_called_impossible_to_clear() {
    let recorder = posed("allClear", "J", "#######.../#########./..........");
    assert_eq!((fewest_by_playing(&recorder), outcome(&recorder)), (Some(1), Outcome::Unknown));
}

#[test]
fn it_goes_on_from_where_the_piece_is() {
    let mut recorder = posed("spin:2", "TO", T_SLOT);
    assert!(matches!(outcome(&recorder), Outcome::Solved(moves) if moves.len() == 1));
    // The O has to be played first now.
    press(&mut recorder, "hold");
    assert!(matches!(outcome(&recorder), Outcome::Solved(moves) if moves.len() == 2));
    press(&mut recorder, "hardDrop");
    assert_eq!(outcome(&recorder), Outcome::Impossible);
}

#[test]
fn rules_that_it_does_not_know_have_no_answer() {
    let mut narrow = posed("quad", "I", "").game().options().clone();
    narrow.rules.width = Some(4);
    assert!(Puzzle::of(&Game::new(narrow).unwrap()).is_none());
}

#[test]
fn an_opener_is_built_only_by_a_queue_that_allows_it() {
    let picture = "...JJJ..../L..ZZJS.../L111ZZSSOO/LL1IIIISOO";
    let build = |queue| Puzzle::of(posed("spin:2", queue, "").game()).unwrap().build(picture).unwrap();
    let moves: Vec<_> = build("TLIOSZJ").unwrap().into_iter().map(|(each, _)| each).collect();
    assert_eq!((moves.len(), status_after(posed("spin:2", "TLIOSZJ", ""), &moves)), (7, Status::Won));
    assert_eq!(build("ZJTLOSI"), None, "everything rests on the I");
}

#[test]
fn a_mistake_becomes_a_puzzle_that_it_fails() {
    // The O covers the gap that the I would have cleared.
    let board = "####.#####/####.#####/####.#####/####.#####";
    let keys = "hardDrop leftWall hardDrop rightWall hardDrop leftWall hardDrop rightWall hardDrop";
    let replay = played(Mode::Zen, board, "OILJSZT", keys).replay();
    let findings = finish(Review::new(&replay, Some(Style::Quads)).unwrap());
    let review = serde_json::to_value(report::review::Review::from(&findings)).unwrap();
    let marked = review["mistakes"].as_array().unwrap().iter().map(|mistake| {
        let mut fields = mistake["line"][0].as_object().unwrap().clone();
        fields.extend(mistake.as_object().unwrap().clone());
        serde_json::from_value(fields.into()).unwrap()
    });
    let lapses = finish(Lapses::new(&replay, marked.collect()).unwrap());
    assert!(finish(Lapses::new(&replay, Vec::new()).unwrap()).is_empty(), "it judges no move itself");
    let lapse = lapses.iter().find(|lapse| lapse.index == 0).unwrap();
    let [goal, queue, _] = lapse.puzzle.split(' ').collect::<Vec<_>>()[..] else { panic!() };
    let mut again = posed(goal, queue, board);
    assert!(matches!(outcome(&again), Outcome::Solved(_)));
    press(&mut again, "hardDrop");
    assert_eq!(outcome(&again), Outcome::Impossible);
}

#[test]
fn self_play_gives_the_same_solvable_puzzles_every_time() {
    let lines = collection(0..3);
    assert!(lines.len() >= 10 && lines == collection(0..3));
    for line in lines {
        let [_, goal, queue, picture] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let board = picture.replace(|mark: char| mark.is_ascii_digit(), ".");
        assert!(matches!(outcome(&posed(goal, queue, &board)), Outcome::Solved(_)), "{line}");
    }
}

#[test]
fn a_lost_puzzle_is_blamed_on_the_move_after_which_it_had_no_solution() {
    let blamed = |queue, keys: &str| {
        let mut recorder = posed("allClear", queue, "......####/......####");
        press(&mut recorder, keys);
        assert_eq!(recorder.game().status(), Status::Over);
        finish(Blame::new(&recorder.replay()).unwrap()).map(|LosingMove { index, piece }| (index, piece))
    };
    let [left, wrong, middle] = ["leftWall hardDrop ", "left hardDrop ", "hardDrop "];
    assert_eq!(blamed("OOO", &[wrong, left, middle].concat()), Some((0, Piece::O)));
    assert_eq!(blamed("OOO", &[left, wrong, middle].concat()), Some((1, Piece::O)));
    assert_eq!(blamed("OOO", &[left, middle, middle].concat()), Some((2, Piece::O)));
    assert_eq!(blamed("OOT", &[left, middle, middle].concat()), None, "it never had one");
}
