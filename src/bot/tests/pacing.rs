//! A pace that is set apart from the opponent's skill.

use crate::bot::opponent::decide;
use crate::bot::route::tap;
use crate::engine::tests::overrides;
use crate::{Game, Mode, Options};

const PIECES: u32 = 60;

/// When each piece locks, if the bot's keys can start only `delay(piece)` ms after the last lock.
fn locks(opponent: u32, rules: &str, delay: impl Fn(u32) -> u32) -> Vec<u32> {
    let mut game = Game::new(Options { rules: overrides(rules), ..Options::new(Mode::Versus, 3) }).unwrap();
    let play = |piece| {
        game.tick((game.time() + delay(piece)).into());
        decide(&game, opponent).into_iter().for_each(|(time, action)| tap(&mut game, action, time));
        assert_eq!(game.pieces(), piece + 1);
        game.time()
    };
    (0..PIECES).map(play).collect()
}

#[test]
fn weak_and_strong_opponents_lock_each_piece_on_the_beat() {
    for opponent in [6, 7, 3] {
        for pace in [200, 333, 1000, 2000] {
            let beats: Vec<_> = (1..=PIECES).map(|piece| piece * pace).collect();
            assert_eq!(locks(opponent, &format!("botPace={pace}"), |_| 60), beats, "{opponent} at {pace}");
        }
    }
}

#[test]
fn after_a_late_answer_it_catches_up_a_little_at_a_time() {
    let times = locks(3, "botPace=200", |piece| if piece == 1 { 350 } else { 20 });
    assert_eq!(times[..6], [200, 550, 700, 850, 1000, 1200]);
}

#[test]
fn where_gravity_cannot_wait_it_lets_a_piece_lie_as_long_as_it_may() {
    let last = |rules| locks(3, rules, |_| 20)[PIECES as usize - 1];
    let (paced, unpaced) = (last("gravity=40 botPace=2000"), last("gravity=40"));
    assert!(unpaced < paced && paced < 2000 * PIECES, "{unpaced} and {paced}");
}
