//! Points, attack, spins, levels and finesse.

use super::*;
use crate::engine::attack::AttackTable::Standard;
use crate::engine::scoring::{Clear, Spin, Streak};

const DOUBLE_SLOT: &str = "####....../###...####/####.#####";
const WALL_SLOT: &str = ".#########";
const TRIPLE_SLOT: &str = "##......../#........./#.########/#..#######/#.########";

fn clear(spin: Spin, rows: u8) -> Clear {
    Streak::default().lock(rows, spin, false, Standard)
}

/// Each clear with its points.
fn clears(game: &mut Game) -> Vec<(Clear, u64)> {
    let cleared =
        |kind| if let Happened::Clear { clear, points, .. } = kind { Some((clear, points)) } else { None };
    game.happenings().into_iter().filter_map(cleared).collect()
}

#[test]
fn the_score_and_attack_tables() {
    use Spin::{Full, Mini, None};
    for (spin, rows, points, attack) in [
        (None, 0, 0, 0),
        (None, 1, 100, 0),
        (None, 2, 300, 1),
        (None, 3, 500, 2),
        (None, 4, 800, 4),
        (Mini, 0, 100, 0),
        (Mini, 1, 200, 0),
        (Mini, 2, 400, 1),
        (Full, 0, 400, 0),
        (Full, 1, 800, 2),
        (Full, 2, 1200, 4),
        (Full, 3, 1600, 6),
    ] {
        let plain = clear(spin, rows);
        assert_eq!((plain.points(1), plain.points(7), plain.attack), (points, 7 * points, attack));
        let chained = Streak { clears: 0, chain: 1 }.lock(rows, spin, false, Standard);
        let hard = rows == 4 || rows > 0 && spin != None;
        let expected = if hard { (points * 3 / 2, attack + 1) } else { (points, attack) };
        assert_eq!((chained.points(1), chained.attack), expected, "{plain:?} after a hard clear");
    }
}

#[test]
fn all_clears_add_points_and_replace_the_attack() {
    for (spin, rows, back_to_back, points) in [
        (Spin::None, 1, false, 100 + 800),
        (Spin::None, 2, false, 300 + 1200),
        (Spin::None, 3, false, 500 + 1800),
        (Spin::None, 4, false, 800 + 2000),
        (Spin::None, 4, true, 1200 + 3200),
        (Spin::Full, 2, true, 1800 + 1200),
    ] {
        let all = Clear { all_clear: true, back_to_back, combo: 4, ..clear(spin, rows) };
        assert_eq!((all.points(2), Standard.attack(all, 0)), (2 * (points + 200), 10));
    }
    let mut game = game(Mode::Zen, "I", "###....###");
    assert_eq!(game.taps("!").score(), 2 * 19 + 900);
}

#[test]
fn combos_count_from_zero_and_end_at_a_lock_without_a_clear() {
    let mut streak = Streak::default();
    for (count, attack) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
        let clear = streak.lock(1, Spin::None, false, Standard);
        assert_eq!((clear.points(3), clear.attack), (3 * (100 + 50 * count), attack));
    }
    assert_eq!(streak.lock(0, Spin::Full, false, Standard).attack, 0);
    assert_eq!(streak.lock(1, Spin::None, false, Standard).combo, 0);
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    let mut streak = Streak::default();
    let locks = [
        (4, Spin::None),
        (0, Spin::None),
        (1, Spin::Mini),
        (0, Spin::Full),
        (4, Spin::None),
        (3, Spin::None),
        (4, Spin::None),
    ];
    let chained = locks.map(|(rows, spin)| streak.lock(rows, spin, false, Standard).back_to_back);
    assert_eq!(chained, [false, false, true, false, true, false, false]);
}

#[test]
fn spins_are_told_apart_in_play() {
    let open_corner = "##......../#........./#.########/#..#######/#..#######";
    for (board, keys, spin, rows) in [
        (DOUBLE_SLOT, "xvx!", Spin::Full, 2),
        (WALL_SLOT, "<<<vx!", Spin::Mini, 1),
        (WALL_SLOT, "x<<<<!", Spin::None, 1),
        (TRIPLE_SLOT, "v<<x!", Spin::Full, 3),
        // One front corner is open, so only the last kick makes this one full.
        (open_corner, "v<<x!", Spin::Full, 2),
        // Two corners only.
        ("###...####/####.#####", "xvx!", Spin::None, 2),
        // A shift that fails leaves the turn as the last move.
        (DOUBLE_SLOT, "xvx<!", Spin::Full, 2),
    ] {
        let made = clears(game(Mode::Zen, "T", board).taps(keys))[0].0;
        assert_eq!((made.spin, made.rows), (spin, rows), "{board} {keys}");
    }
}

#[test]
fn a_spin_without_a_clear_scores_and_drops_are_not_times_the_level() {
    let options = Options { level: 3, ..options(Mode::Marathon, "TO", "####....../###...###./####.####.") };
    let mut game = Game::new(options).unwrap();
    assert_eq!(game.taps("xvx!").score(), 18 + 3 * 400);
    assert_eq!(game.taps(">>!").score(), 18 + 3 * 400 + 2 * 17);
}

#[test]
fn a_clear_scores_at_the_level_before_it() {
    let mut game = game(Mode::Marathon, "IIII", &rows("#####.####", 17));
    let points: Vec<_> = clears(game.taps("x!x!x!x!")).iter().map(|&(_, points)| points).collect();
    assert_eq!(points, [800, 1250, 1300, 2 * 1350]);
    assert_eq!((game.lines(), game.level()), (16, 2));
}

#[test]
fn the_level_rises_except_in_sprint_and_never_below_the_start() {
    for (mode, start, level) in [(Mode::Ultra, 1, 2), (Mode::Sprint, 1, 1), (Mode::Marathon, 5, 5)] {
        let options = Options { level: start, ..options(mode, "III", &rows("#####.####", 13)) };
        let mut game = Game::new(options).unwrap();
        assert_eq!(game.taps("x!x!x!").level(), level);
        assert_eq!(game.happenings().contains(&Happened::LevelUp(level)), level > start);
    }
}

#[test]
fn finesse_counts_presses_beyond_the_fewest() {
    for (board, keys, faults) in [
        ("", "!", 0),
        ("", "<<!", 0),
        ("", "<>!", 2),
        // Holding left gets there in one press.
        ("", "<<<!", 2),
        ("", "xxx!", 2),
        ("", "xx!", 1),
        ("", "a!", 0),
        // Soft drop neither costs nor excuses.
        ("", "v!", 0),
        ("", "<v>!", 2),
        // A hold starts the count again.
        ("", "<>c!", 0),
        // A tuck and a spin.
        ("###......./........../..........", "<>v<<<!", 0),
        (DOUBLE_SLOT, "<>xvx!", 0),
    ] {
        assert_eq!(game(Mode::Zen, "TT", board).taps(keys).effort.faults, faults, "{keys}");
    }
    // An S that is turned half way round covers the same cells as one that isn't.
    assert_eq!(game(Mode::Zen, "S", "").taps("a!").effort.faults, 1);
    assert_eq!(game(Mode::Tall, "T", "").taps("<>!").taps_at("", 500).effort.faults, 0);
}

#[test]
fn pace_keeps_every_lock_in_a_bounded_number_of_spans() {
    let mut game = game(Mode::Zen, "", "");
    for piece in 1..=1200 {
        game.taps_at("!", piece * 500);
    }
    let mut start = 0;
    let count = |(end, rate): (u32, f64)| {
        let ms = end - std::mem::replace(&mut start, end);
        (end, ms, (rate * f64::from(ms) / 1000.0).round() as u32)
    };
    let spans: Vec<_> = game.effort.pace(game.time()).map(count).collect();
    assert!((16..=32).contains(&spans.len()));
    assert_eq!(spans.iter().fold((0, 0), |sum, span| (sum.0 + span.1, sum.1 + span.2)), (600_000, 1200));
    assert!(spans.iter().all(|&(_, ms, locks)| locks.abs_diff(ms / 500) <= 1));
}

#[test]
fn splits_give_the_time_of_each_line() {
    let mut game = game(Mode::Sprint, "OO", &rows("####..####", 3));
    assert_eq!(game.taps_at("!", 300).taps_at("!", 900).effort.splits(), [300, 300, 900]);
}

#[test]
fn back_to_back_bonuses_are_counted_until_a_plain_clear_and_undone() {
    let mut game = game(Mode::Zen, "IIII", &rows("#########.", 13));
    let mut chain = || game.taps("x>>>>!").position.tally.chain;
    assert_eq!([chain(), chain(), chain(), chain()], [0, 1, 2, 0]);
    game.input(crate::Input::Undo, 0).unwrap();
    assert_eq!(game.position.tally.chain, 2);
}
