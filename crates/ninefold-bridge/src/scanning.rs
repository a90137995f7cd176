//! The options for reading a picture.

use ninefold::Scanner;

use crate::{Fault, Options};

/// A scanner with these JSON options. `corners` are eight numbers.
pub fn scanner(options: &str) -> Result<Scanner, Fault> {
    Options::parse(options)?.read(|options| {
        let scanner = Scanner::new().rules(options.list("rules")?);
        match options.list::<f32>("corners")?.as_chunks() {
            ([], []) => Ok(scanner),
            (&[a, b, c, d], []) => Ok(scanner.corners([a, b, c, d])),
            _ => Err(Fault::option("`corners` are four pairs of x and y")),
        }
    })
}
