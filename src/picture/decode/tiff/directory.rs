//! The entries of a TIFF's first directory, found so that they can be rewritten.
//!
//! The `tiff` crate unpacks any layout of grey channels, but refuses palettes and most YCbCr. So it
//! is given a copy of the file that is labelled as grey, and the samples get their meaning later.

use tiff::tags::Tag;

const SHORT: u64 = 3;
const LONG: u64 = 4;

pub struct Directory {
    is_big_endian: bool,
    /// The bytes of an offset: 4, or 8 in BigTIFF. An entry's count and its value are as long.
    word: usize,
    /// Each entry's tag, and where in the file the entry starts.
    entries: Vec<(u64, usize)>,
}

impl Directory {
    /// The file's list of tags. `None` if that is not whole.
    pub fn find(file: &[u8]) -> Option<Self> {
        let is_big_tiff = file.get(2..4)?.contains(&b'+');
        let word = if is_big_tiff { 8 } else { 4 };
        let mut directory =
            Self { is_big_endian: file.starts_with(b"MM"), word, entries: Vec::new() };
        let start = usize::try_from(directory.number(file, word, word)?).ok()?;
        let count_length = if is_big_tiff { 8 } else { 2 };
        let count = u16::try_from(directory.number(file, start, count_length)?).ok()?;
        let entry_length = 4 + 2 * word;
        for index in 0..usize::from(count) {
            let at = start + count_length + index * entry_length;
            let entry = file.get(at..at + entry_length)?;
            directory.entries.push((directory.number(entry, 0, 2)?, at));
        }
        Some(directory)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.places(tag).next().is_some()
    }

    /// The value of a tag that holds one whole number.
    pub fn get(&self, file: &[u8], tag: Tag) -> Option<u64> {
        let at = self.places(tag).next()?;
        let length = if self.number(file, at + 2, 2)? == SHORT { 2 } else { 4 };
        self.number(file, at + 4 + self.word, length)
    }

    /// Gives the tag one whole number as its value, if the file has the tag.
    pub fn set(&self, file: &mut [u8], tag: Tag, value: u32) {
        let is_short = u16::try_from(value).is_ok();
        for at in self.places(tag) {
            self.write(&mut file[at + 2..][..2], if is_short { SHORT } else { LONG });
            self.write(&mut file[at + 4..][..self.word], 1);
            self.write(
                &mut file[at + 4 + self.word..][..if is_short { 2 } else { 4 }],
                value.into(),
            );
        }
    }

    fn places(&self, tag: Tag) -> impl Iterator<Item = usize> {
        self.entries
            .iter()
            .filter(move |&&(number, _)| number == u64::from(tag.to_u16()))
            .map(|&(_, at)| at)
    }

    fn number(&self, file: &[u8], at: usize, length: usize) -> Option<u64> {
        let mut bytes = file.get(at..)?.get(..length)?.to_vec();
        if !self.is_big_endian {
            bytes.reverse();
        }
        Some(bytes.into_iter().fold(0, |number, byte| (number << 8) | u64::from(byte)))
    }

    fn write(&self, place: &mut [u8], number: u64) {
        place.copy_from_slice(&number.to_le_bytes()[..place.len()]);
        if self.is_big_endian {
            place.reverse();
        }
    }
}
