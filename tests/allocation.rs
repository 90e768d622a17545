//! A frame allocates nothing.
#![cfg(not(target_arch = "wasm32"))]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use fourfall::{Action, Input, Mode, Options, Recorder, Side, Status};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes straight to the system's allocator. The default `realloc` calls `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn ticking_and_drawing_allocate_nothing_through_locks_clears_and_the_end() {
    for name in ["marathon", "sprint", "ultra", "dig", "zen", "versus", "tall", "wide"] {
        let mut options = Options::new(Mode::from_name(name).unwrap(), 7);
        options.opponent = (name == "versus").then_some(1);
        (options.queue, options.board) = ("OO".into(), "..########".into());
        options.board.push_str(if name == "wide" { "##" } else { "" });
        let before = ALLOCATIONS.get();
        let (mut recorder, mut cells) = (Recorder::new(options).unwrap(), Vec::new());
        for action in [Action::Left, Action::RotateCw, Action::SoftDrop] {
            recorder.input(Side::Player, Input::Press(action), 0).unwrap();
        }
        recorder.game().draw(&mut cells);
        let ready = ALLOCATIONS.get();
        assert!(ready > before, "the allocator isn't counting");

        for time in (0..200_000).step_by(16) {
            recorder.tick(time);
            recorder.game().draw(&mut cells);
        }
        assert_eq!(ALLOCATIONS.get(), ready, "{name}");
        assert_eq!(recorder.game().status() == Status::Playing, name == "zen");
        assert!(name != "sprint" || recorder.game().lines() > 0);
    }
}
