//! Plays a game on the engine alone, prints its field, and checks its replay: `cargo run --example play`.

use fourfall::{Action, Error, Game, Input, Mode, Options, Recorder, Side, verify};

fn main() -> Result<(), Error> {
    let mut options = Options::new(Mode::Marathon, 7);
    options.queue = "T".into();
    options.board = "####...... ###...#### ####.#####".into();

    // A `Game` would do for play alone. A `Recorder` is one that also keeps its replay.
    let mut recorder = Recorder::new(options)?;

    // A T-spin double: each key with the times, in ms, at which it goes down and comes up.
    for (action, down, up) in [
        (Action::RotateCw, 100, 150),
        (Action::SoftDrop, 200, 1200),
        (Action::RotateCw, 1250, 1300),
        (Action::HardDrop, 1350, 1400),
    ] {
        recorder.input(Side::Player, Input::Press(action), down)?;
        recorder.input(Side::Player, Input::Release(action), up)?;
    }

    // A front end does this once a frame. One long tick gives the same game as many short ones.
    recorder.tick(15_000);
    print(recorder.game());

    let replay = recorder.replay();
    println!("{} bytes of replay give {}", replay.len(), verify(&replay)?.result_json());
    Ok(())
}

fn print(game: &Game) {
    let mut cells = Vec::new();
    game.draw(&mut cells);
    for row in cells.chunks(game.width()).skip(game.sky_rows()) {
        let look = |&cell: &u8| match cell {
            0 => " .",
            _ if cell & Game::GHOST != 0 => "::",
            _ if cell & Game::FALLING != 0 => "<>",
            _ => "[]",
        };
        println!("|{}|", row.iter().map(look).collect::<String>());
    }
}
