//! The Tetris Bot Protocol's messages, a line of JSON each.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use fourfall::Piece;
use fourfall::bot::{Move, Spin};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;
/// Far more than any message needs.
const MAX_LINE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        /// Ours plays under any.
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: WireMove,
    },
    NewPiece {
        piece: Letter,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Letter>,
    pub queue: Vec<Letter>,
    pub combo: u32,
    pub back_to_back: bool,
    /// Rows from the floor up.
    pub board: Vec<[Option<char>; COLUMNS]>,
    /// Ours guesses at the pieces to come only if this describes a bag of seven.
    #[serde(default)]
    pub randomizer: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        version: String,
        author: String,
        features: Vec<String>,
    },
    Ready,
    Suggestion {
        moves: Vec<WireMove>,
    },
    Error {
        reason: String,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Letter(pub Piece);

impl TryFrom<String> for Letter {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Piece::from_name(&name).map(Self).ok_or_else(|| format!("{name:?} is not a piece"))
    }
}

impl From<Letter> for &'static str {
    fn from(letter: Letter) -> Self {
        letter.0.name()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Letter,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct WireMove {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

impl WireMove {
    pub fn of(placed: Move) -> Self {
        let (turns, (x, y)) = placed.pivot();
        let orientation =
            [Orientation::North, Orientation::East, Orientation::South, Orientation::West][turns];
        Self { location: Location { piece: Letter(placed.piece), orientation, x, y }, spin: placed.spin }
    }

    /// `None` if it is off the board.
    pub fn placed(self) -> Option<Move> {
        let Location { piece, orientation, x, y } = self.location;
        Move::about_pivot(piece.0, orientation as usize, (x, y), self.spin)
    }
}

pub fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    output.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    output.flush()
}

/// Reads on a thread of its own until the input ends. A line that is no message comes as why it isn't.
pub fn listen<T: DeserializeOwned + Send + 'static>(
    input: impl Read + Send + 'static,
) -> Receiver<Result<T, String>> {
    let (sender, receiver) = sync_channel(16);
    std::thread::spawn(move || {
        let (mut input, mut line) = (BufReader::new(input), Vec::new());
        while let Ok(length @ 1..) = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line) {
            let message = if length as u64 == MAX_LINE && !line.ends_with(b"\n") {
                _ = input.skip_until(b'\n');
                Some(Err("the line is too long".into()))
            } else {
                let blank = line.trim_ascii().is_empty();
                (!blank).then(|| serde_json::from_slice(&line).map_err(|error| error.to_string()))
            };
            if message.is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
            line.clear();
        }
    });
    receiver
}
