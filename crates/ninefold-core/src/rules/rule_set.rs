//! All the rules of a puzzle, in their normal form, with the layout that they add up to.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

use ninefold_base::constraints::{Clue, Layout, MOST_RULES, usual_boxes};
use ninefold_base::{Alphabet, CompactSort, LARGEST_SIZE};

use super::error::{RuleError, RuleErrorKind};
use super::kind::RuleKind;
use super::plan::{Plan, add_cost};
use super::rule::{Rule, of_kind};
use super::sketch::{Medium, Sketch, Stripe, lanes};

/// The sides that a grid can have.
pub(crate) const SIZES: RangeInclusive<usize> = 4..=LARGEST_SIZE;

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
    /// How its digits were written. Rules that differ only in this are equal.
    alphabet: Alphabet,
}

struct Shared {
    list: Vec<Rule>,
    /// The list that they are compared by, if [`Rules::as_drawn`] has kept another.
    normal_list: Option<Vec<Rule>>,
    layout: Layout,
    /// Whether the layout may lack constraints that the list would give.
    is_narrowed: bool,
}

impl Rules {
    /// The plain rules of a grid with this many rows, from 4 to 25.
    pub fn new(size: usize) -> Result<Rules, RuleError> {
        static PLAIN: [OnceLock<Rules>; LARGEST_SIZE + 1] =
            [const { OnceLock::new() }; LARGEST_SIZE + 1];
        if !SIZES.contains(&size) {
            let reason = format!("a grid is from 4x4 to 25x25, not {size}x{size}");
            return Err(RuleError::new(RuleErrorKind::UnsupportedSize, reason));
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
        let digits = if self.size() <= 9 {
            format!("digit from 1 to {}", self.size())
        } else {
            format!("of the symbols {}", self.alphabet.span(self.size()))
        };
        let mut sentences =
            vec![format!("Fill the grid so that every {houses} holds each {digits}.")];
        for sentence in self.iter().filter_map(|rule| rule.sentence(self, Medium::Screen)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        if lanes(self.list()).iter().any(Option::is_some) {
            sentences.push("Some lines overlap or meet, and each counts by itself.".to_owned());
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
            rule.normalize(size, &mut list)?;
            if list.len() > MOST_RULES {
                return Err(too_many());
            }
        }
        // Every notation of a puzzle must give the same list.
        for simplify in RuleKind::all().filter_map(|kind| kind.descriptor().simplify) {
            simplify(&mut list, size);
        }
        list.compact_sort();
        list.dedup();
        let layout = lay_out(size, &list, &|_| true)?;
        Ok(Rules {
            shared: Arc::new(Shared { list, normal_list: None, layout, is_narrowed: false }),
            alphabet: Alphabet::STANDARD,
        })
    }

    /// The list does not tell narrowed rules apart, so those are equal only to their own clones.
    fn key(&self) -> (usize, &[Rule], Option<*const Shared>) {
        (
            self.size(),
            self.shared.normal_list.as_ref().unwrap_or(&self.shared.list),
            self.shared.is_narrowed.then_some(Arc::as_ptr(&self.shared)),
        )
    }
}

#[doc(hidden)]
impl Rules {
    /// What such a puzzle is called, such as `6x6`, `Diagonal` or `16x16 jigsaw, anti-king`.
    /// It is empty for a classic puzzle.
    pub fn label(&self) -> String {
        const MOST_LABELS: usize = 4;
        let mut names = Vec::from_iter(self.iter().filter_map(|rule| rule.kind().label()));
        names.dedup();
        if names.len() > MOST_LABELS {
            names.truncate(MOST_LABELS - 1);
            names.push("and more");
        }
        let names = names.join(", ");
        match self.size() {
            9 => names,
            size => format!("{size}x{size} {names}").trim_end().to_owned(),
        }
    }

    /// The rules of a puzzle that may still be drawn on: `all-white-dots` keeps its name while
    /// there is no dot, so that a later dot exempts its edge. They equal those that [`Rules::with`] gives.
    pub fn as_drawn(size: usize, drawn: Vec<Rule>) -> Result<Rules, RuleError> {
        let has = |kind| drawn.iter().any(|rule| rule.kind() == kind);
        let may_be_renamed = has(RuleKind::ALL_WHITE_DOTS) && !has(RuleKind::NON_CONSECUTIVE);
        let mut rules = Rules::new(size)?.with(drawn)?;
        if may_be_renamed
            && let Some(shared) = Arc::get_mut(&mut rules.shared)
            && let Ok(index) = shared.list.binary_search(&Rule::new(RuleKind::NON_CONSECUTIVE))
        {
            shared.normal_list = Some(shared.list.clone());
            shared.list[index] = Rule::new(RuleKind::ALL_WHITE_DOTS);
        }
        Ok(rules)
    }

    /// The rules of a 9x9 with no further rule.
    #[inline]
    pub fn classic() -> &'static Rules {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::new(9).expect("9 is a size"));
        &CLASSIC
    }

    /// Whether there is no further rule.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.shared.list.is_empty()
    }

    /// Whether it has boxes, of the shape that its size has by default.
    pub fn has_usual_boxes(&self) -> bool {
        self.layout().boxes().is_some() && !self.has(RuleKind::BOXES)
    }

    /// Whether there is a rule of this kind.
    pub fn has(&self, kind: RuleKind) -> bool {
        !self.of_kind(kind).is_empty()
    }

    /// The rules of one kind.
    pub fn of_kind(&self, kind: RuleKind) -> &[Rule] {
        of_kind(self.list(), kind)
    }

    /// The further rules. A clue names its rule by its index here.
    pub fn list(&self) -> &[Rule] {
        &self.shared.list
    }

    /// The layout of only some of the rules, which are named by their index. Any that shapes the
    /// blocks must be kept.
    pub fn layout_keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Layout {
        lay_out(self.size(), self.list(), is_kept).expect("each rule has been laid out before")
    }

    /// Some of these rules and pieces of others, in the same order, with only the constraints that pass a test.
    pub fn narrowed_to(&self, list: Vec<Rule>, is_kept: &dyn Fn(&Clue) -> bool) -> Rules {
        let mut layout = lay_out(self.size(), &list, &|_| true).expect("the whole was laid out");
        layout.retain_clues(is_kept);
        let is_narrowed = !list.is_empty();
        let shared = Shared { list, normal_list: None, layout, is_narrowed };
        Rules { shared: Arc::new(shared), alphabet: self.alphabet }
    }

    /// The houses, groups and clues that the rules add up to.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.shared.layout
    }

    /// The symbols in which its digits are written.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The same rules with another alphabet. Up to 9x9, digits are always written as themselves.
    pub fn written_in(self, alphabet: Alphabet) -> Rules {
        if self.size() > 9 { Rules { alphabet, ..self } } else { self }
    }
}

impl Rule {
    /// Itself, if it can stand alone in a grid of this size. What that takes to find out is added to
    /// `cost`, so that a file of many rules cannot take long.
    pub(crate) fn tried_on(self, size: usize, cost: &mut usize) -> Result<Rule, RuleError> {
        let mut rules = self.clone().normalized(size)?;
        // A size with no boxes may yet get regions.
        if self.kind().descriptor().needs_blocks && usual_boxes(size).is_none() {
            return Ok(self);
        }
        rules.compact_sort();
        for clue in lay_out(size, &rules, &|_| true)?.clues() {
            add_cost(&clue.constraint, cost).map_err(|error| self.locate(error))?;
        }
        Ok(self)
    }
}

#[doc(hidden)]
impl Rule {
    /// What a player needs to be told of it, unless the grid's own lines say it all.
    pub fn sentence(&self, rules: &Rules, medium: Medium) -> Option<String> {
        let descriptor = self.kind().descriptor();
        descriptor.label?;
        let sentence =
            (descriptor.own_sentence)(self).unwrap_or_else(|| descriptor.sentence.to_owned());
        Some(sentence.replace("{line}", &Stripe::name(self, rules.list(), medium)))
    }
}

impl Sketch<'_> {
    /// The drawing of all these rules.
    pub fn of(rules: &Rules, medium: Medium) -> Sketch<'_> {
        Sketch::of_some(rules, medium, &|_| true)
    }

    /// The drawing of the rules that pass a test.
    pub fn of_some<'a>(
        rules: &'a Rules,
        medium: Medium,
        is_drawn: &dyn Fn(&Rule) -> bool,
    ) -> Sketch<'a> {
        let mut sketch = Sketch::blank(rules.layout(), rules.list(), rules.alphabet, medium);
        for rule in rules.iter().filter(|rule| is_drawn(rule)) {
            (rule.kind().descriptor().sketch)(rule, &mut sketch);
        }
        sketch.sort_by_depth();
        sketch
    }
}

/// The layout of the rules that are kept, by their index. The others still exempt cells from those,
/// as a dot does. The rules must be normalized and sorted.
fn lay_out(
    size: usize,
    rules: &[Rule],
    is_kept: &dyn Fn(usize) -> bool,
) -> Result<Layout, RuleError> {
    let mut plan = Plan::new(size, rules);
    for (index, rule) in rules.iter().enumerate() {
        if is_kept(index) {
            plan.start_rule(index);
            let constrain = rule.kind().descriptor().constrain;
            constrain(rule, &mut plan).map_err(|error| rule.locate(error))?;
        }
    }
    Ok(plan.finish())
}

fn too_many() -> RuleError {
    RuleError::too_large(format!("a puzzle has at most {MOST_RULES} rules"))
}

/// The classic rules.
impl Default for Rules {
    fn default() -> Rules {
        Rules::classic().clone()
    }
}

impl PartialEq for Rules {
    #[inline]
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
