//! Which games are ordinary ones, and which compete with each other.

use super::*;
use crate::engine::options::Carry;
use crate::engine::ranking::Rank;
use crate::{Input, Lines, Piece};

fn ranked(options: Options) -> bool {
    Game::new(options).unwrap().is_ranked()
}

#[test]
fn a_modes_own_choices_are_ranked() {
    let endless = Options { level: 9, lines: Some(Lines::Endless), ..Options::default() };
    let old = Options { rules: overrides("version=1 width=10"), ..Options::new(Mode::Ultra, 1) };
    let matched = Options { opponent: Some(2), ..Options::new(Mode::Versus, 1) };
    for options in [endless, old, matched, Options::new(Mode::Daily, 20_261_225), Options::new(Mode::Wide, 1)]
    {
        assert!(ranked(options.clone()), "{options:?}");
    }
}

#[test]
fn anything_that_makes_it_easier_or_other_is_not() {
    let endless = Options { lines: Some(Lines::Endless), ..Options::default() };
    for options in [
        Options { queue: "I".into(), ..Options::default() },
        Options { board: "#.........".into(), ..Options::default() },
        Options { hold: Some(Piece::I), ..Options::default() },
        Options { carry: Some(Carry::default()), ..endless },
        Options { rules: overrides("previews=6"), ..Options::default() },
        Options::new(Mode::Daily, 7),
        Options::new(Mode::Daily, 20_260_229),
        Options::new(Mode::Versus, 1),
        Options::new(Mode::Zen, 1),
    ] {
        assert!(!ranked(options.clone()), "{options:?}");
    }
    let mut game = Game::new(Options::default()).unwrap();
    game.input(Input::Hint, 5).unwrap();
    assert!(!game.is_ranked());
}

#[test]
fn custom_rules_compete_among_themselves() {
    let game = custom(Mode::Sprint, "width=4 version=1", "", "");
    assert_eq!((game.can_be_best(), game.is_ranked()), (true, false));
    assert_eq!(game.options().variant(), "sprint:40:width=4");
}

#[test]
fn variants_keep_the_names_that_records_have() {
    let rules = overrides("dealer=random initial=true gravity=instant entryDelay=200 width=10");
    for (options, variant) in [
        (Options { level: 15, lines: Some(Lines::Endless), ..Options::default() }, "marathon:15:endless"),
        (Options::new(Mode::Dig, 7), "dig:18"),
        (Options::new(Mode::Ultra, 7), "ultra"),
        (Options::new(Mode::Daily, 20_261_225), "daily:20261225"),
        (Options { opponent: Some(3), ..Options::new(Mode::Versus, 7) }, "versus:3"),
        (
            Options { rules, ..Options::default() },
            "marathon:1:150:gravity=instant:entryDelay=200:initial=true:dealer=random",
        ),
    ] {
        assert_eq!(options.resolve().unwrap().options.variant(), variant);
    }
}

#[test]
fn an_endless_game_under_timed_garbage_is_ranked_by_how_long_it_lasts() {
    let rank = |mode, lines| {
        let options = Options { lines, rules: overrides("garbageEvery=3000"), ..Options::new(mode, 1) };
        options.resolve().unwrap().rules.rank
    };
    assert_eq!(rank(Mode::Marathon, Some(Lines::Endless)), Some(Rank::Longest));
    let still = Options {
        lines: Some(Lines::Endless),
        rules: overrides("garbageEvery=3000 gravity=none"),
        ..Options::default()
    };
    assert_eq!(still.resolve().unwrap().rules.rank, Some(Rank::Score));
    assert_eq!([rank(Mode::Marathon, None), rank(Mode::Zen, None)], [Some(Rank::Score), None]);
}

#[test]
fn a_variant_names_its_options() {
    let variants = [
        "marathon:3:endless:width=4:gravity=instant:hold=false",
        "sprint:20",
        "daily:20261225",
        "versus:7",
        "versus:garbageDelay=400",
        "zen",
    ];
    for variant in variants {
        assert_eq!(Options::of_variant(variant).unwrap().resolve().unwrap().options.variant(), variant);
    }
    for unknown in ["", "blitz", "sprint", "sprint:x", "zen:speed=1", "zen:width=99", "zen:1:2"] {
        assert_eq!(Options::of_variant(unknown), None, "{unknown}");
    }
    let series = ["daily:20261225:width=4", "daily", "sprint:40"].map(crate::engine::ranking::series_of);
    assert_eq!(series, ["daily:width=4", "daily", "sprint:40"]);
}
