//! The heights of a sheet's rows, or the widths of its columns. They tell which are hidden, and
//! which cell a picture lies over.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::input::limit::MOST_ROWS;

/// Sizes are in points, and a hidden row or column has none.
pub struct Axis {
    pub usual: f64,
    /// The end and the size of each run of another size, by its start.
    runs: BTreeMap<usize, (usize, f64)>,
}

/// Where a picture lies along one axis.
#[derive(Clone, Copy)]
pub struct Span {
    /// The row or the column that it starts in.
    pub index: usize,
    /// How far into that it starts.
    pub offset: f64,
    pub length: f64,
}

impl Axis {
    pub fn new(usual: f64) -> Self {
        Self { usual, runs: BTreeMap::new() }
    }

    pub fn set(&mut self, indices: Range<usize>, size: Option<f64>, is_hidden: bool) {
        let size = if is_hidden { Some(0.0) } else { size };
        let Some(size) = size.filter(|&size| size != self.usual) else { return };
        match self.runs.values_mut().next_back() {
            Some((end, last)) if *end == indices.start && *last == size => *end = indices.end,
            _ => drop(self.runs.insert(indices.start, (indices.end, size))),
        }
    }

    pub fn size(&self, index: usize) -> f64 {
        let run = self.runs.range(..=index).next_back().filter(|(_, (end, _))| index < *end);
        run.map_or(self.usual, |(_, (_, size))| *size)
    }

    pub fn is_hidden(&self, index: usize) -> bool {
        self.size(index) <= 0.0
    }

    /// How many are hidden between two that are visible.
    pub fn hidden_in(&self, indices: Range<usize>) -> usize {
        let hidden = self.runs.range(indices).filter(|(_, (_, size))| *size <= 0.0);
        hidden.map(|(start, (end, _))| end.saturating_sub(*start)).fold(0, usize::saturating_add)
    }

    pub fn length(&self, indices: Range<usize>) -> f64 {
        indices.take(MOST_ROWS).map(|index| self.size(index)).sum()
    }

    /// For a picture that is placed from the sheet's corner, and not from a cell's.
    pub fn span_at(&self, position: f64, length: f64) -> Span {
        let mut span = Span { index: 0, offset: position, length };
        while span.offset >= self.size(span.index) && span.index < MOST_ROWS {
            span.offset -= self.size(span.index);
            span.index += 1;
        }
        span
    }

    /// The row or column that a picture belongs to. One that was placed by hand often starts just
    /// before it, and one that is too large for its cell runs on past it.
    pub fn index_of(&self, span: Span) -> usize {
        let size = self.size(span.index);
        if span.offset * 2.0 <= size || (size - span.offset) * 2.0 >= span.length {
            return span.index;
        }
        let mut later = (span.index.saturating_add(1)..usize::MAX).take(MOST_ROWS);
        later.find(|&index| !self.is_hidden(index)).unwrap_or(span.index)
    }
}
