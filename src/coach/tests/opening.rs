//! Openers, and the style that they show.

use super::*;
use crate::coach::mistakes::is_big_spin;
use crate::coach::openers::SHAPES;
use crate::engine::notation::read_board;
use crate::engine::piece::Piece;

fn mirrored(picture: &str) -> String {
    let twin = |mark| "JLSZ".find(mark).map_or(mark, |at| char::from(b"LJZS"[at]));
    picture.split('/').map(|row| row.chars().rev().map(twin).collect()).collect::<Vec<String>>().join("/")
}

/// A game that builds a picture by keys, in the first order of its pieces that can.
fn built(picture: &str, so_far: &[Move]) -> Option<Recorder> {
    let field = read_board(picture, 10).unwrap();
    let is_drawn = |placed: &Move| {
        placed.cells().iter().all(|&(x, y)| field.code(x as usize, y as usize) == placed.piece as u8 + 1)
    };
    let replayed = |next: &str| {
        let queue: String = so_far.iter().map(|placed| placed.piece.name()).chain([next]).collect();
        let mut recorder = played(Mode::Marathon, "", &queue, "");
        so_far.iter().for_each(|&placed| make(&mut recorder, placed));
        recorder
    };
    let is_left =
        |piece: &Piece| picture.contains(piece.name()) && so_far.iter().all(|placed| placed.piece != *piece);
    let mut left = Piece::ALL.iter().copied().filter(is_left).peekable();
    if left.peek().is_none() {
        return Some(replayed(""));
    }
    left.find_map(|piece| {
        let moves = situation(&replayed(piece.name())).moves();
        built(
            picture,
            &[so_far, &[moves.into_iter().filter(is_drawn).find(|placed| placed.piece == piece)?]].concat(),
        )
    })
}

#[test]
fn every_opener_can_be_built_and_is_named_in_both_hands() {
    for &(opener, shape) in SHAPES.iter().filter(|(_, shape)| !shape.contains('1')) {
        let picture = shape.replace('_', ".");
        for picture in [mirrored(&picture), picture] {
            let game = history(&built(&picture, &[]).expect(&picture));
            assert_eq!(game.opener, Some(opener), "{picture}");
            assert_eq!(Style::of(&game) == Style::Spins, opener.spins(), "{picture}");
        }
    }
}

#[test]
fn a_likeness_is_not_named() {
    for picture in ["L........./L........./LL.IIII...", "LLL......./LOO......./JOO......./JJJ......."] {
        assert_eq!(history(&built(picture, &[]).unwrap()).opener, None, "{picture}");
    }
}

#[test]
fn a_tki_with_another_top_is_known_by_its_spin() {
    let mut recorder = built("...SZZ..../L..SSZZ.../L...SJJJOO/LL.IIIIJOO", &[]).unwrap();
    assert_eq!(history(&recorder).opener, None);
    let moves: Vec<_> = history(&recorder).turns.iter().map(|turn| turn.played).collect();
    let queue: String = moves.iter().map(|placed| placed.piece.name()).chain(["T"]).collect();
    recorder = played(Mode::Marathon, "", &queue, "");
    moves.into_iter().for_each(|placed| make(&mut recorder, placed));
    let now = situation(&recorder);
    make(&mut recorder, now.moves().into_iter().find(|&placed| is_big_spin(now.board, placed)).unwrap());
    assert_eq!(history(&recorder).opener.map(|opener| opener.name()), Some("tki"));
}
