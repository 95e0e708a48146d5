//! Whether a finished card is good enough to keep.

use super::Effort;
use super::energy::Card;
use super::hole::HoleFinder;

/// On the reference card with eight symbols, in mm. The measured limit is 12.
const LARGEST_HOLE: f32 = 11.3;

/// How rough cards of this deck's artwork come out.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usual {
    /// How much larger than their targets the symbols are, as a logarithm.
    pub growth: f32,
    log_ink: f32,
    hole: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Verdict {
    /// In shares of the card's ink. Lower is better.
    pub cost: f32,
    /// Whether it is worth another try.
    pub flawed: bool,
}

impl Usual {
    pub fn of(card: &Card<'_>) -> Self {
        Self {
            growth: card.poses.iter().zip(&card.roles).map(|(pose, role)| pose.log_size - role.target).sum::<f32>()
                / card.len() as f32,
            log_ink: card.ink().ln(),
            hole: HoleFinder::default().largest(card, None).diameter / card.hole_scale(),
        }
    }

    pub fn mean(all: &[Self]) -> Self {
        let mean = |of: fn(&Self) -> f32| all.iter().map(of).sum::<f32>() / all.len() as f32;
        Self {
            growth: mean(|usual| usual.growth),
            log_ink: mean(|usual| usual.log_ink),
            hole: mean(|usual| usual.hole),
        }
    }

    /// A card is flawed if it is much emptier than usual, has a large hole, or breaks a rule about sizes or the middle.
    pub fn judge(&self, card: &mut Card<'_>, effort: Effort) -> Verdict {
        let own = Self::of(card);
        let hole = own.hole - LARGEST_HOLE;
        let strain = card.strain();
        // Artwork that leaves large holes on every card gains nothing from more tries.
        let untidy = (hole > 0.0 && (self.hole < LARGEST_HOLE + 2.0 || own.hole > self.hole)) || strain > 0.05;
        let emptier = self.log_ink - own.log_ink;
        Verdict {
            cost: 0.01 * own.hole + 0.1 * hole.clamp(0.0, 2.0) + 0.3 * strain.min(1.0) - own.log_ink,
            flawed: match effort {
                Effort::Draft => emptier > 0.17,
                Effort::Normal => emptier > 0.09 || untidy,
                Effort::Best => emptier > 0.01 || untidy,
            },
        }
    }
}
