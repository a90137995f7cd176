//! Rules are data. Each kind of rule is one file in `kinds/`, which says what it takes, how it
//! constrains the grid and how it is drawn. The search and the techniques see only the [`Layout`]
//! that the rules add up to.

mod automaton;
mod combinations;
mod constraint;
mod kind;
mod kinds;
mod layout;
pub mod note;
mod peers;
mod plan;
mod prepared;
mod rule;
mod rule_of_45;
pub mod sketch;
mod text;

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

pub use automaton::Automaton;
pub use combinations::bounds;
pub use combinations::combinations;
pub use constraint::Constraint;
pub use constraint::Relation;
pub(crate) use constraint::digits_where;
pub use constraint::value;
pub use kind::RuleKind;
pub use layout::Bond;
pub use layout::Layout;
pub use layout::connected_blocks;
pub use layout::usual_boxes;
pub use peers::Peers;
use plan::Plan;
pub use prepared::Prepared;
pub use rule::Rule;
pub use rule_of_45::{InniesAndOuties, Region};
use sketch::Medium;
pub(crate) use text::cells_named;

use ninefold_base::CompactSort;
use ninefold_base::{Alphabet, LARGEST_SIZE};

/// The sides that a grid can have.
pub(crate) const SIZES: RangeInclusive<usize> = 4..=LARGEST_SIZE;

/// Far more than any puzzle has.
pub(crate) const MOST_RULES: usize = 5000;

/// A grid's size, and the rules that it has besides those of its rows, columns and usual boxes.
///
/// The usual boxes are as nearly square as can be, and wider than tall. A prime size has none.
/// Rules that say the same are written the same way, whatever their order.
///
/// ```
/// use ninefold::{Grid, Puzzle, Rules, Solver};
///
/// let rules = Rules::new(4)?.with(["diagonal".parse()?])?;
/// assert_eq!(Solver::new().count(&Puzzle::new(Grid::empty(&rules)), 1000), Ok(48));
/// # Ok::<(), ninefold::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    shared: Arc<Shared>,
    /// How its digits were written, which makes no other puzzle of it.
    alphabet: Alphabet,
}

struct Shared {
    list: Vec<Rule>,
    layout: Layout,
}

impl Rules {
    /// The plain rules of a grid with this many rows, from 4 to 25.
    pub fn new(size: usize) -> Result<Rules, RuleError> {
        static PLAIN: [OnceLock<Rules>; LARGEST_SIZE + 1] =
            [const { OnceLock::new() }; LARGEST_SIZE + 1];
        if !SIZES.contains(&size) {
            return Err(RuleError(format!("a grid is from 4x4 to 25x25, not {size}x{size}")));
        }
        let plain = || Rules::of(size, Vec::new()).expect("no rule can be wrong");
        Ok(PLAIN[size].get_or_init(plain).clone())
    }

    /// These rules and some more. One that is there already changes nothing.
    pub fn with(&self, more: impl IntoIterator<Item = Rule>) -> Result<Rules, RuleError> {
        let list = Vec::from_iter(self.iter().cloned().chain(more).take(MOST_RULES + 1));
        if list.len() == self.shared.list.len() {
            return Ok(self.clone());
        } else if list.len() > MOST_RULES {
            return Err(too_many());
        }
        Ok(Rules::of(self.size(), list)?.written_in(self.alphabet))
    }

    /// The number of rows, which is also that of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.shared.layout.size()
    }

    /// The further rules, in the order of [`RuleKind::all`].
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Rule> + Clone {
        self.shared.list.iter()
    }

    /// Whether they are those of a 9x9 with no further rule.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.size() == 9 && self.is_plain()
    }

    /// What a player needs to be told: a sentence on the houses, and one for each kind of rule.
    pub fn sentences(&self) -> Vec<String> {
        let houses = match self.layout().blocks().first() {
            Some(block) => format!("row, column and {}", block.kind().name()),
            None => "row and column".to_owned(),
        };
        let digits = match self.alphabet.span(self.size()) {
            _ if self.size() <= 9 => format!("digit from 1 to {}", self.size()),
            span => format!("of the symbols {span}"),
        };
        let mut sentences =
            vec![format!("Fill the grid so that every {houses} holds each {digits}.")];
        for sentence in self.iter().filter_map(|rule| rule.sentence(self, Medium::Screen)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// Whether any rule asks more than that some cells differ, as a sum, a line or a dot does.
    pub fn has_clues(&self) -> bool {
        !self.layout().clues().is_empty()
    }

    fn of(size: usize, written: Vec<Rule>) -> Result<Rules, RuleError> {
        let mut list = Vec::with_capacity(written.len());
        for rule in written {
            rule.settle(size, &mut list)?;
            if list.len() > MOST_RULES {
                return Err(too_many());
            }
        }
        kinds::simplify(&mut list, size);
        list.compact_sort();
        list.dedup();
        let layout = Plan::lay_out(size, &list, &|_| true)?;
        Ok(Rules { shared: Arc::new(Shared { list, layout }), alphabet: Alphabet::STANDARD })
    }

    fn key(&self) -> (usize, &[Rule]) {
        (self.size(), &self.shared.list)
    }
}

#[doc(hidden)]
impl Rules {
    /// Such as `6x6`, `Diagonal` or `16x16 jigsaw, anti-king`. It is empty for a classic puzzle.
    pub fn label(&self) -> String {
        const MOST_LABELS: usize = 4;
        let mut names = Vec::from_iter(self.iter().filter_map(|rule| rule.kind().label()));
        names.dedup();
        if names.len() > MOST_LABELS {
            names.truncate(MOST_LABELS - 1);
            names.push("and more");
        }
        let size = (self.size() != 9).then(|| format!("{0}x{0} ", self.size()));
        (size.unwrap_or_default() + &names.join(", ")).trim_end().to_owned()
    }

    #[inline]
    pub fn classic() -> &'static Rules {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::new(9).expect("9 is a size"));
        &CLASSIC
    }

    /// Whether the size says it all.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.shared.list.is_empty()
    }

    pub fn has_usual_boxes(&self) -> bool {
        self.layout().boxes().is_some() && !self.has(RuleKind::BOXES)
    }

    pub fn has(&self, kind: RuleKind) -> bool {
        !self.of_kind(kind).is_empty()
    }

    pub fn of_kind(&self, kind: RuleKind) -> &[Rule] {
        of_kind(self.list(), kind)
    }

    pub fn list(&self) -> &[Rule] {
        &self.shared.list
    }

    /// What is asked by only some of the rules, which are named by their index. Any that shapes the
    /// blocks must be kept.
    pub fn layout_keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Layout {
        Plan::lay_out(self.size(), self.list(), is_kept)
            .expect("each rule has been laid out before")
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.shared.layout
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Up to 9x9, digits are always written as themselves.
    pub fn written_in(self, alphabet: Alphabet) -> Rules {
        if self.size() > 9 { Rules { alphabet, ..self } } else { self }
    }
}

fn too_many() -> RuleError {
    RuleError(format!("a puzzle has at most {MOST_RULES} rules"))
}

/// The rules must be in order.
fn of_kind(rules: &[Rule], kind: RuleKind) -> &[Rule] {
    let start = rules.partition_point(|rule| rule.kind() < kind);
    &rules[start..rules.partition_point(|rule| rule.kind() <= kind)]
}

/// The classic rules.
impl Default for Rules {
    fn default() -> Rules {
        Rules::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared) || self.key() == other.key()
    }
}

impl Eq for Rules {}

impl Ord for Rules {
    fn cmp(&self, other: &Rules) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Rules {
    fn partial_cmp(&self, other: &Rules) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}x{0}", self.size())?;
        self.iter().try_for_each(|rule| write!(f, "; {rule}"))
    }
}

/// A size or a rule that is unknown, or cannot be as it is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleError(pub(crate) String);
