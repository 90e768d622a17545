//! `fourfall tbp`: our bot behind the Tetris Bot Protocol.

use std::io::{Write, stderr, stdin, stdout};
use std::sync::mpsc::TryRecvError;

use fourfall::Piece;
use fourfall::bot::{Bag, Board, Outlook, Situation};
use serde::Deserialize;
use serde_json::Value;

use crate::protocol::{FromBot, Letter, ROWS, Start, ToBot, WireMove, listen, send};
use crate::thinking::Thinker;

/// Pieces with no garbage after which none is expected.
const CALM_AFTER: u32 = 20;

struct Position {
    situation: Situation,
    /// `None` unless the front end deals from a bag of seven, and has said what is left in it.
    bag: Option<Bag>,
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
        let answer = match message.map(|line| line.and_then(|json| bot.receive(json))) {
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
    /// Any `start` ends the game before it, even one that is then refused: its moves would be wrong for the next.
    fn receive(&mut self, json: Value) -> Result<ToBot, String> {
        if json["type"] == "start" {
            self.position = None;
            self.thinker.rest();
        }
        serde_json::from_value(json).map_err(|error| error.to_string())
    }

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
                *bag = bag.map(|bag| bag.without(piece.0));
            }
            (ToBot::Play { played }, Some(Position { situation, unrest, .. })) => {
                if !played.placed().is_some_and(|placed| situation.play(placed)) {
                    return Err("the move is not a resting place of the piece in play or in hold".into());
                }
                *unrest = unrest.saturating_sub(1);
            }
        }
        match &self.position {
            Some(Position { situation, bag, unrest }) => {
                self.thinker.consider(Outlook {
                    situation: situation.clone(),
                    bag: *bag,
                    is_calm: *unrest == 0,
                });
            }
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
    (situation.combo, situation.chain) = (start.combo, start.back_to_back.into());
    let bag = bag_of(&start.randomizer);
    // Garbage reaches a bot only as a new start.
    let unrest = if situation.board == Board::default() { 0 } else { CALM_AFTER };
    Ok(Position { situation, bag, unrest })
}

/// What is left of a bag of seven, if that is what deals the pieces.
fn bag_of(randomizer: &Value) -> Option<Bag> {
    let pieces = || "IOTSZLJ".split("").filter_map(Piece::from_name);
    let count = |bag: &str, piece: Piece| randomizer[bag][piece.name()].as_u64();
    match randomizer["type"].as_str() {
        Some("seven_bag") | None => {
            let left = Vec::<Letter>::deserialize(&randomizer["bag_state"]).ok()?;
            Some(Bag::of(left.iter().map(|letter| letter.0)))
        }
        Some("general_bag") if pieces().all(|piece| count("filled_bag", piece) == Some(1)) => {
            Some(Bag::of(pieces().filter(|&piece| count("current_bag", piece) == Some(1))))
        }
        Some(_) => None,
    }
}

#[test]
fn only_a_bag_of_seven_is_counted() {
    use serde_json::json;
    let filled = |i: u32| json!({"I": i, "O": 1, "T": 1, "S": 1, "Z": 1, "L": 1, "J": 1});
    let general =
        |i| json!({"type": "general_bag", "current_bag": {"T": 1, "O": 0}, "filled_bag": filled(i)});
    for counted in [json!({"type": "seven_bag", "bag_state": ["T"]}), general(1)] {
        assert_eq!(bag_of(&counted), Some(Bag::of([Piece::T])));
    }
    for other in
        [Value::Null, json!({"type": "uniform"}), json!({"type": "unknown", "bag_state": ["T"]}), general(2)]
    {
        assert_eq!(bag_of(&other), None, "{other}");
    }
}
