//! Reads a setter's rules in English prose.
//!
//! Each kind of rule declares its [`Wording`]s: the few words that a sentence needs in order to state it, and the
//! further words that such a sentence may use. The vocabulary is closed, so one unknown word leaves a sentence
//! unread.
//!
//! | File | Job |
//! |---|---|
//! | `sentences` | Cuts prose into sentences, and finds the heading, the examples and the clauses of each |
//! | `terms` | Turns words into terms, so that "cannot contain repeated digits" is `distinct` |
//! | `lexicon` | Finds the wordings that a clause matches |
//! | `accounting` | Says whether those leave any term over |
//! | `parser` | Cuts a sentence into clauses, and gives each its subject |
//! | `neutral`, `remarks` | Know the sentences that add no rule |
//! | `statement` | Reads the sentences in order, since one may go on with the subject of another |

#![forbid(unsafe_code)]

mod accounting;
mod clause;
mod figure;
mod hue;
mod lexicon;
mod neutral;
mod parser;
mod pattern;
mod remarks;
mod sentences;
mod statement;
mod stem;
mod terms;
mod wording;

pub use clause::Clause;
pub use figure::Figure;
pub use hue::{Hue, Tint, Tone};
pub use lexicon::Lexicon;
pub use remarks::Decoration;
pub use statement::{Claim, Statement};
pub use wording::{Clue, Regroup, Wording};
