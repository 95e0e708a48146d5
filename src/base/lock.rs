//! Locking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Our mutexes guard caches, which stay sound if a thread panics, so poisoning is ignored.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
