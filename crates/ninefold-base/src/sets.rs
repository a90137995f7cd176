//! Sets of cells and of digits. Each iterates in ascending order.

use std::any::Any;
use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::bits::Bits;
use crate::{Alphabet, Cell, Classic, Digit, Geometry};

/// What a set may hold, and which bit stands for each.
pub trait Universe: Copy + Eq + Hash + fmt::Debug + Send + Sync + 'static {
    type Item: Copy + fmt::Debug;
    type Bits: Bits;

    fn slot(item: Self::Item) -> usize;
    fn item(slot: usize) -> Self::Item;
}

/// A set with a bit for each possible member.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<U: Universe>(U::Bits);

/// A set of cells, in the bits of some geometry.
pub type CellSet<G = Classic> = Set<G>;
/// A set of digits. The lowest bit stands for 1.
pub type DigitSet = Set<Digits>;

/// The universe of a [`DigitSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits;

impl Universe for Digits {
    type Item = Digit;
    type Bits = u32;

    #[inline]
    fn slot(digit: Digit) -> usize {
        digit.index()
    }

    #[inline]
    fn item(slot: usize) -> Digit {
        Digit::from_index(slot)
    }
}

impl<U: Universe> Set<U> {
    /// The set with no member.
    pub const EMPTY: Self = Set(U::Bits::ZERO);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: U::Bits) -> Self {
        Set(bits)
    }

    /// Its bits.
    #[inline]
    pub const fn bits(self) -> U::Bits {
        self.0
    }

    /// The set with just this member.
    #[inline]
    pub fn of(item: U::Item) -> Self {
        Set(U::Bits::bit(U::slot(item)))
    }

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count()
    }

    /// Whether it has no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == U::Bits::ZERO
    }

    /// Whether it has this member.
    #[inline]
    pub fn contains(self, item: U::Item) -> bool {
        self.0.has(U::slot(item))
    }

    /// Its lowest member.
    #[inline]
    pub fn first(self) -> Option<U::Item> {
        (!self.is_empty()).then(|| U::item(self.0.lowest()))
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub fn single(self) -> Option<U::Item> {
        self.0.only().map(U::item)
    }

    /// Whether the other set has all its members.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The same set, less this member.
    #[inline]
    pub fn without(self, item: U::Item) -> Self {
        self - Self::of(item)
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, item: U::Item) {
        self.0.set(U::slot(item));
    }

    /// Takes a member out.
    #[inline]
    pub fn remove(&mut self, item: U::Item) {
        *self = self.without(item);
    }

    /// Its members, from the lowest.
    #[inline]
    pub fn iter(self) -> Members<U> {
        Members(self)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<U: Universe> $trait for Set<U> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let $a = self.0;
                let $b = other.0;
                Set($result)
            }
        }

        impl<U: Universe> $assign for Set<U> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// An iterator over the members of a set.
#[derive(Clone)]
pub struct Members<U: Universe>(Set<U>);

impl<U: Universe> Iterator for Members<U> {
    type Item = U::Item;

    #[inline]
    fn next(&mut self) -> Option<U::Item> {
        let item = self.0.first()?;
        self.0 = Set(self.0.0.without_lowest());
        Some(item)
    }
}

impl<U: Universe> IntoIterator for Set<U> {
    type Item = U::Item;
    type IntoIter = Members<U>;

    #[inline]
    fn into_iter(self) -> Members<U> {
        self.iter()
    }
}

/// The union.
impl<U: Universe> FromIterator<Set<U>> for Set<U> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<U: Universe> Default for Set<U> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<U: Universe> fmt::Debug for Set<U> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<G: Geometry> CellSet<G> {
    /// Every cell that the geometry has room for, which may be more than a grid has.
    pub const ALL: Self = Set(G::ALL_BITS);

    /// The cells that are in at least one of these sets, and those that are in at least two.
    #[inline]
    pub fn once_and_twice(sets: impl Iterator<Item = Self>) -> [Self; 2] {
        sets.fold([Self::EMPTY; 2], |[once, twice], set| [once | set, twice | (once & set)])
    }

    /// A bit for each column in which this row has a member.
    #[inline]
    pub fn columns_in_row(self, row_index: usize) -> u32 {
        self.0.window(G::SIDE * row_index) & ((1 << G::SIDE) - 1)
    }

    /// The same cells in another geometry, which must have room for them.
    #[inline]
    pub fn convert<H: Geometry>(self) -> CellSet<H> {
        // Geometries with the same type of bits lay their cells out alike. The test is made at compile time.
        let same = (&self.0 as &dyn Any).downcast_ref::<H::Bits>();
        same.map_or_else(|| self.iter().collect(), |&bits| Set(bits))
    }
}

impl<G: Geometry> FromIterator<Cell> for CellSet<G> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        // Nested iterators run faster through `for_each` than in a loop.
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl DigitSet {
    /// The digits of a grid of this size.
    #[inline]
    pub const fn up_to(size: usize) -> DigitSet {
        Set((1 << size) - 1)
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().map(Self::of).collect()
    }
}

/// As pencil marks are written: `137`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Alphabet::in_use().list(*self))
    }
}
