//! What has to be the same in two equal games, and what has to hold in any.

use crate::engine::contest::Contest;
use crate::engine::dealer::Dealt;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::keys::Keys;
use crate::engine::moves::Arrival;
use crate::engine::piece::Pose;
use crate::engine::scoring::Streak;
use crate::engine::stats::{Effort, Tally};
use crate::{Game, Piece, Status};

#[derive(Debug, PartialEq)]
pub(crate) struct State {
    clock: (Status, u32, Option<u32>),
    field: Field,
    piece: Option<(Pose, Arrival)>,
    hold: (Option<Piece>, bool),
    upcoming: Vec<Dealt>,
    earned: (Tally, Streak),
    effort: Effort,
    keys: Keys,
    waiting: u32,
    progress: Option<(u32, u32)>,
}

/// One for each side.
pub(crate) fn state(contest: &Contest) -> Vec<State> {
    let of = |game: &Game| State {
        clock: (game.status(), game.time(), game.next_due()),
        field: game.position.field,
        piece: game.pose(),
        hold: (game.hold(), game.can_hold()),
        upcoming: game.position.dealer.upcoming().take(8).collect(),
        earned: (game.position.tally, game.position.streak),
        effort: game.effort.clone(),
        keys: game.keys,
        waiting: game.waiting_garbage(),
        progress: game.progress(),
    };
    [&contest.player].into_iter().chain(&contest.opponent).map(of).collect()
}

fn cell_count(field: &Field) -> usize {
    let row = |y| (0..field.width().into()).filter(|&x| field.code(x, y) != 0).count();
    (0..field.height()).map(row).sum()
}

/// Follows one game from call to call.
pub(super) struct Watch {
    cells: usize,
    faults: u32,
    time: u32,
}

impl Watch {
    pub(super) fn new(game: &mut Game) -> Self {
        game.events.clear();
        Self { cells: cell_count(&game.position.field), faults: 0, time: 0 }
    }

    pub(super) fn check(&mut self, game: &mut Game) {
        let field = game.position.field;
        assert!(game.pose().is_none_or(|(at, _)| game.space().fits(at)), "the piece overlaps");
        assert!((0..field.height()).all(|y| !field.is_full(y)), "a full row stayed");
        assert!(game.effort.faults >= self.faults && game.time() >= self.time, "a count fell");
        assert!(game.next_due().is_none_or(|due| due > game.time()), "a timer was left due");

        let mut buffer = Vec::new();
        game.draw(&mut buffer);
        assert_eq!(buffer.len(), game.width() * game.height());

        // Events can't account for cells once some are dropped, or the field is replaced or overflows.
        let mut known = game.events.iter().count() < crate::engine::event::MAX_EVENTS;
        let (mut added, mut removed) = (0, 0);
        while let Some(event) = game.events.pop_front() {
            match event.kind {
                Happened::Lock { .. } => added += 4,
                Happened::Garbage(rows) => added += usize::from(rows) * (game.width() - 1),
                Happened::Clear { clear, .. } => removed += usize::from(clear.rows) * game.width(),
                Happened::Wipe | Happened::Undo | Happened::Redo => known = false,
                Happened::End => known &= field.height() < crate::engine::field::ROWS - 8,
                _ => {}
            }
        }
        let cells = cell_count(&field);
        assert!(!known || self.cells + added == cells + removed, "cells were made or lost");
        *self = Self { cells, faults: game.effort.faults, time: game.time() };
    }
}
