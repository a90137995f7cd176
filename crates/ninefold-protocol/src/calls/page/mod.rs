//! The calls that only ninefold's own page makes. They are no public API, and may change with any release.

mod advise;
mod check;
mod course;
mod drill;
mod edit;
mod game;
mod judge;
mod review;
mod screens;
mod survey;
mod unread;

pub(super) use drill::drill;

use super::fault::Fault;
use super::request::Request;

/// Answers one of the page's calls, or gives `None` if it has none of this name.
pub(super) fn call(name: &str, request: &mut Request) -> Option<Result<String, Fault>> {
    Some(match name {
        "edit" => edit::edit(request),
        "review" => review::review(request),
        "unread" => unread::unread(request),
        "mean" => unread::mean(request),
        "survey" => survey::survey(request),
        "check" => check::check(request),
        "advise" => advise::advise(request),
        "screens" => screens::screens(request),
        "course" => course::course(request),
        "judge" => judge::judge(request),
        _ => return None,
    })
}
