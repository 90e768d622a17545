//! Random rooms.

use crate::room::simulation::{hear_anything, random_room};

#[test]
fn everyone_ends_on_the_same_result_through_joins_drops_delays_and_lies() {
    let mut tally = Default::default();
    let rooms = std::env::var("ROOMS").map_or(40, |count| count.parse().unwrap());
    (0..rooms).for_each(|seed| random_room(seed, &mut tally));
    println!("{tally:?}");
    assert!(tally.rounds > 60 && tally.rows_sent > 100, "{tally:?}");
    assert!(tally.returns_in_play > 50 && tally.liars_caught > 3 && tally.refusals > 100, "{tally:?}");
}

#[test]
fn any_bytes_are_heard() {
    let mut dice = oorandom::Rand32::new(1);
    for _ in 0..100 {
        let mut byte =
            || if dice.rand_range(0..2) == 0 { dice.rand_range(0..3) } else { dice.rand_range(0..256) } as u8;
        hear_anything(&[(); 90].map(|()| byte()));
    }
}
