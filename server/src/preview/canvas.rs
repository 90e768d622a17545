//! Pixels, and the one shape that the game's art is made of: a box with round corners.

/// Red, green and blue.
pub type Color = [u8; 3];

pub const fn color(hex: u32) -> Color {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// `share` is how much of `over` there is, from 0 to 1.
pub fn mixed(under: Color, over: Color, share: f32) -> Color {
    let mix = |under: u8, over: u8| (under as f32 + (over as f32 - under as f32) * share + 0.5) as u8;
    [mix(under[0], over[0]), mix(under[1], over[1]), mix(under[2], over[2])]
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub radius: f32,
}

impl Shape {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height, radius: 0.0 }
    }

    pub const fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Larger by so much on every side.
    pub fn grown(self, by: f32) -> Self {
        let Self { x, y, width, height, radius } = self;
        Self::new(x - by, y - by, width + 2.0 * by, height + 2.0 * by).rounded((radius + by).max(0.0))
    }

    /// How far a point is outside it, which is negative inside.
    fn distance(&self, x: f32, y: f32) -> f32 {
        let across = (x - self.x - self.width / 2.0).abs() - self.width / 2.0 + self.radius;
        let down = (y - self.y - self.height / 2.0).abs() - self.height / 2.0 + self.radius;
        let is_at_corner = across > 0.0 && down > 0.0;
        (if is_at_corner { (across * across + down * down).sqrt() } else { across.max(down) }) - self.radius
    }
}

pub struct Canvas {
    width: usize,
    pixels: Vec<Color>,
}

impl Canvas {
    /// `shade` gives each row's colour, by its share of the way down.
    pub fn new(width: usize, height: usize, shade: impl Fn(f32) -> Color) -> Self {
        let rows: Vec<_> = (0..height).map(|y| [shade(y as f32 / height as f32)].repeat(width)).collect();
        Self { width, pixels: rows.concat() }
    }

    pub fn fill(&mut self, shape: Shape, color: Color, opacity: f32) {
        self.paint(shape, 0.0, color, |distance| opacity * (0.5 - distance).min(1.0));
    }

    /// Light round a shape, which fades out over `reach`.
    pub fn glow(&mut self, shape: Shape, reach: f32, color: Color, opacity: f32) {
        let fading = |distance: f32| if distance < -1.0 { 0.0 } else { (1.0 - distance / reach).powi(3) };
        self.paint(shape, reach, color, |distance| opacity * fading(distance));
    }

    /// `cover` gives a pixel's opacity by its distance from the shape. What is off the canvas is left out.
    fn paint(&mut self, shape: Shape, reach: f32, color: Color, cover: impl Fn(f32) -> f32) {
        let span = |from: f32, length: f32, most| from as usize..((from + length).ceil() as usize).min(most);
        let Shape { x, y, width, height, .. } = shape.grown(reach);
        for row in span(y, height, self.pixels.len() / self.width) {
            for column in span(x, width, self.width) {
                let share = cover(shape.distance(column as f32 + 0.5, row as f32 + 0.5));
                if share > 0.0 {
                    let pixel = &mut self.pixels[row * self.width + column];
                    *pixel = if share < 1.0 { mixed(*pixel, color, share) } else { color };
                }
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Paeth);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
