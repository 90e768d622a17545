//! `fourfall import`.

use std::path::PathBuf;

use fourfall::import::{MAX_BYTES, import_json};

use crate::Result;
use crate::input::answer_file;

#[derive(clap::Args)]
pub struct Settings {
    /// A TETR.IO replay (.ttr or .ttrm), or text with a Jstris code; - for standard input
    file: PathBuf,
}

pub fn run(Settings { file }: &Settings) -> Result<()> {
    answer_file(file, MAX_BYTES, |input| import_json(&input))
}
