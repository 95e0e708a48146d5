//! Keeps Rust's own words for a panic off the terminal.
//!
//! The library catches a decoder's panic and returns an error, but the default hook prints first.

use std::io::Write;
use std::panic;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

/// The status with which Rust ends a program that has panicked.
const STATUS: u8 = 101;

/// Where the latest panic was.
static PLACE: Mutex<String> = Mutex::new(String::new());

/// Runs `command`. A panic that nothing else catches is reported as a fault of Roundel's.
/// Setting `ROUNDEL_DEBUG` keeps the default hook.
pub fn guarded(command: fn() -> ExitCode) -> ExitCode {
    if std::env::var_os("ROUNDEL_DEBUG").is_some() {
        return command();
    }
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        *PLACE.lock().unwrap_or_else(PoisonError::into_inner) = place.unwrap_or_default();
    }));
    panic::catch_unwind(command).unwrap_or_else(|_| report())
}

fn report() -> ExitCode {
    let place = PLACE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    // There is nobody left to tell if this cannot be written.
    let _ = writeln!(
        std::io::stderr(),
        "error: Roundel stopped because of a fault of its own, at {place}\n  \
         hint: please report it; running it again with ROUNDEL_DEBUG=1 gives the details"
    );
    ExitCode::from(STATUS)
}
