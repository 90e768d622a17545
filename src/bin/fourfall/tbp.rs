//! `fourfall tbp`: our bot behind the Tetris Bot Protocol.

use std::io::{Write, stderr, stdin, stdout};
use std::sync::mpsc::TryRecvError;

use fourfall::bot::{Bag, Board, Situation};
use serde::Deserialize;

use crate::protocol::{FromBot, Letter, ROWS, Start, ToBot, WireMove, listen, send};
use crate::thinking::Thinker;

/// Pieces with no garbage after which none is expected.
const CALM_AFTER: u32 = 20;

struct Position {
    situation: Situation,
    bag: Bag,
    /// Pieces to play before it counts as calm.
    unrest: u32,
}

struct Bot {
    /// From `start` until `stop`.
    position: Option<Position>,
    thinker: Thinker,
}

pub fn run() -> crate::Result<()> {
    let info = FromBot::Info {
        name: "Fourfall".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Fourfall developers".into(),
        features: Vec::new(),
    };
    send(&mut stdout(), &info)?;
    let (messages, mut bot) = (listen(stdin()), Bot { position: None, thinker: Thinker::new() });
    loop {
        let message = match messages.try_recv() {
            Err(TryRecvError::Empty) if bot.thinker.is_busy() => {
                bot.thinker.think();
                continue;
            }
            waiting => waiting.or_else(|_| messages.recv()),
        };
        let answer = match message {
            Ok(Ok(ToBot::Quit)) | Err(_) => return Ok(()),
            Ok(message) => message.and_then(|message| bot.answer(message)),
        };
        match answer {
            Ok(Some(answer)) => send(&mut stdout(), &answer)?,
            Ok(None) => {}
            // The protocol's `error` says that a bot can't play, and a front end would give up on it.
            Err(reason) => _ = writeln!(stderr(), "fourfall: ignored a message: {reason}"),
        }
    }
}

impl Bot {
    /// An error leaves the position as it was.
    fn answer(&mut self, message: ToBot) -> Result<Option<FromBot>, String> {
        match (message, &mut self.position) {
            (ToBot::Rules { .. }, _) => return Ok(Some(FromBot::Ready)),
            // A piece can be dealt just as a game is stopped.
            (ToBot::Unknown | ToBot::Quit, _) | (ToBot::NewPiece { .. }, None) => return Ok(None),
            (ToBot::Start(start), position) => *position = Some(read(&start)?),
            (ToBot::Stop, position) => *position = None,
            // The front end is waiting for an answer.
            (ToBot::Suggest, None) => return Ok(Some(FromBot::Suggestion { moves: Vec::new() })),
            (ToBot::Play { .. }, None) => return Err("there is no position: send start first".into()),
            (ToBot::Suggest, Some(_)) => {
                let moves = self.thinker.suggest().into_iter().map(WireMove::of).collect();
                return Ok(Some(FromBot::Suggestion { moves }));
            }
            (ToBot::NewPiece { piece }, Some(Position { situation, bag, .. })) => {
                situation.queue.push(piece.0);
                *bag = bag.without(piece.0);
            }
            (ToBot::Play { played }, Some(Position { situation, unrest, .. })) => {
                if !played.placed().is_some_and(|placed| situation.play(placed)) {
                    return Err("the move is not a resting place of the piece in play or in hold".into());
                }
                *unrest = unrest.saturating_sub(1);
            }
        }
        match &self.position {
            Some(Position { situation, bag, unrest }) => self.thinker.consider(situation, *bag, *unrest == 0),
            None => self.thinker.rest(),
        }
        Ok(None)
    }
}

fn read(start: &Start) -> Result<Position, String> {
    if start.board.len() != ROWS {
        return Err(format!("the board must have {ROWS} rows, not {}", start.board.len()));
    }
    if start.board.iter().any(|row| row.iter().all(Option::is_some)) {
        return Err("the board has a full row".into());
    }
    let mut situation = Situation::default();
    situation.board = Board::from_fn(|x, y| start.board[y][x].is_some());
    situation.queue = start.queue.iter().map(|letter| letter.0).collect();
    situation.hold = start.hold.map(|letter| letter.0);
    (situation.combo, situation.back_to_back) = (start.combo, start.back_to_back);
    let left = Vec::<Letter>::deserialize(&start.randomizer["bag_state"]).unwrap_or_default();
    let bag = Bag::of(left.iter().map(|letter| letter.0));
    // Garbage reaches a bot only as a new start.
    let unrest = if situation.board == Board::default() { 0 } else { CALM_AFTER };
    Ok(Position { situation, bag, unrest })
}
