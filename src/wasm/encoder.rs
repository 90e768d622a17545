//! The module that makes GIFs.

use wasm_bindgen::prelude::*;

use crate::animation::Animation;

/// A looping GIF that is being made.
#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    /// `sample` has the pixels of a picture with all the colours that the frames will have.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16, sample: &[u8]) -> Result<Gif, JsError> {
        Ok(Self(Animation::new(width, height, sample)?))
    }

    /// Adds a canvas's pixels, which are shown for so many ms.
    pub fn add(&mut self, rgba: &[u8], millis: u16) -> Result<(), JsError> {
        Ok(self.0.add(rgba, millis)?)
    }

    /// Gives the file's bytes, and frees the encoder.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?)
    }
}
