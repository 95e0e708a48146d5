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
        let powers = (1..order).find_map(|overflow| powers_of_x(prime, &places, overflow))?;
        let mut products = vec![0; order * order];
        for i in 0..order - 1 {
            for j in 0..order - 1 {
                products[powers[i] * order + powers[j]] = powers[(i + j) % (order - 1)];
            }
        }
        let sum = |i: usize| combine(prime, &places, i / order, 1, i % order);
        let sums = (0..order * order).map(sum).collect();
        Some(Self { order, sums, products })
    }

    pub fn add(&self, a: usize, b: usize) -> usize {
        self.sums[a * self.order + b]
    }

    pub fn multiply(&self, a: usize, b: usize) -> usize {
        self.products[a * self.order + b]
    }
}

/// a + factor * b, digit by digit. `places` has the value of each digit.
fn combine(prime: usize, places: &[usize], a: usize, factor: usize, b: usize) -> usize {
    places.iter().map(|place| (a / place + factor * (b / place)) % prime * place).sum()
}

/// The powers of x, where the one that overflows has the value `overflow`. `None` unless x then
/// generates every element but zero.
fn powers_of_x(prime: usize, places: &[usize], overflow: usize) -> Option<Vec<usize>> {
    let top = *places.last()?;
    let order = top * prime;
    let times_x = |a: &usize| Some(combine(prime, places, a % top * prime, a / top, overflow));
    let powers: Vec<usize> = std::iter::successors(Some(1), times_x).take(order).collect();
    (powers.iter().skip(1).position(|&a| a == 1) == Some(order - 2)).then_some(powers)
}
