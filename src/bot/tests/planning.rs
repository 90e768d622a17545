//! What the search does with a position.

use super::options;
use crate::bot::arena::{Loss, Seat};
use crate::bot::{Budget, Move, Search, Situation, Spin, Term, Weights};
use crate::engine::scoring::Clear;
use crate::{Game, Mode, Piece};

const BUDGET: Budget = Budget::nodes(60_000);

fn situation(board: &str, queue: &str) -> Situation {
    Situation::of(&Game::new(options(Mode::Versus, board, queue)).unwrap()).unwrap()
}

/// The bot's first `count` locks, with `queue` shown six pieces at a time.
fn locks(mut situation: Situation, queue: &str, count: usize) -> (Vec<Clear>, Situation) {
    let mut rest = queue.chars().cycle().skip(6).filter_map(Piece::from_letter);
    let lock = |_| {
        let best = Search::new(&situation, &Weights::ATTACK, BUDGET).best().unwrap();
        let clear = situation.start().0.lock(best, 0).unwrap();
        assert!(situation.play(best));
        situation.queue.extend(rest.by_ref().take(6 - situation.queue.len()));
        clear
    };
    ((0..count).map(lock).collect(), situation)
}

fn plays(board: &str, queue: &str, count: usize) -> Vec<Clear> {
    locks(situation(board, queue), queue, count).0
}

fn count(board: &str, wanted: Term) -> i32 {
    let mut total = 0;
    situation(board, "O")
        .start()
        .0
        .count(false, &mut |term, count| total += if term == wanted { count } else { 0 });
    total
}

#[test]
fn it_builds_a_t_spin_and_makes_it() {
    let clears = plays("###...####/####.#####", "JOTSZLI", 7);
    assert!(clears.iter().any(|clear| clear.spin == Spin::Full && clear.rows == 2), "{clears:?}");
}

#[test]
fn it_takes_a_quad_that_keeps_back_to_back() {
    let start = Situation { chain: 1, ..situation(&"#########./".repeat(9), "OIJLSZT") };
    let clears = locks(start, "OIJLSZT", 4).0;
    assert!(clears.iter().any(|clear| clear.rows == 4 && clear.back_to_back), "{clears:?}");
}

#[test]
fn it_runs_a_combo() {
    let board = "######..../".repeat(11) + "#########.";
    let start = Situation { combo: 5, ..situation(&board, "ILJTSZO") };
    assert!(locks(start, "ILJTSZO", 4).0.iter().all(|clear| clear.rows > 0));
}

#[test]
fn it_sees_an_all_clear_four_pieces_off() {
    let clears = plays(&"######..../".repeat(4), "JLOISZT", 5);
    assert!(clears.iter().any(|clear| clear.all_clear), "{clears:?}");
}

#[test]
fn it_digs_out_of_danger() {
    let row = |y: usize| format!("{}.{}/", "#".repeat(y * 3 % 10), "#".repeat(9 - y * 3 % 10));
    let board: String = (0..16).map(row).collect();
    let (_, end) = locks(situation(&board, "SZOLJTI"), "SZOLJTI", 28);
    assert!(end.board.height() <= 14, "{}", end.board.height());
}

#[test]
fn it_clears_when_waiting_garbage_would_top_it_out() {
    let start = Situation { waiting: 8, ..situation(&"########../".repeat(13), "OSZSZSZ") };
    assert!(locks(start, "OSZSZSZ", 1).0[0].rows > 0);
}

#[test]
fn slots_are_seen_either_way_round() {
    let double = "####....../###...####/####.#####";
    let triple = "##......../#........./#.########/#..#######/#.########";
    for (board, term) in [(double, Term::Slot2), (triple, Term::Twist3)] {
        let mirrored: Vec<String> = board.split('/').map(|row| row.chars().rev().collect()).collect();
        for board in [board, &mirrored.join("/")] {
            assert_eq!((count(board, term), count(board, Term::Holes)), (1, 0), "{board}");
            assert!(situation(board, "T").moves().iter().any(|found| found.spin == Spin::Full));
        }
    }
}

#[test]
fn a_hole_is_not_an_overhang() {
    let terms = |board| [Term::Holes, Term::Overhangs, Term::Cover].map(|term| count(board, term));
    assert_eq!(terms(".#......../###......./#.#......."), [1, 0, 2]);
    assert_eq!(terms("##......../#........."), [0, 1, 0]);
}

#[test]
fn the_result_does_not_depend_on_the_slicing() {
    let start = situation("##..####../###.#####.", "TSZOLJ");
    let ranking = |slice| {
        let mut search = Search::new(&start, &Weights::ATTACK, BUDGET);
        while !search.advance(slice) {}
        assert!(search.nodes() < u64::from(BUDGET.nodes) * 101 / 100);
        search.ranking()
    };
    assert_eq!(ranking(1), ranking(u32::MAX));
}

#[test]
fn a_seat_refuses_a_spin_that_is_none_and_ends_at_a_top_out() {
    let mut seat = Seat::new(1);
    let first = seat.situation().moves()[0];
    assert_eq!(seat.play(Move { spin: Spin::Full, ..first }), Err(Loss::IllegalMove));
    assert_eq!(seat.bag().len(), 1);
    seat.receive(30);
    let ending = (0..4).find_map(|_| seat.play(seat.situation().moves()[0]).err());
    assert_eq!(ending, Some(Loss::TopOut));
}

#[test]
fn alone_it_attacks_steadily() {
    let mut seat = Seat::new(3);
    let attack = |_| {
        let best = Search::new(seat.situation(), &Weights::ATTACK, Budget::nodes(10_000)).best().unwrap();
        u32::from(seat.play(best).unwrap().attack)
    };
    assert!((0..200).map(attack).sum::<u32>() >= 140);
}
