//! A bound on the memory that pictures take while several are decoded at once.

use std::sync::{Condvar, Mutex, PoisonError};

/// Two phone photos fit. A picture that is larger than this is decoded alone.
const BYTES: u64 = 220_000_000;

static TAKEN: Mutex<u64> = Mutex::new(0);
static RETURNED: Condvar = Condvar::new();

/// Returns its bytes to the budget when it is dropped. A thread must hold only one at a time.
pub struct Permit(u64);

impl Permit {
    /// Waits until `bytes` are free.
    pub fn take(bytes: u64) -> Self {
        let taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut taken = RETURNED
            .wait_while(taken, |taken| *taken > 0 && *taken + bytes > BYTES)
            .unwrap_or_else(PoisonError::into_inner);
        *taken += bytes;
        Self(bytes)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        RETURNED.notify_all();
    }
}
