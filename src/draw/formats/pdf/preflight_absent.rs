//! Takes the place of `preflight.rs` without the feature `press`, when `Press::new` refuses.

pub fn check(_: &[u8], _: Option<&str>) -> Result<f32, Vec<String>> {
    Err(Vec::new())
}
