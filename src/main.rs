//! The `roundel` command, and the studio's server. Only these print, listen or read the clock.

mod cli;
mod host;
#[cfg(feature = "studio")]
mod server;

fn main() -> std::process::ExitCode {
    cli::run()
}
