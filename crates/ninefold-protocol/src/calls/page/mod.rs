//! The calls that only ninefold's own page makes. They are no public API, and may change with any release.

mod advise;
mod check;
mod game;
mod screens;
mod survey;
mod unread;

use super::fault::Fault;
use super::request::Request;

/// Answers one of the page's calls, or gives `None` if it has none of this name.
pub(super) fn call(name: &str, request: &mut Request) -> Option<Result<String, Fault>> {
    Some(match name {
        "unread" => unread::unread(request),
        "mean" => unread::mean(request),
        "survey" => survey::survey(request),
        "check" => check::check(request),
        "advise" => advise::advise(request),
        "screens" => screens::screens(request),
        _ => return None,
    })
}
