//! Seeded games of every mode, folded into numbers that have to be the same on every platform. How the games
//! went is hashed apart from their replays' bytes, so that a new format can't hide a change of rules.

use fourfall::{
    Action, Dealing, Game, Gravity, Handling, Input, LockDelay, Mode, Options, Recorder, Rotation, Side,
    SoftDrop, Spins, Status, verify,
};
use oorandom::Rand32;

use super::cells;
use super::player::Player;

/// A run of games. Version 1 of the rules had no overrides.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Series {
    Version1,
    /// Every other game has random rules.
    Version2,
    RandomRules,
}

/// After so many games: how they went, and their replays in the format that is written now. If the first
/// changes, stored replays have too.
const PINS: [(Series, u32, u64, u64); 6] = [
    (Series::Version1, 300, 1_259_678_616_837_933_276, 8_351_247_715_301_897_152),
    (Series::Version1, 10_000, 13_626_351_911_655_337_123, 381_252_615_377_154_378),
    (Series::Version2, 300, 4_107_591_832_552_522_628, 14_214_630_409_412_694_410),
    (Series::Version2, 10_000, 16_958_162_024_816_332_604, 17_650_576_172_080_781_862),
    (Series::RandomRules, 300, 3_208_202_867_611_362_425, 10_967_270_813_727_722_467),
    (Series::RandomRules, 100_000, 8_240_972_687_744_996_734, 5_649_807_522_633_736_015),
];

const MODES: [&str; 9] = ["marathon", "sprint", "ultra", "dig", "daily", "zen", "versus", "tall", "wide"];
const ACTIONS: [&str; 8] =
    ["left", "right", "softDrop", "hardDrop", "rotateCw", "rotateCcw", "rotate180", "hold"];

struct Dice(Rand32);

impl Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.rand_u32() % bound
    }

    fn handling(&mut self) -> Handling {
        let mut handling = Handling::default();
        (handling.das, handling.arr) = (self.below(200), self.below(3) * 17);
        (handling.dcd, handling.guard) = (self.below(2) * 30, self.below(150));
        handling.sdf = Some(self.below(41)).filter(|n| n % 4 > 0).map_or(SoftDrop::Instant, SoftDrop::Factor);
        handling
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(3 * choices.len() as u32) as usize).copied()
    }

    /// Each rule one time in three.
    fn override_rules(&mut self, options: &mut Options) {
        let (mode, rules) = (options.mode, &mut options.rules);
        rules.width = self.one_of(&[4, 7, 12, 16]);
        rules.rows = self.one_of(&[8, 16, 36]);
        rules.gravity =
            self.one_of(&[Gravity::Millis(70), Gravity::Millis(3000), Gravity::Instant, Gravity::None]);
        rules.lock_delay = self.one_of(&[30, 900].map(LockDelay::Millis));
        rules.entry_delay = self.one_of(&[10, 150]);
        rules.clear_delay = self.one_of(&[10, 300]);
        rules.garbage_delay = self.one_of(&[400, 2000]);
        rules.garbage_every = self.one_of(&[900, 4000]).filter(|_| mode != Mode::Dig);
        rules.previews = self.one_of(&[0, 7]);
        (rules.hold, rules.ghost) = (self.one_of(&[false, true]), self.one_of(&[false, true]));
        rules.initial = self.one_of(&[true]);
        rules.dealer = self.one_of(&[Dealing::Bag, Dealing::Random]);
        rules.spins = self.one_of(&[Spins::All]).filter(|_| ![Mode::Tall, Mode::Wide].contains(&mode));
    }

    fn input(&mut self) -> Input {
        let action = Action::from_name(ACTIONS[self.below(8) as usize]).unwrap();
        match self.below(40) {
            0 => Input::SetHandling(self.handling()),
            1 => Input::Undo,
            2 => Input::Redo,
            3 => Input::Garbage(1 + self.below(4)),
            4..22 => Input::Press(action),
            _ => Input::Release(action),
        }
    }
}

/// Sound play, which clears lines, between bursts of mashing. `look` sees it after each piece or input.
fn game(series: Series, number: u32, mut look: impl FnMut(&Recorder)) -> Recorder {
    let mut dice = Dice(Rand32::new(number.into()));
    let mode = Mode::from_name(MODES[number as usize % MODES.len()]).unwrap();
    let mut options = Options::new(mode, dice.below(u32::MAX));
    options.handling = dice.handling();
    options.rotation = [Rotation::Srs, Rotation::SrsPlus][dice.below(2) as usize];
    options.level = if mode == Mode::Marathon { 1 + dice.below(15) } else { 1 };
    options.opponent = (mode == Mode::Versus && dice.below(2) == 0).then_some(3);
    options.rules.version = Some(if series == Series::Version1 { 1 } else { 2 });
    if series == Series::RandomRules || series == Series::Version2 && dice.below(2) == 0 {
        dice.override_rules(&mut options);
    }
    let sides = [Side::Player, if options.opponent.is_some() { Side::Opponent } else { Side::Player }];
    let mut recorder = Recorder::new(options).unwrap();
    for round in 0..24 {
        let side = sides[dice.below(2) as usize];
        let mut time = i64::from(recorder.game().time());
        if recorder.game().status() != Status::Playing {
            break;
        } else if round < 10 || dice.below(3) == 0 {
            recorder.input(side, Input::ReleaseAll, time).unwrap();
            Player::BRISK.play(&mut recorder, side);
            look(&recorder);
            continue;
        }
        for _ in 0..dice.below(60) {
            time += i64::from(dice.below(160));
            let input = dice.input();
            let refused = matches!(input, Input::Garbage(_)) && recorder.opponent().is_some();
            assert_eq!(recorder.input(side, input, time).is_err(), refused);
            look(&recorder);
        }
    }
    recorder
}

/// FNV-1a.
struct Hash(u64);

impl Default for Hash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hash {
    fn add(&mut self, bytes: &[u8]) {
        self.0 =
            bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    /// All that a player sees of a game, and nothing of how it is stored.
    fn add_game(&mut self, game: &Game) {
        self.add(&game.score().to_le_bytes());
        for figure in [game.time(), game.lines(), game.pieces(), game.level()] {
            self.add(&figure.to_le_bytes());
        }
        self.add(game.status().name().as_bytes());
        game.hold().into_iter().chain(game.next()).for_each(|piece| self.add(piece.name().as_bytes()));
        self.add(&cells(game));
    }
}

pub struct Digest {
    series: Series,
    /// How many games it is of.
    pub count: u32,
    expected: (u64, u64),
    outcomes: Hash,
    bytes: Hash,
    games: u32,
    lines: u32,
    endings: u32,
}

impl Digest {
    /// The short run of each series, or the long one if the tests were built with `FOURFALL_GAMES=many`.
    pub fn all() -> impl Iterator<Item = Self> {
        let is_long = option_env!("FOURFALL_GAMES").is_some();
        PINS.into_iter().filter(move |pin| (pin.1 > 300) == is_long).map(|(series, count, went, written)| {
            let (outcomes, bytes, games, lines, endings) = Default::default();
            Self { series, count, expected: (went, written), outcomes, bytes, games, lines, endings }
        })
    }

    pub fn play_next(&mut self) {
        let recorder = game(self.series, self.games, |recorder| {
            [recorder.game()]
                .into_iter()
                .chain(recorder.opponent())
                .for_each(|side| self.outcomes.add_game(side));
        });
        let replay = recorder.replay();
        assert_eq!(
            verify(&replay).unwrap().result_json(),
            recorder.game().result_json(),
            "game {}",
            self.games
        );
        self.bytes.add(&replay);
        self.games += 1;
        self.lines += recorder.game().lines();
        self.endings += u32::from(recorder.game().status() != Status::Playing);
    }

    pub fn check(self) {
        let Self { series, expected, outcomes, bytes, games, lines, endings, .. } = self;
        assert!(
            lines > games && endings > games / 4,
            "too little happened: {lines} lines, {endings} endings"
        );
        assert_eq!((outcomes.0, bytes.0), expected, "{games} games of {series:?}: outcomes, bytes");
    }
}
