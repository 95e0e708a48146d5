//! Where the font changes within each shared string of an `.xls` ([MS-XLS] 2.4.265 and 2.5.293).

/// Each is a place in a string, in units of UTF-16, and the font from there on.
pub type FontRuns = Vec<(u16, u16)>;

/// `records` are the table's record and those that continue it. A damaged table ends early.
pub fn font_runs(records: &[&[u8]]) -> Vec<FontRuns> {
    let mut table = Table { record: &[], later: records };
    // The counts of all strings, and of different ones.
    table.skip(8);
    std::iter::from_fn(|| table.string()).collect()
}

struct Table<'a> {
    record: &'a [u8],
    later: &'a [&'a [u8]],
}

impl Table<'_> {
    fn string(&mut self) -> Option<FontRuns> {
        let length = self.word()?;
        let mut flags = self.byte()?;
        let run_count = if flags & 8 != 0 { self.word()? } else { 0 };
        let phonetic = if flags & 4 != 0 { [self.word()?, self.word()?] } else { [0, 0] };
        for _ in 0..length {
            // Each record says anew whether its letters take one byte or two.
            if self.record.is_empty() {
                flags = self.byte()?;
            }
            self.skip(1 + u32::from(flags & 1))?;
        }
        let runs = (0..run_count).map(|_| Some((self.word()?, self.word()?))).collect();
        self.skip(u32::from(phonetic[0]) | u32::from(phonetic[1]) << 16)?;
        runs
    }

    fn byte(&mut self) -> Option<u8> {
        while self.record.is_empty() {
            self.record = self.later.split_off_first()?;
        }
        self.record.split_off_first().copied()
    }

    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    fn skip(&mut self, bytes: u32) -> Option<()> {
        (0..bytes).try_for_each(|_| self.byte().map(drop))
    }
}
