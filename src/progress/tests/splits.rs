use crate::engine::tests::{custom, game};
use crate::progress::splits::{self, Split};
use crate::{Game, Input, Lines, Mode, Options, Recorder, Side, verify};

fn shown(split: Split) -> (u32, u64, Option<i64>, bool) {
    (split.mark, split.value, split.gap, split.is_behind)
}

#[test]
fn a_sprint_is_compared_at_every_line_and_tabled_by_quarters() {
    let mut sprint = game(Mode::Sprint, "I1I1I1", &["XXXXX.XXXX"; 12].join("/"));
    assert_eq!(splits::latest(&sprint, &[1; 40]), None);
    sprint.taps_at("!", 500).taps_at("!", 1200).taps_at("!", 2000);
    let best: Vec<_> = (1..=40).map(|line| 180 * line).collect();
    assert_eq!(splits::latest(&sprint, &best).map(shown), Some((12, 2000, Some(-160), false)));
    let table: Vec<_> = splits::by_quarters(&sprint, &best).into_iter().map(shown).collect();
    assert_eq!(table, [(10, 2000, Some(200), true)]);
}

#[test]
fn a_timed_game_is_compared_by_its_score_as_each_quarter_ended() {
    let mut ultra = custom(Mode::Ultra, "gravity=none", "", "");
    let early = ultra.taps_at("!", 29_999).score();
    assert!(splits::of(&ultra).is_empty());
    let later = ultra.taps_at("!", 30_001).score();
    assert_eq!(splits::latest(&ultra, &[early + 5]).map(shown), Some((30_000, early, Some(-5), true)));
    ultra.taps_at("v", 119_000).tick(120_000);
    assert!(ultra.score() > later);
    assert_eq!(splits::of(&ultra), [early, later, later, ultra.score()]);
    assert_eq!(splits::latest(&ultra, &[1, 2]).map(shown), Some((120_000, ultra.score(), None, false)));
}

#[test]
fn a_digs_replay_gives_the_time_of_each_quarter_of_its_rows() {
    let options = Options { lines: Some(Lines::Count(10)), ..Options::new(Mode::Dig, 3) };
    let mut dig = Recorder::new(options).unwrap();
    let dug = |game: &Game| game.progress().unwrap().0;
    let mut row_times = Vec::new();
    while dug(dig.game()) < 5 {
        let time = dig.game().time() + 100;
        dig.tick(time.into());
        let worth = |placement: &_| {
            let mut after = dig.game().clone();
            after.input(Input::Place(*placement), time.into()).unwrap();
            let field = &after.position.field;
            let blocks_over = |x, y| (y..field.height()).filter(|&y| field.code(x, y) != 0).count();
            let cells = (0..10).flat_map(|x| (0..field.height()).map(move |y| (x, y)));
            let cost = |(x, y)| if field.code(x, y) == 0 { 8 * blocks_over(x, y) } else { y };
            (dug(&after), std::cmp::Reverse(cells.map(cost).sum::<usize>()))
        };
        let best = dig.game().placements().into_iter().max_by_key(worth).unwrap();
        dig.input(Side::Player, Input::Place(best), time.into()).unwrap();
        row_times.resize(dug(dig.game()) as usize, u64::from(time));
    }
    assert_eq!(splits::of(&verify(&dig.replay()).unwrap()), [3, 5].map(|row| row_times[row - 1]));
}

#[test]
fn other_games_have_no_splits() {
    for mode in [Mode::Marathon, Mode::Zen, Mode::Versus] {
        let mut played = game(mode, "I", "XXX....XXX");
        assert_eq!((played.taps("!").lines(), splits::of(&played)), (1, Vec::new()), "{mode:?}");
    }
}
