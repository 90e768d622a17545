use crate::bot::job::Job;
use crate::coach::exchange::{Exchange, Exchanging, TurningPoint, before_the_rise};
use crate::engine::source::{Fact, Locked};
use crate::import::tests::{match_of, square};
use crate::{Mode, Options, Recorder};

fn exchange(replay: &[u8]) -> Option<Exchange> {
    Exchanging::new(replay).unwrap().finish().unwrap()
}

/// The first clears the floor for 8 rows, which the second takes after its own fifth piece.
fn sides() -> [Vec<Fact>; 2] {
    let lock = |x, y| Fact::Lock(square(x, y));
    let floor = || [0, 2, 4, 6].map(|x| lock(x, 0)).into_iter();
    let attack = Fact::Lock(Locked { attack: 8, sent: 8, ..square(8, 0) });
    let first = floor().chain([attack, lock(0, 0), lock(2, 0), lock(4, 0), Fact::End { won: true }]);
    let buried =
        [lock(0, 2), Fact::Rise { hole: 3, rows: 8 }, lock(2, 10), lock(4, 10), Fact::End { won: false }];
    [first.collect(), floor().chain(buried).collect()]
}

#[test]
fn the_loser_sees_the_attack_the_garbage_and_the_turn() {
    let [winner, loser] = sides();
    let Exchange { beats, turning_point } = exchange(&match_of(loser, winner)).unwrap();
    let figures: Vec<_> = beats.iter().map(|beat| (beat.attack, beat.rival_attack, beat.risen)).collect();
    assert_eq!(figures[3..], [(0, 0, 0), (0, 8, 8), (0, 0, 0), (0, 0, 0)]);
    assert_eq!(beats[1].rival_board, "OOOO....../OOOO......");
    assert_eq!(turning_point, Some(TurningPoint { index: 4, won: false, attack: 0, rival_attack: 8 }));
}

#[test]
fn a_long_slide_outweighs_the_last_blow_and_a_sudden_death_does_not() {
    let leads = |slide| [vec![0.0; 60], vec![slide; 16], vec![15.0]].concat();
    assert_eq!((before_the_rise(&leads(6.0)), before_the_rise(&leads(1.0))), (Some(59), Some(75)));
    assert_eq!(before_the_rise(&[3.0]), None);
    assert_eq!(before_the_rise(&[vec![0.0; 20], vec![6.0; 200], vec![15.0; 2]].concat()), Some(219));
}

#[test]
fn the_winner_sees_the_same_turn() {
    let [winner, loser] = sides();
    let turning_point = exchange(&match_of(winner, loser)).unwrap().turning_point;
    assert_eq!(turning_point, Some(TurningPoint { index: 4, won: true, attack: 8, rival_attack: 0 }));
}

#[test]
fn a_match_against_the_bot_has_a_beat_for_each_piece_and_a_solo_game_has_none() {
    let replay = include_bytes!("../../../tests/samples/replays/v1/match.fourfall");
    let game = crate::verify(replay).unwrap();
    let beats = exchange(replay).unwrap().beats;
    assert_eq!(beats.len(), game.pieces() as usize);
    assert_eq!(beats.iter().map(|beat| beat.attack).sum::<u32>(), game.position.tally.attack);
    assert!(exchange(&Recorder::new(Options::new(Mode::Sprint, 1)).unwrap().replay()).is_none());
}
