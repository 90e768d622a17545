//! The moment of a game that its picture shows.

use serde::{Deserialize, Serialize};

use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::game::Game;
use crate::replay::journal::Journal;
use crate::replay::timeline::ClearWorth;

/// A field to be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub width: usize,
    pub sky_rows: usize,
    /// As [`Game::draw`] gives them.
    pub cells: Vec<u8>,
}

impl Scene {
    fn of(game: &Game) -> Self {
        let mut cells = Vec::new();
        game.draw(&mut cells);
        Self { width: game.width(), sky_rows: game.sky_rows(), cells }
    }

    /// `game` gives only the size.
    fn of_field(field: &Field, game: &Game) -> Self {
        let row = |y| (0..game.width()).map(move |x| field.code(x, y));
        let cells = (0..game.height()).rev().flat_map(row).collect();
        Self { width: game.width(), sky_rows: game.sky_rows(), cells }
    }
}

pub(super) struct Moment {
    pub(super) time: u32,
    pub(super) scene: Scene,
    pub(super) opponent: Option<Scene>,
}

impl Moment {
    fn new(contest: &Contest, scene: Scene) -> Self {
        Self { time: contest.clock(), scene, opponent: contest.opponent.as_ref().map(Scene::of) }
    }

    /// Plays a journal, and gives a moment of it with the game as it ends. The moment is when piece `at` comes in, or
    /// the end if just so many pieces lock. There is none if fewer do.
    /// Without `at` it is the best clear, just before its rows go, or else the end.
    pub(super) fn find(journal: &Journal, at: Option<u32>) -> Result<(Option<Self>, Game), Error> {
        let (mut contest, mut cursor) = (journal.start()?.without_finesse(), journal.first);
        let (mut moment, mut best, mut has_more) = (None, None, true);
        loop {
            let game = &contest.player;
            let has_come_in = |at| game.effort.locks >= at && (game.piece().is_some() || !has_more);
            if moment.is_none() && at.map_or(!has_more, has_come_in) {
                moment = Some(Self::new(&contest, Scene::of(&contest.player)));
            }
            if !has_more {
                return Ok((moment, contest.player));
            }
            let before = contest.player.position.field;
            contest.forget_events();
            has_more = journal.step(&mut contest, &mut cursor)?;
            if at.is_none()
                && let Some((worth, field)) =
                    clear_in(&contest.player, before).filter(|&(worth, _)| Some(worth) >= best)
            {
                (best, moment) =
                    (Some(worth), Some(Self::new(&contest, Scene::of_field(&field, &contest.player))));
            }
        }
    }
}

/// If the game's events begin with a clear, gives its worth, and the field with the piece in place and the rows still there.
fn clear_in(game: &Game, mut field: Field) -> Option<(ClearWorth, Field)> {
    let mut events = game.events.iter().map(|event| event.kind);
    let first = events.find(|kind| matches!(kind, Happened::Lock { .. } | Happened::Garbage(_)))?;
    let (Happened::Lock { piece, cells, .. }, Happened::Clear { clear, .. }) = (first, events.next()?) else {
        return None;
    };
    field.place(cells, piece);
    Some((ClearWorth::of(clear, game), field))
}

/// A journal's field at a time, or at its end if that comes first.
pub(super) fn scene_at(journal: &Journal, time: u32) -> Result<Scene, Error> {
    let mut contest = journal.start()?.without_finesse();
    journal
        .records()
        .take_while(|record| record.time <= time)
        .try_for_each(|record| record.play(&mut contest))?;
    contest.tick(time.min(journal.duration()).into());
    Ok(Scene::of(&contest.player))
}
