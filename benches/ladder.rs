//! How hard each opponent attacks.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

fn main() {
    println!("| Step | `opponent` | Rows a minute | Times the last |\n|---|---|---|---|");
    let mut last = None;
    for (step, (opponent, rate)) in (1..).zip(fourfall::bot::levels::attack_rates(0..10)) {
        let times = last.replace(rate).map(|last| format!("{:.2}", rate / last)).unwrap_or_default();
        println!("| {step} | {opponent} | {rate:.1} | {times} |");
    }
}
