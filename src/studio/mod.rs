pub fn run(_: &crate::cli::args::DeckArgs, _: u16, _: bool) -> roundel::Result<()> {
    Ok(())
}
