use super::dropping;
use crate::competition::{Ending, Preview, Scene};
use crate::replay::timeline::Timeline;
use crate::{Game, Limits, Mode, Options, verify};

const SPRINT: &[u8] = include_bytes!("../../../tests/samples/replays/v1/sprint.fourfall");
const WIDE: &[u8] = include_bytes!("../../../tests/samples/replays/v1/wide.fourfall");
const IMPORTED: &[u8] = include_bytes!("../../../tests/samples/replays/v2/imported.fourfall");
const TEAMS: &[u8] = include_bytes!("../../../tests/samples/replays/v3/teams.fourfall");

fn preview(replay: &[u8], at: Option<u32>) -> Preview {
    Preview::of(replay, at, Limits::default()).unwrap()
}

fn full_rows(scene: &Scene) -> usize {
    scene.cells.chunks(scene.width).filter(|row| !row.contains(&0)).count()
}

#[test]
fn a_piece_is_shown_in_play_over_the_stack_that_the_viewer_has() {
    let stack = |cells: &[u8]| {
        cells.iter().map(|&cell| if cell < Game::FALLING { cell } else { 0 }).collect::<Vec<_>>()
    };
    for (replay, at) in [(SPRINT, 1), (SPRINT, 50), (WIDE, 20), (IMPORTED, 9)] {
        let mut timeline = Timeline::whole(replay).unwrap();
        let (mut shown, mut cells) = (timeline.start(), Vec::new());
        timeline.seek(&mut shown, timeline.locks[at - 1]);
        shown.player.draw(&mut cells);
        let scene = preview(replay, Some(at as u32)).scene;
        assert_eq!(stack(&scene.cells), stack(&cells), "{at}");
        assert!(scene.cells.iter().any(|cell| cell & Game::FALLING != 0), "{at}");
    }
}

#[test]
fn without_a_piece_the_best_clear_is_shown_with_its_rows_still_there() {
    for (replay, rows) in [(WIDE, 3), (IMPORTED, 4), (TEAMS, 4)] {
        let plain_clears = &verify(replay).unwrap().position.tally.clears[..4];
        assert_eq!(plain_clears.iter().rposition(|&count| count > 0), Some(rows - 1));
        assert_eq!(full_rows(&preview(replay, None).scene), rows);
    }
    assert_eq!(
        [SPRINT, IMPORTED, TEAMS].map(|replay| preview(replay, None).rival.is_some()),
        [false, true, true]
    );
}

#[test]
fn a_game_with_no_clear_is_shown_as_it_ends() {
    for pieces in [0, 30] {
        let (replay, mut cells) = (dropping(Options::new(Mode::Sprint, 7), pieces).replay(), Vec::new());
        verify(&replay).unwrap().draw(&mut cells);
        let Preview { scene, ending, .. } = preview(&replay, None);
        assert_eq!((scene.cells, ending), (cells, Ending::Short { done: 0, goal: 40 }));
    }
}
