//! Prints new puzzles from self-play, as lines for `src/progress/puzzles/collection.txt`:
//! `cargo run --release --features bot --example puzzles FIRST_ID FIRST_SEED`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u32> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [first_id, first_seed] = numbers[..] else {
        return Err("give the first id and the first seed".into());
    };
    for (id, line) in (first_id..).zip(fourfall::coach::collection(first_seed..first_seed + 3000)) {
        println!("{id} - {line}");
    }
    Ok(())
}
