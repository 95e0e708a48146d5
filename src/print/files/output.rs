//! A file that a build can make.

use crate::base::diagnostic::{Result, problem};
use crate::draw::formats::pdf::preflight;
use crate::print::build::Build;

/// A file's path, and how to make it. Nothing is made until it is wanted.
pub struct Output<'a> {
    pub path: String,
    pub make: Box<dyn Fn() -> Result<Vec<u8>> + Send + Sync + 'a>,
}

impl<'a> Output<'a> {
    pub fn new(path: impl Into<String>, make: impl Fn() -> Vec<u8> + Send + Sync + 'a) -> Self {
        Self { path: path.into(), make: Box::new(move || Ok(make())) }
    }

    /// A PDF that is read back and checked, if it goes to a press.
    pub fn checked(
        build: Build<'a>,
        path: &'a str,
        make: impl Fn() -> Vec<u8> + Send + Sync + 'a,
    ) -> Self {
        Self { path: path.to_owned(), make: Box::new(move || Ok(check(build, path, make())?.file)) }
    }
}

pub struct Checked {
    pub file: Vec<u8>,
    /// In percent, or 0 if it is not for a press.
    pub most_ink: f32,
}

/// A press file is read back before it is handed on.
pub fn check(build: Build<'_>, path: &str, file: Vec<u8>) -> Result<Checked> {
    if build.press.is_none() {
        return Ok(Checked { file, most_ink: 0.0 });
    }
    match preflight::check(&file, build.settings.print.cut_color.as_deref()) {
        Ok(most_ink) => Ok(Checked { file, most_ink }),
        Err(faults) => {
            Err(problem!(Preflight, "print-preflight-failed", faults = faults.join("; "))
                .in_file(path)
                .into())
        }
    }
}

/// `stem-07`, with as many digits as `count` has, and at least two.
pub fn numbered(stem: &str, index: usize, count: usize) -> String {
    format!("{stem}-{:0digits$}", index + 1, digits = count.to_string().len().max(2))
}
