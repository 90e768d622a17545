//! A looping GIF, made one frame at a time from pictures of flat colours. The `gif` crate writes the format.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// Red, green, blue and an opacity, which is ignored.
type Pixel = [u8; 4];

/// The palette's last index stands for a pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;
/// Colours that are nearer than this look the same, so they share a place in the palette.
const LIKENESS: u32 = 12;

pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: Vec<Pixel>,
    nearest: HashMap<Pixel, u8>,
    /// The palette index of each pixel that is on show.
    shown: Vec<u8>,
}

fn distance(a: Pixel, b: Pixel) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

/// Runs of one colour. Most of a picture is in long ones, so each is looked up only once.
fn runs(rgba: &[u8]) -> impl Iterator<Item = (Pixel, usize)> {
    rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()))
}

/// The commonest colours. Flat areas so keep theirs exactly, and only soft edges take a near one.
fn palette_of(sample: &[u8]) -> Vec<Pixel> {
    let mut counts = HashMap::<Pixel, usize>::new();
    for (pixel, length) in runs(sample) {
        *counts.entry(pixel).or_default() += length;
    }
    let mut counts: Vec<_> = counts.into_iter().map(|(pixel, count)| (count, pixel)).collect();
    counts.sort_unstable();
    let mut palette = Vec::new();
    for (_, pixel) in counts.into_iter().rev() {
        if palette.len() < UNCHANGED.into() && palette.iter().all(|&other| distance(pixel, other) > LIKENESS)
        {
            palette.push(pixel);
        }
    }
    palette
}

impl Animation {
    /// `sample` is a picture of any size with all the colours that the frames will have.
    pub(crate) fn new(width: u16, height: u16, sample: &[u8]) -> Result<Self, EncodingError> {
        let palette = palette_of(sample);
        let mut table: Vec<u8> = palette.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, width: width.into(), palette, nearest: HashMap::new(), shown })
    }

    fn index_of(&mut self, pixel: Pixel) -> u8 {
        let places = (0..UNCHANGED).zip(&self.palette);
        let search =
            || places.min_by_key(|&(_, &other)| distance(pixel, other)).map_or(0, |(index, _)| index);
        *self.nearest.entry(pixel).or_insert_with(search)
    }

    /// Adds a picture that is shown for `millis`, to the nearest 10. Only the box round what has changed is stored.
    pub(crate) fn add(&mut self, rgba: &[u8], millis: u16) -> Result<(), EncodingError> {
        assert_eq!(rgba.len(), 4 * self.shown.len(), "a frame must have the animation's size");
        let mut changes = Vec::with_capacity(self.shown.len());
        for (pixel, length) in runs(rgba) {
            changes.resize(changes.len() + length, self.index_of(pixel));
        }
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (at, (new, old)) in changes.iter_mut().zip(&mut self.shown).enumerate() {
            if new == old {
                *new = UNCHANGED;
            } else {
                *old = *new;
                let (x, y) = (at % self.width, at / self.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
            }
        }
        // A frame in which nothing has changed still takes its time, as one pixel.
        let (left, top) = (left.min(right), top.min(bottom));
        let rows = changes.chunks(self.width).take(bottom + 1).skip(top);
        self.encoder.write_frame(&Frame {
            delay: millis.saturating_add(5) / 10,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            buffer: rows.map(|row| &row[left..=right]).collect::<Vec<_>>().concat().into(),
            ..Frame::default()
        })
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SKY: Pixel = [18, 15, 46, 255];
    const RED: Pixel = [255, 84, 112, 255];

    /// Four pixels by three, with those at some places in another colour.
    fn picture(places: &[usize], color: Pixel) -> Vec<u8> {
        (0..12).flat_map(|at| if places.contains(&at) { color } else { SKY }).collect()
    }

    fn frames(pictures: &[(Vec<u8>, u16)]) -> Vec<Frame<'static>> {
        let mut animation = Animation::new(4, 3, &picture(&[0], RED)).unwrap();
        for (rgba, millis) in pictures {
            animation.add(rgba, *millis).unwrap();
        }
        let bytes = animation.finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(&bytes[..]).unwrap();
        assert_eq!(decoder.repeat(), Repeat::Infinite);
        decoder.into_iter().map(Result::unwrap).collect()
    }

    #[test]
    fn a_frame_holds_only_what_has_changed() {
        let frames =
            frames(&[(picture(&[], RED), 50), (picture(&[5, 10], RED), 146), (picture(&[5, 10], RED), 900)]);
        let boxes: Vec<_> =
            frames.iter().map(|it| (it.left, it.top, it.width, it.height, it.delay)).collect();
        assert_eq!(boxes, [(0, 0, 4, 3, 5), (1, 1, 2, 2, 15), (0, 0, 1, 1, 90)]);
        assert_eq!(*frames[0].buffer, picture(&[], RED));
        assert_eq!(*frames[1].buffer, [RED, [0; 4], [0; 4], RED].concat());
    }

    #[test]
    fn a_colour_that_the_sample_lacks_takes_the_nearest() {
        assert_eq!(*frames(&[(picture(&[7], [230, 90, 90, 255]), 50)])[0].buffer, picture(&[7], RED));
    }

    #[test]
    fn a_full_palette_keeps_the_commonest_colours() {
        let edges = (0..4096u32)
            .map(|at| [(at % 16 * 16) as u8, (at / 16 % 16 * 16) as u8, (at / 256 * 16) as u8, 255]);
        let palette = palette_of(&edges.chain([RED, SKY, RED, SKY, SKY]).flatten().collect::<Vec<_>>());
        assert_eq!((palette.len(), &palette[..2]), (255, &[SKY, RED][..]));
    }
}
