//! The options for reading a picture.

use ninefold::Scanner;

use crate::{Fault, Options};

/// A scanner with these JSON options. `corners` are eight numbers, and `noted` is the text of the chunk in
/// which a PNG of ours names its rules.
pub fn scanner(options: &str) -> Result<Scanner, Fault> {
    Options::parse(options)?.read(|options| {
        let scanner = Scanner::new().rules(options.list("rules")?);
        let scanner = scanner.noted_rules(options.one("noted")?);
        match options.list::<f32>("corners")?.as_chunks() {
            ([], []) => Ok(scanner),
            (&[a, b, c, d], []) => Ok(scanner.corners([a, b, c, d])),
            _ => Err(Fault::option("`corners` are four pairs of x and y")),
        }
    })
}
