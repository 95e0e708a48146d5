//! The `roundel` command. It and the studio are the only code that writes files, prints or listens.

mod cli;
#[cfg(feature = "studio")]
mod studio;

fn main() -> std::process::ExitCode {
    cli::run()
}
