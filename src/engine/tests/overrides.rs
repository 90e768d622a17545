//! Each rule that can be overridden, and what is refused.

use std::collections::HashSet;

use super::*;
use crate::engine::rules::MODERN_SPEEDS;
use crate::engine::rules::table::Rule;
use crate::engine::scoring::Spin;
use crate::{Gravity, Input, LockDelay, Piece, Status};

fn refusal(mode: Mode, rules: Overrides) -> String {
    Game::new(Options { rules, ..Options::new(mode, 1) }).err().expect("the rules were taken").to_string()
}

#[test]
fn tags_rise_so_that_replays_can_list_them_in_order() {
    assert!(Rule::ALL.is_sorted_by(|earlier, later| earlier.tag < later.tag));
}

#[test]
fn a_bad_rule_is_named() {
    for (mode, rules, message) in [
        (Mode::Zen, "width=3", "width must be from 4 to 16, not 3"),
        (Mode::Zen, "width=17", "width must be from 4 to 16, not 17"),
        (Mode::Zen, "version=3", "version must be from 1 to 2, not 3"),
        (Mode::Zen, "gravity=0", "gravity must be from 1 to 60000 or \"instant\" or \"none\", not 0"),
        (Mode::Zen, "garbageEvery=99", "garbageEvery must be 0 for never, or at least 100"),
        (Mode::Dig, "garbageEvery=500", "garbageEvery is not a rule of dig, which has garbage of its own"),
        (Mode::Sprint, "lockDelay=none", "lockDelay \"none\" needs gravity \"none\""),
        (Mode::Zen, "lockDelay=step", "lockDelay \"step\" needs a gravity in ms"),
        (Mode::Tall, "spins=t", "spins is not a rule of the classic modes"),
    ] {
        assert_eq!(refusal(mode, overrides(rules)), message);
    }
    let curve = Overrides { gravity: Some(Gravity::ByLevel(MODERN_SPEEDS)), ..Overrides::default() };
    assert!(refusal(Mode::Zen, curve).starts_with("gravity must be"));
    let held = Options { hold: Some(Piece::T), rules: overrides("hold=false"), ..Options::default() };
    assert_eq!(Game::new(held).err().unwrap().to_string(), "hold needs rules with a hold");
}

#[test]
fn overrides_that_change_nothing_are_dropped() {
    let kept = |mode, rules| custom(mode, rules, "", "").options().rules;
    assert_eq!(
        kept(Mode::Sprint, "version=2 width=10 gravity=1000 hold=true previews=2"),
        overrides("previews=2")
    );
    // Marathon's own gravity starts at 1000, and rises.
    assert_eq!(kept(Mode::Marathon, "gravity=1000"), overrides("gravity=1000"));
    assert_eq!(kept(Mode::Zen, "gravity=300 lockDelay=500"), overrides("gravity=300"));
}

#[test]
fn every_piece_comes_in_near_the_middle_and_top_of_any_field() {
    for (width, rows) in (4..=16).flat_map(|width| [4, 20, 36].map(|rows| (width, rows))) {
        for (mode, piece) in [Mode::Sprint, Mode::Tall, Mode::Wide]
            .into_iter()
            .flat_map(|mode| "ILOZTJS".chars().map(move |piece| (mode, piece)))
        {
            let game = custom(mode, &format!("width={width} rows={rows}"), &piece.to_string(), "");
            let cells = game.rules.shapes.cells(game.at());
            let middle = cells.iter().map(|&(x, _)| f64::from(x) + 0.5).sum::<f64>() / 4.0;
            assert!((middle - f64::from(width) / 2.0).abs() <= 1.5, "{piece} in {mode:?} at width {width}");
            assert!(cells.iter().all(|&(_, y)| (rows - 2..rows + 3).contains(&y)), "{piece} in {mode:?}");
        }
    }
}

#[test]
fn rows_clear_at_the_narrowest_and_the_widest() {
    assert_eq!(custom(Mode::Sprint, "width=4", "I", "").taps("!").lines(), 1);
    let mut game = custom(Mode::Sprint, "width=16", "I", "############....");
    game.taps(&">".repeat(9)).taps("!");
    assert_eq!((game.lines(), game.effort.faults), (1, 8));
}

#[test]
fn a_low_well_tops_out_sooner_and_digs_fewer_rows_at_once() {
    let mut game = custom(Mode::Sprint, "rows=4", "OOO", "");
    assert_eq!((game.height(), game.in_danger()), (7, false));
    assert_eq!((game.taps("!!").status(), game.taps("!").status()), (Status::Playing, Status::Over));
    assert_eq!(custom(Mode::Dig, "rows=8", "", "").position.field.height(), 4);
}

#[test]
fn gravity_is_the_same_at_every_level() {
    let options = Options { level: 15, rules: overrides("gravity=250"), ..Options::default() };
    let mut game = Game::new(options).unwrap();
    assert_eq!([249, 250, 1000].map(|time| game.origin_at(time).1), [19, 18, 15]);
    assert_eq!(custom(Mode::Sprint, "gravity=none", "", "").origin_at(3_600_000).1, 19);
}

#[test]
fn soft_drop_is_never_slower_than_its_factor_in_rows_a_second() {
    let mut game = custom(Mode::Sprint, "gravity=60000", "", "");
    game.input(Input::SetHandling(Handling::default()), 0).unwrap();
    game.key_down(Action::SoftDrop, 0);
    assert_eq!(game.origin_at(500).1, 8);
}

#[test]
fn under_instant_gravity_a_slide_falls_into_the_first_gap() {
    let mut game = custom(Mode::Sprint, "gravity=instant", "O", "#..######./#..######.");
    assert_eq!((game.at().x, game.at().y), (4, 2));
    game.input(Input::SetHandling(Handling { das: 0, arr: 0, ..Handling::default() }), 0).unwrap();
    game.taps("<");
    assert_eq!((game.at().x, game.at().y), (1, 0));
    assert_eq!([499, 500].map(|time| game.pieces_at(time)), [0, 1]);
}

#[test]
fn the_lock_delay_is_as_set_and_comes_with_gravity() {
    let mut game = custom(Mode::Sprint, "lockDelay=120", "", "");
    assert_eq!([119, 120].map(|time| game.taps("v").clone().pieces_at(time)), [0, 1]);
    for (mode, rules) in [(Mode::Zen, "gravity=100"), (Mode::Tall, "gravity=instant")] {
        assert_eq!(custom(mode, rules, "", "").rules.lock_delay, LockDelay::Millis(500));
    }
}

#[test]
fn a_forgiving_game_under_gravity_ends_only_if_it_is_left_alone() {
    let mut idle = custom(Mode::Zen, "gravity=instant lockDelay=0", "", "");
    assert_eq!((idle.status(), idle.happenings().contains(&Happened::Wipe)), (Status::Over, true));
    let after_keys = |gap: i64| {
        let mut game = custom(Mode::Zen, "gravity=instant", "", "");
        (0..500).for_each(|key| _ = game.taps_at("c", key * gap));
        game.status()
    };
    assert_eq!([300, 900].map(after_keys), [Status::Playing, Status::Over]);
}

#[test]
fn the_next_piece_waits_for_the_entry_delay_and_longer_after_a_clear() {
    for (board, due) in [("", 300), ("###....###", 700)] {
        let mut game = custom(Mode::Sprint, "entryDelay=200 clearDelay=400", "IO", board);
        game.taps_at("!", 100).taps_at("!<", due - 1);
        assert_eq!((game.pieces(), game.pose()), (1, None));
        assert_eq!(game.origin_at(due), (4, 19));
    }
}

#[test]
fn an_undo_in_the_entry_delay_takes_back_one_piece() {
    let mut game = custom(Mode::Zen, "entryDelay=200", "TIO", "");
    game.taps("!").taps_at("!", 200).input(Input::Undo, 300).unwrap();
    assert_eq!((game.pieces(), game.at().piece), (1, Piece::I));
}

#[test]
fn keys_that_are_down_act_on_a_new_piece_only_under_initial() {
    let entered = |rules, actions: &[Action]| {
        let mut game = custom(Mode::Sprint, rules, "OTL", "");
        game.taps("!");
        actions.iter().for_each(|&action| game.key_down(action, 50));
        game.tick(100);
        (game.at().piece, game.at().facing as u8, game.hold())
    };
    let initial = "entryDelay=100 initial=true";
    assert_eq!(entered("entryDelay=100", &[Action::RotateCw, Action::Hold]), (Piece::T, 0, None));
    assert_eq!(entered(initial, &[Action::RotateCcw]), (Piece::T, 3, None));
    assert_eq!(entered(initial, &[Action::Rotate180, Action::Hold]), (Piece::L, 2, Some(Piece::T)));
}

#[test]
fn an_initial_turn_comes_before_instant_gravity() {
    let mut game = custom(Mode::Sprint, "gravity=instant initial=true", "OI", &rows("#####.###.", 4));
    game.taps("<<<<").key_down(Action::RotateCw, 0);
    let cells = game.taps("!").rules.shapes.cells(game.at());
    assert_eq!(cells, [(5, 3), (5, 2), (5, 1), (5, 0)]);
}

#[test]
fn timed_garbage_waits_its_delay_and_rises_at_a_lock() {
    let mut game = custom(Mode::Zen, "garbageEvery=1000 garbageDelay=600", "", "");
    let mut seen = |time| (game.taps_at("!", time).waiting_garbage(), game.board().matches('#').count() / 9);
    assert_eq!([999, 1000, 1599, 1600, 3700].map(&mut seen), [(0, 0), (1, 0), (1, 0), (0, 1), (0, 3)]);
}

#[test]
fn timed_garbage_rests_while_its_queue_is_full_and_then_keeps_its_beat() {
    let mut game = custom(Mode::Zen, "garbageEvery=100", "", "");
    game.tick(3_600_050);
    assert_eq!((game.waiting_garbage(), game.next_due()), (31 + 255, None));
    assert_eq!(game.taps("!").next_due(), Some(3_600_100));
}

#[test]
fn an_attack_cancels_timed_garbage_and_sends_nothing() {
    let mut game = custom(Mode::Zen, "garbageEvery=1000", "O", "#........./####..####/####..####");
    assert_eq!((game.taps_at("!", 3000).waiting_garbage(), game.take_attack()), (2, 0));
}

#[test]
fn an_attack_in_versus_waits_its_delay() {
    let mut game = custom(Mode::Versus, "garbageDelay=400", "", "");
    game.input(Input::Garbage(3), 100).unwrap();
    assert_eq!([499, 500].map(|time| game.taps_at("!", time).waiting_garbage()), [3, 0]);
}

#[test]
fn previews_hold_and_ghost_are_as_set() {
    let mut game = custom(Mode::Sprint, "previews=7 hold=false ghost=false", "", "");
    let mut cells = Vec::new();
    game.draw(&mut cells);
    assert_eq!((game.next().count(), game.taps("c").hold(), game.can_hold()), (7, None, false));
    assert!(cells.iter().all(|cell| cell & Game::GHOST == 0));
    assert_eq!(custom(Mode::Wide, "hold=true", "T", "").taps("c").hold(), Some(Piece::T));
}

#[test]
fn the_dealer_is_as_set() {
    let whole_bags = |mode, rules| {
        let pieces: Vec<_> =
            custom(mode, rules, "", "").position.dealer.upcoming().skip(6).take(70).collect();
        pieces.chunks(7).all(|bag| bag.iter().map(|dealt| dealt.piece).collect::<HashSet<_>>().len() == 7)
    };
    assert!(whole_bags(Mode::Tall, "dealer=bag") && !whole_bags(Mode::Sprint, "dealer=random"));
}

#[test]
fn a_piece_turned_into_a_place_that_it_cannot_leave_is_a_mini_under_all_spins() {
    let spun = |rules, board| {
        let mut game = custom(Mode::Zen, rules, "S", board);
        game.taps("x<vx!");
        (game.position.tally.lines, game.position.streak.chain > 0, game.position.tally.attack)
    };
    let slot = "#........./####..####/###..#####";
    assert_eq!([spun("spins=all", slot), spun("", slot)], [(2, true, 1), (2, false, 1)]);
    let open = custom(Mode::Zen, "spins=all", "S", "").taps("vx!").happenings();
    assert!(open.iter().any(|event| matches!(event, Happened::Lock { spin: Spin::None, .. })));
}

#[test]
fn practice_keeps_the_field_and_drops_the_clock() {
    let game = custom(Mode::Sprint, "width=6 gravity=instant entryDelay=90 garbageEvery=500", "", "##..##");
    let practice = Game::new(game.practice()).unwrap();
    assert_eq!((practice.options().rules, practice.board()), (overrides("width=6"), game.board()));
}
