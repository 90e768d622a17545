//! What comes after a move, and what other programs allow, in games that are made of imported facts.

use super::*;
use crate::coach::exam::Player;
use crate::coach::report::moves::Turns;
use crate::coach::review_json;
use crate::engine::piece::Piece;
use crate::engine::scoring::Spin;
use crate::engine::source::{Fact, Imported, Locked, Site, Source};
use crate::{Input, Options};

fn imported(options: Options) -> Recorder {
    let source = Source { site: Site::Tetrio, exact: true, round: 1, name: "a".into(), rival: None };
    Recorder::new(Options { source: Some(source), ..options }).unwrap()
}

fn follow(recorder: &mut Recorder, fact: Fact) {
    let time = i64::from(recorder.game().time()) + 100;
    recorder.input(Side::Player, Input::Imported(Imported(fact)), time).unwrap();
}

fn lock(recorder: &mut Recorder, piece: Piece, cells: [(i8, i8); 4], spin: Spin) {
    let hold = recorder.game().piece() != Some(piece);
    follow(recorder, Fact::Lock(Locked { piece, cells, spin, hold, attack: 0, sent: 0 }));
}

/// A game of these moves, in which `rows` of garbage rise before the piece `at`.
fn with_garbage(seed: u32, moves: &[Move], at: usize, rows: u8, won: bool) -> Recorder {
    let mut recorder = imported(Options::new(Mode::Versus, seed));
    for (index, placed) in moves.iter().enumerate() {
        if index == at && rows > 0 {
            follow(&mut recorder, Fact::Rise { hole: 4, rows });
        }
        let lift = if index < at { 0 } else { rows as i8 };
        lock(&mut recorder, placed.piece, placed.cells().map(|(x, y)| (x, y + lift)), placed.spin);
    }
    if at == moves.len() && rows > 0 {
        follow(&mut recorder, Fact::Rise { hole: 4, rows });
    }
    follow(&mut recorder, Fact::End { won });
    recorder
}

#[test]
fn later_garbage_or_a_later_loss_makes_no_mark_worse() {
    let mut compared = 0;
    for (player, style, seed) in [(Player::Stacker, Style::Quads, 3), (Player::Spinner, Style::Spins, 4)] {
        let script = Recorder::from_replay(&player.play(seed, true).replay).unwrap();
        let moves: Vec<_> = history(&script).turns.iter().take(70).map(|turn| turn.played).collect();
        let costs = |pieces: usize, at, rows, won| -> Vec<_> {
            let findings = review_as(&with_garbage(seed, &moves[..pieces], at, rows, won), Some(style));
            findings.mistakes.iter().map(|mistake| (mistake.index, mistake.cost)).collect()
        };
        let calm = costs(moves.len(), 0, 0, true);
        for at in [24, 36, 56] {
            for (pieces, rows, won) in
                [(moves.len(), 3, true), (at, 20, false), (at + 3, 9, false), (at, 0, false)]
            {
                for mark in costs(pieces, at, rows, won).iter().filter(|&&(index, _)| index < at) {
                    assert!(calm.contains(mark), "{mark:?}, with {rows} rows at {at} of {pieces}: {calm:?}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared >= 10, "only {compared} marks");
}

#[test]
fn who_won_changes_no_mark() {
    let script = Recorder::from_replay(&Player::Stacker.play(3, true).replay).unwrap();
    let moves: Vec<_> = history(&script).turns.iter().map(|turn| turn.played).collect();
    let [won, lost] =
        [(0, true), (20, false)].map(|(rows, won)| review(&with_garbage(3, &moves, moves.len(), rows, won)));
    assert!(won.accuracy() < 100);
    assert_eq!((marks(&lost), lost.accuracy()), (marks(&won), won.accuracy()));
}

#[test]
fn a_blocked_spawn_and_a_stack_above_the_bots_board_are_reviewed() {
    let mut recorder = imported(options(Mode::Versus, "", &"O".repeat(30)));
    let mut floor = 0;
    for rows in [0, 12, 6, 0, 0, 2, 0, 0, 0, 0] {
        if rows > 0 {
            follow(&mut recorder, Fact::Waiting(rows));
            follow(&mut recorder, Fact::Rise { hole: 0, rows });
        }
        floor += rows as i8;
        lock(&mut recorder, Piece::O, [(4, floor), (5, floor), (4, floor + 1), (5, floor + 1)], Spin::None);
        floor += 2;
        for &style in Style::ALL {
            review_json(&recorder.replay(), Some(style)).unwrap();
        }
        _ = (Turns::from(&history(&recorder)), history(&recorder).hint(None, true));
    }
    follow(&mut recorder, Fact::End { won: false });
    let findings = review(&recorder);
    assert_eq!(
        (findings.history.turns.len(), findings.pace.faults),
        (6, 0),
        "the last four are above row 32"
    );
}
