use crate::engine::tests::{custom, game, options};
use crate::progress::advice::Advice;
use crate::progress::best::{Comparison, Outcome};
use crate::progress::failure::Failure;
use crate::progress::tries::{Step, Tries};
use crate::{Game, Mode, Options, Status};

/// The strongest thing that is true of a game: `triumph`, `news`, `best`, `counts` or nothing.
fn standing(played: &Game, outcome: Outcome, best: Option<Outcome>) -> &'static str {
    match outcome.compare(best, &played.rules) {
        Comparison { is_triumph: true, .. } => "triumph",
        Comparison { is_news: true, .. } => "news",
        Comparison { is_best: true, .. } => "best",
        Comparison { counts: true, .. } => "counts",
        _ => "",
    }
}

fn lost(score: u64, lines: u32, time: u32) -> Outcome {
    Outcome { ranked: true, won: false, score, lines, time }
}

fn won(score: u64, time: u32) -> Outcome {
    Outcome { won: true, ..lost(score, 40, time) }
}

#[test]
fn a_score_counts_from_its_first_point_and_is_news_from_its_first_row() {
    let marathon = game(Mode::Marathon, "", "");
    assert_eq!(standing(&marathon, lost(0, 0, 900), None), "");
    assert_eq!(standing(&marathon, lost(300, 0, 900), None), "best");
    assert_eq!(standing(&marathon, lost(200, 1, 900), Some(lost(0, 0, 900))), "news");
    assert_eq!(standing(&marathon, lost(200, 1, 900), Some(lost(200, 1, 900))), "counts");
    assert_eq!(standing(&marathon, lost(201, 1, 900), Some(lost(200, 1, 900))), "triumph");
    assert_eq!(standing(&marathon, Outcome { ranked: false, ..won(999, 900) }, None), "");
}

#[test]
fn survival_is_judged_by_time_alone() {
    let endless = Options { lines: Some(crate::Lines::Endless), ..options(Mode::Marathon, "", "") };
    let survival =
        Game::new(Options { rules: crate::engine::tests::overrides("garbageEvery=4000"), ..endless })
            .unwrap();
    assert_eq!(standing(&survival, lost(0, 0, 50_000), Some(lost(900, 3, 40_000))), "triumph");
    assert_eq!(standing(&survival, lost(900, 3, 40_000), Some(lost(0, 0, 50_000))), "counts");
}

#[test]
fn a_timed_game_that_tops_out_is_no_triumph() {
    let daily = game(Mode::Daily, "", "");
    assert_eq!(standing(&daily, lost(300, 1, 10_000), None), "news");
    assert_eq!(standing(&daily, lost(300, 1, 10_000), Some(lost(200, 1, 9000))), "news");
    assert_eq!(standing(&daily, won(300, 120_000), None), "triumph");
}

#[test]
fn a_race_or_a_match_counts_only_if_it_is_won() {
    let [sprint, versus, zen] = [Mode::Sprint, Mode::Versus, Mode::Zen].map(|mode| game(mode, "", ""));
    assert_eq!(standing(&sprint, lost(900, 39, 1000), Some(won(0, 60_000))), "");
    assert_eq!(standing(&sprint, won(0, 59_999), Some(won(0, 60_000))), "triumph");
    assert_eq!([&versus, &zen].map(|each| standing(each, won(9, 9), None)), ["best", ""]);
}

fn tried(steps: &[Step]) -> Tries {
    steps.iter().fold(Tries::default(), |tries, &step| tries.after(step))
}

#[test]
fn a_try_is_a_miss_from_its_first_piece_until_it_is_won() {
    use Step::{Begun, Helped, Solved};
    let summary = |steps| (tried(steps).misses, tried(steps).is_clean(), tried(steps).stars_won());
    assert_eq!(summary(&[Begun]), (1, false, -1));
    assert_eq!(summary(&[Begun, Solved]), (0, true, 1));
    assert_eq!(summary(&[Begun, Begun, Solved]), (1, false, 0));
    assert_eq!(summary(&[Helped, Begun, Solved]), (0, false, 0));
    assert_eq!(tried(&[Begun, Solved, Helped, Begun]), tried(&[Begun, Solved]));
}

fn puzzle(goal: &str, queue: &str, board: &str, keys: &str) -> Game {
    let mut game = Game::new(Options { goal: goal.into(), ..options(Mode::Puzzle, queue, board) }).unwrap();
    game.taps(keys);
    game
}

#[test]
fn moving_or_holding_a_piece_begins_no_try() {
    let steps = |keys| Step::taken_in(&puzzle("lines:1", "OI", "###....###", keys));
    assert_eq!(
        [steps("<xc"), steps("!"), steps("c!")],
        [&[][..], &[Step::Begun], &[Step::Begun, Step::Solved]]
    );
}

#[test]
fn a_lost_puzzle_has_its_own_reason() {
    let (slot, half_slot) = ("####....../###...####/####.#####", "####....../###...##../####.#####");
    let tower = ["....##...."; 19].join("/");
    for (goal, queue, board, keys, reason) in [
        ("spin:2", "T", slot, "xvx!", None),
        ("spin:2", "TO", half_slot, "xvx!", None),
        ("spin:2", "TO", half_slot, "xvx!<<<<!", Some(Failure::OtherSpin)),
        ("spin:2", "T", "###...####/####.#####", "a!", Some(Failure::NotSpun)),
        ("spin:1", "T", ".#########", "<<<vx!", Some(Failure::MiniSpin)),
        ("spin:2", "IT", "###....###", "!!", Some(Failure::RanOut)),
        ("spin:2", "OOOOT", &tower, "!!!", Some(Failure::ToppedOut)),
        ("allClear", "T", "###...####/####.#####/#.########", "a!", Some(Failure::RanOut)),
    ] {
        assert_eq!(Failure::of(&puzzle(goal, queue, board, keys)), reason, "{goal} {queue} {keys}");
    }
}

/// A game that took `seconds`, and whose clears are given in the order of `CLEAR_KINDS`.
pub(super) fn summed_up(mode: Mode, seconds: i64, pieces: u32, clears: [u32; 9], attack: u32) -> Game {
    let mut game = custom(mode, "gravity=none", "", "");
    game.tick(1000 * seconds);
    let rows = [1, 2, 3, 4, 1, 0, 1, 2, 3];
    let tally = &mut game.position.tally;
    (tally.pieces, tally.clears, tally.attack) = (pieces, clears, attack);
    tally.lines = clears.iter().zip(rows).map(|(count, rows)| count * rows).sum();
    game.effort.locks = pieces;
    game.decide(Status::Won);
    game
}

#[test]
fn a_beginner_is_told_the_basics() {
    let advice =
        |mode, queue, board, drops| Advice::of(game(mode, queue, board).taps(&"!".repeat(drops)), true);
    assert_eq!(advice(Mode::Marathon, "", "", 99), Some(Advice::Fill));
    assert_eq!(advice(Mode::Marathon, "I", "XXX....XXX", 99), Some(Advice::Gaps));
    assert_eq!(advice(Mode::Marathon, "I", "X........./XXX....XXX", 1), Some(Advice::Quads));
    assert_eq!(advice(Mode::Versus, "I", "X........./XXX....XXX", 1), Some(Advice::Attack));
    assert_eq!(advice(Mode::Sprint, "I", "X........./XXX....XXX", 1), Some(Advice::Ahead));
    assert_eq!(advice(Mode::Zen, "I1", &"XXXXX.XXXX/".repeat(5), 1), Some(Advice::Spins));
}

#[test]
fn small_clears_are_no_fault_in_a_player_who_attacks_with_them() {
    let singles = [8, 2, 0, 0, 0, 0, 0, 0, 0];
    let mut all_clears = summed_up(Mode::Versus, 20, 30, singles, 32);
    all_clears.position.tally.all_clears = 3;
    assert_eq!(Advice::of(&all_clears, true), None);
    assert_eq!(Advice::of(&summed_up(Mode::Versus, 20, 30, singles, 20), true), None, "a long combo");
    assert_eq!(Advice::of(&summed_up(Mode::Versus, 20, 30, singles, 2), true), Some(Advice::Attack));
}

#[test]
fn advice_suits_the_players_level() {
    let quads = [0, 0, 0, 10, 0, 0, 0, 0, 0];
    let sprint = |seconds, faults, by_keys| {
        let mut game = summed_up(Mode::Sprint, seconds, 100, quads, 0);
        game.effort.faults = faults;
        Advice::of(&game, by_keys)
    };
    assert_eq!([sprint(200, 60, true), sprint(200, 60, false)], [Some(Advice::Keys), Some(Advice::Ahead)]);
    assert_eq!([sprint(32, 60, true), sprint(32, 3, true)], [Some(Advice::Finesse), None]);
    let ultra = |clears| Advice::of(&summed_up(Mode::Ultra, 100, 100, clears, 0), true);
    assert_eq!(ultra(quads), Some(Advice::Spins));
    assert_eq!(ultra([2, 0, 0, 2, 0, 0, 0, 9, 0]), Some(Advice::Chain));
    assert_eq!(ultra([0, 0, 0, 2, 0, 0, 0, 9, 0]), None, "the chain was never broken");
}
