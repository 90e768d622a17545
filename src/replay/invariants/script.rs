//! Any bytes as options and timed calls.

use crate::engine::options::Carry;
use crate::engine::rules::Goal;
use crate::engine::rules::table::{Rule, Value};
use crate::{Action, Handling, Input, Lines, Mode, Options, Overrides, Piece, Rotation, Side, SoftDrop};

#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub(super) side: Side,
    pub(super) input: Input,
    pub(super) time: i64,
}

/// Gives zeros once the bytes run out.
pub(super) struct Script<'a>(pub(super) &'a [u8]);

impl Script<'_> {
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().map_or(0, |&byte| byte)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.byte()) % choices.len()]
    }

    fn sometimes<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.byte() >= 192).then(|| make(self))
    }

    fn handling(&mut self) -> Handling {
        Handling {
            das: self.pick(&[167, 0, 1, 50, 100, 1000]),
            arr: self.pick(&[33, 0, 0, 1, 50, 500]),
            dcd: self.pick(&[0, 0, 1, 50, 500]),
            sdf: match self.pick(&[20, 0, 1, 7, 40]) {
                0 => SoftDrop::Instant,
                factor => SoftDrop::Factor(factor),
            },
            guard: self.pick(&[100, 0, 300]),
        }
    }

    /// Rows with a gap under the spawn, so that blind play clears lines and spins.
    fn board(&mut self, width: usize) -> String {
        let mut board = String::new();
        for _ in 0..self.pick(&[0, 4, 4, 8, 8, 12, 16, 19, 23, 40]) {
            let (start, gap) = (width / 2 - self.pick(&[1, 2]), self.pick(&[2, 2, 3, 3, 4, 1]));
            board.extend((0..width).map(|x| if (start..start + gap).contains(&x) { '.' } else { '#' }));
            board.push('/');
        }
        board
    }

    /// Up to six rules, each at an end of its range, low in it, or at one of its words. Any that the others
    /// rule out is dropped.
    fn overrides(&mut self, mode: Mode) -> Overrides {
        let mut overrides = Overrides::default();
        for _ in 0..self.pick(&[0, 0, 1, 3, 6, 6]) {
            let rule = &Rule::ALL[usize::from(self.byte()) % Rule::ALL.len()];
            let numbers =
                rule.numbers.iter().flat_map(|range| [*range.start(), *range.end(), 5, 16, 100, 700]);
            let words = (0..rule.words.len()).map(Value::Word);
            let values = numbers.map(Value::Number).chain(words).chain([false, true].map(Value::Flag));
            let mut changed = overrides;
            changed
                .set(rule, Some(self.pick(&values.filter(|&value| rule.allows(value)).collect::<Vec<_>>())));
            overrides = if mode.preset().with(&changed).is_ok() { changed } else { overrides };
        }
        overrides
    }

    /// Always valid, since refused options would end a check before it began.
    pub(super) fn options(&mut self) -> Options {
        let mode = self.pick(Mode::ALL);
        let mut options = Options::new(mode, u32::from_le_bytes([(); 4].map(|()| self.byte())));
        options.level = 1 + u32::from(self.byte()) % mode.start_levels().map_or(1, |levels| *levels.end());
        options.rules = self.overrides(mode);
        options.rotation = self.pick(Rotation::ALL);
        options.handling = self.handling();
        options.queue = self.pick(&["", "", "TTTTTTTT", "IIII", "OOOOOO", "I1T2S3L1J3Z2O1"]).into();
        options.opponent = self.pick(&[Some(3), Some(1), None]).filter(|_| mode == Mode::Versus);
        options.lines = match mode {
            Mode::Marathon => self.pick(&[None, Some(Lines::Endless)]),
            Mode::Sprint => Some(Lines::Count(20)),
            Mode::Dig => Some(Lines::Count(10)),
            _ => None,
        };
        if mode == Mode::Puzzle {
            options.queue += "TILJSZO";
            options.goal =
                self.pick(&["lines:3", "quad", "spin:1", "allClear", "combo:1", "attack:2"]).into();
        }
        let rules = options.resolve().unwrap().rules;
        options.board = self.board(rules.width.into());
        options.hold = self.sometimes(|script| script.pick(Piece::ALL)).filter(|_| rules.hold);
        if rules.goal == Goal::None {
            options.carry = self.sometimes(|script| Carry {
                score: script.pick(&[0, 190, (1 << 53) - 1]),
                lines: script.pick(&[9, 199, u32::MAX]),
                pieces: script.pick(&[5, u32::MAX]),
                combo: script.pick(&[0, 11, u32::MAX]),
                back_to_back: script.pick(&[false, true]),
            });
        }
        options
    }

    /// Some are out of range, and some go back in time.
    pub(super) fn calls(&mut self) -> Vec<Call> {
        let (mut calls, mut time) = (Vec::new(), self.pick(&[0, 0, -40, -1500]));
        while !self.0.is_empty() {
            let (kind, pause) = (self.byte(), self.byte());
            let side = if pause % 4 == 3 { Side::Opponent } else { Side::Player };
            time += match i64::from(pause / 4) {
                short @ ..8 => short / 4,
                63 => self.pick(&[-300, 500, 3855, 3856, 5000, 20_000, 120_000]),
                longer => (longer - 7) * 4,
            };
            let action = Action::ALL[usize::from(kind % 8)];
            let mut call = |input| calls.push(Call { side, input, time });
            match kind / 8 {
                ..14 => [Input::Press(action), Input::Release(action)].into_iter().for_each(call),
                14..19 => call(Input::Press(action)),
                19..25 => call(Input::Release(action)),
                25 => call(Input::ReleaseAll),
                26 => call(Input::SetHandling(self.handling())),
                27 => call(Input::SetHandling(Handling { arr: 501, ..Handling::default() })),
                28 => call(Input::Undo),
                29 => call(Input::Redo),
                30 => call(Input::Garbage(self.pick(&[1, 1, 2, 4, 9, 40, 0, 41]))),
                _ => call(Input::Hint),
            }
        }
        calls
    }
}
