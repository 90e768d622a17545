//! TETR.IO's `.ttr` and `.ttrm` files, which hold each player's keys and the garbage that reached them.

mod bag;
mod clears;
mod event;
mod file;
mod game;
mod garbage;
mod json;
mod options;
mod settings;
mod shift;
mod stated;
#[cfg(test)]
mod tests;
mod well;

use self::file::Seat;
use self::game::Game;
use self::garbage::Era;
use self::settings::Settings;
use super::Refusal;
use super::played::{Games, Played};
use crate::engine::source::Fact;

/// The most that a file may have, over all its games. Ten hours of frames, and several times any real match's pieces.
const MAX_GAMES: usize = 200;
const MAX_FRAMES: u64 = 10 * 60 * 60 * 60;
const MAX_PIECES: usize = 50_000;

pub(super) fn read(text: &str) -> Result<Games, Refusal> {
    let (date, seats) = file::read(text)?;
    let frames: u64 = seats.iter().map(|seat| u64::from(seat.stream.last_frame())).sum();
    if seats.len() > MAX_GAMES || frames > MAX_FRAMES {
        return Err(Refusal::TooLong);
    }
    let (mut games, mut pieces) = (Vec::new(), 0);
    for seat in seats {
        let played = play(seat, date)?;
        pieces += played.queue.len();
        if pieces > MAX_PIECES {
            return Err(Refusal::TooLong);
        }
        games.push(played);
    }
    Ok(Games { date, games })
}

fn play(seat: Seat, date: Option<i64>) -> Result<Played, Refusal> {
    let Seat { round, name, options, stream, .. } = &seat;
    let settings = Settings::read(options, seat.players)?;
    let (era, mut others) = Era::candidates(&settings, date);
    let mut game = Game::play(&settings, era, stream)?;
    let mut exact = seat.states(&game);
    // A date says when a file was saved, which may be under later rules than its games had.
    while !exact && let Some(era) = others.next() {
        let other = Game::play(&settings, era, stream)?;
        if seat.states(&other) {
            (game, exact) = (other, true);
        }
    }
    let options = settings.our_options();
    let keeps_score = exact && options::is_scored(options.mode) && seat.has_score();
    let (queue, mut facts) = game.finish(stream.is_won());
    facts.retain(|(_, fact)| keeps_score || !matches!(fact, Fact::Score(_)));
    Ok(Played { round: *round, name: name.clone(), options, queue, facts, exact })
}
