//! Finds the rules in a setter's drawings and prose, and judges how far that reading can be trusted.
//!
//! | Stage | In | Makes |
//! |---|---|---|
//! | Prose | `ninefold-prose` | Claims, such as "whispers, on green lines" |
//! | Elements | `elements`, `strokes`, `shapes`, `labels` | What each drawing looks like, such as a dot |
//! | Figures | `figures`, `paths` | The elements that make one clue, such as a bulb and its line |
//! | Binding | `binding`, `sharing`, `branches`, `cages` | A rule for each claim and each of its figures |
//! | Reading | `reading`, `trimmings` | Those rules, and a list of what is left over |
//! | Judging | `judge` | Whether a search, or the stored solution, bears the rules out |
//! | Asking | `asking`, `phrases` | What a player may say of each thing that is left over, and the puzzle after that |

#![forbid(unsafe_code)]

mod asking;
mod binding;
mod branches;
mod cages;
mod element;
mod elements;
mod figures;
mod judge;
mod labels;
mod palette;
mod paths;
mod phrases;
mod plane;
mod reading;
mod shapes;
mod sharing;
mod strokes;
mod trimmings;

pub use asking::{Answer, Doubts, Item, ItemKind, Meaning, Meant, Refusal};
pub use judge::interpret;
pub use reading::{Reading, UnreadDrawing};
