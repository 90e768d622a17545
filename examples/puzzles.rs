//! Prints the page's puzzles, made from self-play: `cargo run --release --features bot --example puzzles`.
//! `docs/learning.md` says how they join the collection.

fn main() {
    for line in fourfall::coach::collection(0..3000) {
        println!("{line}");
    }
}
