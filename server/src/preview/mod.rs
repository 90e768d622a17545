//! What a short link looks like: the page that a chat reads, and the picture that it shows. Nothing here knows of HTTP.

mod canvas;
pub mod html;
mod letters;
pub mod picture;
mod words;
