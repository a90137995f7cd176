//! The name of a kind of rule. What is known of each kind is looked up in `catalogue.rs`.

/// A kind of [`Rule`](super::Rule), such as `anti-knight`. It displays as its id.
///
/// ```
/// let kind: ninefold::RuleKind = "Hyper".parse()?;
/// assert_eq!(kind.id(), "windoku");
/// # Ok::<(), ninefold::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleKind(pub(super) u8);
