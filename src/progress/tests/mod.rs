mod club;
mod medals;
mod puzzles;
mod results;
mod sets;
mod trends;
