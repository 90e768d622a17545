//! Numbers as bits, the highest first.

/// Numbers are in Exp-Golomb code of this order: 8 bits up to 127, 10 up to 383, and 12 up to 895.
const ORDER: u32 = 7;

#[derive(Default)]
pub(super) struct BitWriter {
    pub(super) bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    pub(super) fn fixed(&mut self, value: u32, width: u32) {
        for shift in (0..width).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= ((value >> shift & 1) as u8) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    pub(super) fn number(&mut self, value: u32) {
        let raised = value + (1 << ORDER);
        self.fixed(0, raised.ilog2() - ORDER);
        self.fixed(raised, raised.ilog2() + 1);
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub(super) fn fixed(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |value, _| {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            self.read += 1;
            Some(value << 1 | u32::from(bit))
        })
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        let width = (ORDER..u32::BITS).find(|_| self.fixed(1) == Some(1))?;
        Some((1 << width | self.fixed(width)?) - (1 << ORDER))
    }

    /// Whether only the last byte's padding is left.
    pub(super) fn is_spent(&self) -> bool {
        self.read.div_ceil(8) == self.bytes.len()
    }
}
