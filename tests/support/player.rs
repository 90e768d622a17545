//! A greedy player, good enough to finish every mode.

use fourfall::{Action, Game, Input, Mode, Recorder, Side, Status};

use super::cells;

/// Its timing, in ms.
#[derive(Clone, Copy)]
pub struct Player {
    /// From one key event to the next.
    pub gap: i64,
    /// Before the hard drop.
    pub pause: i64,
}

impl Player {
    pub const BRISK: Self = Self { gap: 12, pause: 260 };

    /// Places one piece.
    pub fn play(self, recorder: &mut Recorder, side: Side) {
        let game = |recorder: &Recorder| match side {
            Side::Player => recorder.game().clone(),
            Side::Opponent => recorder.opponent().unwrap().clone(),
        };
        let start = game(recorder);
        let (_, keys, end) = (0..4)
            .flat_map(|turns| (-6..=5).map(move |shift| (turns, shift)))
            .map(|(turns, shift)| self.attempt(start.clone(), turns, shift))
            .min_by_key(|(cost, keys, _)| (*cost, keys.len()))
            .unwrap();
        for (input, time) in keys {
            recorder.input(side, input, time).unwrap();
        }
        recorder.tick(end);
    }

    /// Plays until the game ends or `pieces` have locked.
    pub fn play_until(self, recorder: &mut Recorder, pieces: u32) {
        while recorder.game().status() == Status::Playing && recorder.game().pieces() < pieces {
            self.play(recorder, Side::Player);
        }
    }

    fn attempt(self, mut game: Game, turns: usize, shift: i32) -> (i64, Vec<(Input, i64)>, i64) {
        let turn = if game.options().mode == Mode::Wide { Action::RotateCcw } else { Action::RotateCw };
        let direction = if shift < 0 { Action::Left } else { Action::Right };
        let taps =
            [vec![turn; turns], vec![direction; shift.unsigned_abs() as usize], vec![Action::HardDrop]];
        let (mut keys, mut time, pieces) = (Vec::new(), i64::from(game.time()), game.pieces());
        // In wide, the piece comes in a step after the last one locked.
        if game.options().mode == Mode::Wide && pieces > 0 {
            time += 200;
        }
        for action in taps.concat() {
            time += if action == Action::HardDrop { self.pause } else { 0 };
            for input in [Input::Press(action), Input::Release(action)] {
                time += self.gap;
                game.input(input, time).unwrap();
                keys.push((input, time));
            }
        }
        // Without gravity, a drop that came too early for the piece leaves nothing to wait for.
        let patience = time + 120_000;
        while game.pieces() == pieces && game.status() == Status::Playing && time < patience {
            time += 50;
            game.tick(time);
        }
        (cost(&game), keys, time)
    }
}

fn cost(game: &Game) -> i64 {
    let (cells, width) = (cells(game), game.width());
    let (mut cost, mut left) = (-76 * i64::from(game.lines()), None);
    for x in 0..width {
        let column = cells[x..].iter().step_by(width).map(|cell| (1..=8).contains(cell));
        let (height, holes) = column
            .skip_while(|filled| !filled)
            .fold((0i64, 0), |(height, holes), filled| (height + 1, holes + i64::from(!filled)));
        cost += 51 * height + 70 * holes + 18 * left.replace(height).map_or(0, |left| (height - left).abs());
    }
    cost + if game.status() == Status::Over { 1_000_000 } else { 0 }
}
