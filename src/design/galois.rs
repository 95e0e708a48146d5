//! Finite fields. The integers modulo 4, 8 or 9 are not one, and give a wrong deck.

/// GF(q). An element is a polynomial over GF(p), numbered by its digits in base p.
pub struct GaloisField {
    order: usize,
    sums: Vec<usize>,
    products: Vec<usize>,
}

/// The prime that `n` is a power of, if there is one.
pub fn prime_base(n: usize) -> Option<usize> {
    let prime = (2..=n).find(|&p| n.is_multiple_of(p))?;
    (prime.pow(n.ilog(prime)) == n).then_some(prime)
}

impl GaloisField {
    pub fn new(order: usize) -> Option<Self> {
        let prime = prime_base(order)?;
        let places: Vec<usize> = (0..order.ilog(prime)).map(|i| prime.pow(i)).collect();
        // a + factor * b, digit by digit.
        let combine = |a: usize, factor: usize, b: usize| -> usize {
            places.iter().map(|place| (a / place + factor * (b / place)) % prime * place).sum()
        };
        let top = order / prime;
        // Try each value for the power of x that overflows, until x generates every element but zero.
        let powers = (1..order).find_map(|overflow| {
            let times_x = |a: &usize| Some(combine(a % top * prime, a / top, overflow));
            let powers: Vec<usize> = std::iter::successors(Some(1), times_x).take(order).collect();
            (powers.iter().skip(1).position(|&a| a == 1) == Some(order - 2)).then_some(powers)
        })?;
        let mut products = vec![0; order * order];
        for i in 0..order - 1 {
            for j in 0..order - 1 {
                products[powers[i] * order + powers[j]] = powers[(i + j) % (order - 1)];
            }
        }
        let sums = (0..order * order).map(|i| combine(i / order, 1, i % order)).collect();
        Some(Self { order, sums, products })
    }

    pub fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.order + b]
    }

    pub fn multiply(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b]
    }
}
