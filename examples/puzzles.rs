//! Prints the page's puzzles, made from self-play:
//! `cargo run --release --features bot --example puzzles > www/features/puzzles/collection.txt`

fn main() {
    for line in fourfall::coach::collection(0..3000) {
        println!("{line}");
    }
}
