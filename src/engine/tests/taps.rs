use super::{game, overrides};
use crate::engine::event::Happened;
use crate::engine::piece::Footprint;
use crate::engine::taps::TapRoute;
use crate::{Action, Game, Mode, Options};

/// Returns where the piece locked.
fn play(game: &mut Game, place: &TapRoute) -> Footprint {
    for &action in &place.taps {
        game.key_down(action, 0);
        game.key_up(action, 0);
    }
    let mut locks = game.happenings().into_iter().filter_map(|happened| match happened {
        Happened::Lock { cells, .. } => Some(Footprint::of(cells)),
        _ => None,
    });
    locks.next_back().unwrap()
}

#[test]
fn an_empty_well_has_the_known_counts() {
    for (piece, count) in [("O", 9), ("I", 17), ("S", 17), ("T", 34), ("L", 34)] {
        assert_eq!(game(Mode::Zen, piece, "").tap_routes().len(), count, "{piece}");
    }
}

#[test]
fn a_tuck_is_found_and_comes_first_if_it_clears() {
    let places = game(Mode::Zen, "O", "##....####/....######/....######").tap_routes();
    assert_eq!(Footprint::of(places[0].cells).corner, (0, 0));
    assert!(places[0].taps.contains(&Action::SoftDrop));
}

#[test]
fn the_taps_lock_the_piece_in_the_place_shown() {
    for (seed, rules) in [(1, ""), (2, "width=5"), (3, "width=16 rows=8")] {
        let mut game =
            Game::new(Options { rules: overrides(rules), ..Options::new(Mode::Zen, seed) }).unwrap();
        for turn in 0..40 {
            let places = game.tap_routes();
            for place in &places {
                assert_eq!(play(&mut game.clone(), place), Footprint::of(place.cells));
            }
            play(&mut game, &places[turn * 7 % places.len()]);
        }
    }
}

#[test]
fn the_first_offer_keeps_a_game_going() {
    let mut game = Game::new(Options::new(Mode::Zen, 9)).unwrap();
    for _ in 0..250 {
        let places = game.tap_routes();
        play(&mut game, &places[0]);
    }
    assert!(game.lines() >= 95, "{}", game.lines());
}
