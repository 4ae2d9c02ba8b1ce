//! A table as bytes, to keep in flash or in a file. `docs/table-format.md` gives the layout.

use super::octal::Code;
use super::table::{Rules, Values};
use super::{Period, Table};
use crate::{Convention, Error};

/// Three letters and the version of the format.
const MAGIC: [u8; 4] = *b"LMT\x01";
pub(crate) const HEADER_SIZE: usize = 48;

const RANGE: u8 = 1;
const SET: u8 = 2;
const OCTAL: u8 = 3;

impl<'a> Table<'a> {
    /// Reads what [`Table::write`] wrote, on any target, in O(1). Bytes after the table are ignored.
    ///
    /// Only the shape is checked: altered values give wrong answers, though never a panic.
    ///
    /// # Errors
    ///
    /// [`Error::BadTable`].
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::parse(bytes).ok_or(Error::BadTable)
    }

    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (header, body) = bytes.split_first_chunk::<HEADER_SIZE>()?;
        let (&MAGIC, &[kind, misere, width, 0, ..]) = header.split_first_chunk()? else {
            return None;
        };
        let [_, first, count, preperiod, period, rules_size] = words(header)?;
        let (rules, body) = body.split_at_checked(usize::try_from(rules_size).ok()?)?;
        let values = body.get(..usize::try_from(count).ok()?.checked_mul(width.into())?)?;
        let convention = match misere {
            0 => Convention::Normal,
            1 if kind != OCTAL => Convention::Misere,
            _ => return None,
        };
        let rules = match kind {
            RANGE => return words(rules).and_then(|[most]| Table::range(most, convention).ok()),
            SET => Rules::Set(rules.as_chunks().0),
            OCTAL => Rules::Octal(Code::from_masks(words(rules)?)?),
            _ => return None,
        };
        let values = match width {
            1 => Values::Bytes(values),
            2 => Values::Pairs(values.as_chunks().0),
            4 => Values::Quads(values.as_chunks().0),
            _ => return None,
        };
        let period = (period > 0).then_some(Period { preperiod, period });
        Some(Self { rules, convention, period, first, values })
    }

    /// How many bytes [`Table::write`] needs. Values past one proved period are left out.
    pub fn size(&self) -> usize {
        HEADER_SIZE + self.rules.size() + self.needed_values().len()
    }

    /// Writes the table to the start of `bytes`, and gives its size.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`], with nothing written.
    pub fn write(&self, bytes: &mut [u8]) -> Result<usize, Error> {
        let (size, values) = (self.size(), self.needed_values());
        let bytes = bytes.get_mut(..size).ok_or(Error::WorkspaceTooSmall)?;
        let (head, body) = bytes.split_first_chunk_mut().ok_or(Error::WorkspaceTooSmall)?;
        let (rules, rest) =
            body.split_at_mut_checked(self.rules.size()).ok_or(Error::WorkspaceTooSmall)?;
        *head = self.header(values.len() / self.width());
        match self.rules {
            Rules::Range(most) => put(rules, &most.to_le_bytes()),
            Rules::Set(moves) => put(rules, moves.as_flattened()),
            Rules::Octal(code) => put(rules, code.masks().map(u64::to_le_bytes).as_flattened()),
        }
        put(rest, values);
        Ok(size)
    }

    /// The header of this table, were it to hold `count` values.
    pub(crate) fn header(&self, count: usize) -> [u8; HEADER_SIZE] {
        let kind = match self.rules {
            Rules::Range(_) => RANGE,
            Rules::Set(_) => SET,
            Rules::Octal(_) => OCTAL,
        };
        let [a, b, c, d] = MAGIC;
        let misere = u8::from(self.convention == Convention::Misere);
        let start = u64::from_le_bytes([a, b, c, d, kind, misere, self.width() as u8, 0]);
        let Period { preperiod, period } =
            self.period.unwrap_or(Period { preperiod: 0, period: 0 });
        let words = [start, self.first, count as u64, preperiod, period, self.rules.size() as u64];
        let mut header = [0; HEADER_SIZE];
        put(&mut header, words.map(u64::to_le_bytes).as_flattened());
        header
    }

    fn width(&self) -> usize {
        match self.values {
            Values::Bytes(_) => 1,
            Values::Pairs(_) => 2,
            Values::Quads(_) => 4,
        }
    }

    fn needed_values(&self) -> &'a [u8] {
        let all = match self.values {
            Values::Bytes(values) => values,
            Values::Pairs(values) => values.as_flattened(),
            Values::Quads(values) => values.as_flattened(),
        };
        let one_period = self.period.and_then(|Period { preperiod, period }| {
            let count = preperiod.saturating_sub(self.first).checked_add(period)?;
            all.get(..usize::try_from(count).ok()?.checked_mul(self.width())?)
        });
        one_period.unwrap_or(all)
    }
}

impl Rules<'_> {
    fn size(&self) -> usize {
        match self {
            Self::Range(_) => 8,
            Self::Set(moves) => size_of_val(*moves),
            Self::Octal(_) => 24,
        }
    }
}

/// Exactly `N` little-endian words.
fn words<const N: usize>(bytes: &[u8]) -> Option<[u64; N]> {
    let (chunks, []) = bytes.as_chunks() else { return None };
    Some(<&[[u8; 8]; N]>::try_from(chunks).ok()?.map(u64::from_le_bytes))
}

fn put(to: &mut [u8], from: &[u8]) {
    for (slot, &byte) in to.iter_mut().zip(from) {
        *slot = byte;
    }
}
