use crate::progress::club::{ClubEntry, ClubGame, Exclusion, rank};
use crate::{Action, Game, Mode, Options};

/// A game that has scored more with each drop.
fn entry(name: &str, mode: Mode, seed: u32, drops: i64) -> ClubEntry {
    let mut game = Game::new(Options::new(mode, seed)).unwrap();
    for drop in 1..=drops {
        game.key_down(Action::HardDrop, 100 * drop);
        game.key_up(Action::HardDrop, 100 * drop);
    }
    ClubEntry { name: name.into(), is_guess: false, has_replay: true, game: Some(ClubGame::of(&game)) }
}

#[test]
fn each_entry_is_ranked_or_left_out_with_its_reason() {
    let entries = [
        entry("Ann", Mode::Ultra, 1, 1),
        entry("Bob", Mode::Ultra, 1, 2),
        entry("Ann", Mode::Ultra, 1, 3),
        entry("Cy", Mode::Ultra, 1, 2),
        entry("Di", Mode::Ultra, 2, 4),
        entry("Ed", Mode::Marathon, 1, 5),
        entry("Flo", Mode::Zen, 1, 6),
        ClubEntry { has_replay: true, ..ClubEntry::default() },
        ClubEntry::default(),
    ];
    let table = rank(&entries, None);
    assert_eq!(
        table.ranked.iter().map(|each| (each.index, each.place)).collect::<Vec<_>>(),
        [(2, 1), (1, 2)]
    );
    let reasons: Vec<_> = table.excluded.iter().map(|each| (each.index, each.why, each.of)).collect();
    let expected = [
        (0, Exclusion::Bettered, Some(2)),
        (3, Exclusion::Copy, Some(1)),
        (4, Exclusion::OtherPieces, None),
        (5, Exclusion::OtherGame, None),
        (6, Exclusion::Unranked, None),
        (7, Exclusion::Damaged, None),
        (8, Exclusion::PiecesOnly, None),
    ];
    assert_eq!(reasons, expected);
    assert_eq!(rank(&entries, Some(false)).ranked[0].index, 4);
}

#[test]
fn equals_share_a_place() {
    let entries = [(1, 1), (2, 0), (3, 0)].map(|(seed, drops)| entry("", Mode::Ultra, seed, drops));
    assert_eq!(rank(&entries, None).ranked.iter().map(|each| each.place).collect::<Vec<_>>(), [1, 2, 2]);
}
