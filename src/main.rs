//! The `roundel` command. It and the studio are the only code that writes files, prints or listens.

mod cli;
mod panics;
#[cfg(feature = "studio")]
mod studio;

fn main() -> std::process::ExitCode {
    panics::guarded(cli::run)
}
