//! Walking over a picture's pixels, which are numbered row by row.

#[derive(Clone, Copy)]
pub struct PixelGrid {
    pub width: usize,
    pub height: usize,
}

impl PixelGrid {
    /// The two rows and the two columns that lie so far in from the edges.
    pub fn frame(self, inset_x: usize, inset_y: usize) -> Vec<usize> {
        let Self { width, height } = self;
        let across =
            (0..width).flat_map(|x| [inset_y * width + x, (height - 1 - inset_y) * width + x]);
        let down = (0..height).flat_map(|y| [y * width + inset_x, y * width + width - 1 - inset_x]);
        across.chain(down).collect()
    }

    /// Whether the pixel is within a hundredth of the picture from an edge.
    pub fn is_at_edge(self, i: usize) -> bool {
        let (x, y) = (i % self.width, i / self.width);
        x.min(self.width - 1 - x) <= self.width / 100
            || y.min(self.height - 1 - y) <= self.height / 100
    }

    /// Each connected set of the pixels that are not `outside`.
    pub fn islands(self, outside: &[bool]) -> Vec<Vec<usize>> {
        let mut seen = outside.to_vec();
        let mut islands = Vec::new();
        for i in 0..seen.len() {
            if !seen[i] {
                islands.push(self.flood(vec![i], &mut seen, |_| true));
            }
        }
        islands
    }

    /// The pixels up to `reach` away along the axes and the diagonals.
    pub fn within(self, i: usize, reach: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (i % self.width, i / self.width);
        let columns = x.saturating_sub(reach)..(x + reach + 1).min(self.width);
        (y.saturating_sub(reach)..(y + reach + 1).min(self.height))
            .flat_map(move |y| columns.clone().map(move |x| y * self.width + x))
    }

    /// Marks and returns every unmarked pixel that `passes` and can be reached from `starts`.
    pub fn flood(
        self,
        starts: Vec<usize>,
        marked: &mut [bool],
        passes: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut reached: Vec<usize> = starts
            .into_iter()
            .filter(|&i| passes(i) && !std::mem::replace(&mut marked[i], true))
            .collect();
        let mut next = 0;
        while let Some(&i) = reached.get(next) {
            next += 1;
            let x = i % self.width;
            let around = [
                (x > 0, i.wrapping_sub(1)),
                (x + 1 < self.width, i + 1),
                (i >= self.width, i.wrapping_sub(self.width)),
                (i + self.width < marked.len(), i + self.width),
            ];
            for (exists, j) in around {
                if exists && !marked[j] && passes(j) {
                    marked[j] = true;
                    reached.push(j);
                }
            }
        }
        reached
    }
}
