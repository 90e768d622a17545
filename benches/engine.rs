//! The engine's speed: `cargo bench --bench engine`.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    divan::main();
}

#[cfg(not(target_arch = "wasm32"))]
mod engine {
    use divan::Bencher;
    use divan::counter::ItemsCount;
    use fourfall::{Action, Game, Input, Mode, Options, Recorder, Side, seeker};

    const HOUR: u32 = 3_600_000;

    /// Zen at two pieces a second, with four keys to a piece.
    fn replay(hours: u32) -> Vec<u8> {
        let mut recorder = Recorder::new(Options::new(Mode::Zen, 7)).unwrap();
        let mut dice = oorandom::Rand32::new(1);
        for time in (0..i64::from(hours * HOUR)).step_by(125) {
            let moves = [Action::Left, Action::Right, Action::RotateCw];
            let action =
                if time % 500 == 375 { Action::HardDrop } else { moves[dice.rand_range(0..3) as usize] };
            recorder.input(Side::Player, Input::Press(action), time).unwrap();
            recorder.input(Side::Player, Input::Release(action), time + 40).unwrap();
        }
        recorder.replay()
    }

    /// A minute of frames at 60 Hz, each a tick and a draw. Items are frames.
    #[divan::bench]
    fn tick(bencher: Bencher) {
        let mut cells = Vec::new();
        let start = || Game::new(Options::new(Mode::Marathon, 7)).unwrap();
        bencher.counter(ItemsCount::new(3600u32)).with_inputs(start).bench_local_refs(|game| {
            for frame in 0..3600 {
                game.tick(frame * 50 / 3);
                game.draw(divan::black_box(&mut cells));
            }
        });
    }

    /// Items are seconds of play, so their rate is the multiple of real time.
    #[divan::bench(args = [1, 10], sample_count = 10)]
    fn verify(bencher: Bencher, hours: u32) {
        let bytes = replay(hours);
        bencher.counter(ItemsCount::new(hours * 3600)).bench(|| fourfall::verify(&bytes).unwrap().score());
    }

    /// To a random time in an hour's game.
    #[divan::bench]
    fn seek(bencher: Bencher) {
        let (mut seek, mut dice) = (seeker(&replay(1)).unwrap(), oorandom::Rand32::new(2));
        bencher.bench_local(|| seek(dice.rand_range(0..HOUR)));
    }
}
