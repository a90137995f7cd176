//! The types of constraint, with their numbers and what a message calls them.

use crate::sheet::RULE_IN_CODE;

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Givens,
    Regions,
    DiagonalDown,
    DiagonalUp,
    AntiKing,
    AntiKnight,
    Disjoint,
    NonConsecutive,
    GlobalEntropy,
    Even,
    Odd,
    Maximum,
    Minimum,
    Difference,
    Ratio,
    Xv,
    Thermometer,
    KillerCage,
    Clone,
    Quadruple,
    LookAndSay,
    ExtraRegion,
    CountingCircles,
    Renban,
    Whisper,
    Palindrome,
    Between,
    RegionSum,
    Sequence,
    Entropy,
    Lockout,
    Arrow,
    DoubleArrow,
    LittleKiller,
    Sandwich,
    XSum,
    Skyscraper,
    NumberedRoom,
    RowIndexer,
    ColumnIndexer,
    Custom,
    CosmeticLine,
    CosmeticCage,
    CosmeticSymbol,
    RowsAndColumns,
    Fog,
    FogTriggers,
    Unknown,
}

const KINDS: &[(u16, Kind, &str)] = &[
    (0, Kind::Givens, "the givens"),
    (1, Kind::Regions, "the regions"),
    (10, Kind::DiagonalDown, "a diagonal"),
    (11, Kind::DiagonalUp, "a diagonal"),
    (12, Kind::AntiKing, "the anti-king rule"),
    (13, Kind::AntiKnight, "the anti-knight rule"),
    (14, Kind::Disjoint, "disjoint groups"),
    (15, Kind::NonConsecutive, "the non-consecutive rule"),
    (16, Kind::GlobalEntropy, "groups of digits in every square of four cells"),
    (100, Kind::Even, "even cells"),
    (101, Kind::Odd, "odd cells"),
    (102, Kind::Maximum, "maximum cells"),
    (103, Kind::Minimum, "minimum cells"),
    (200, Kind::Difference, "white dots"),
    (201, Kind::Ratio, "black dots"),
    (202, Kind::Xv, "X and V clues"),
    (300, Kind::Thermometer, "thermometers"),
    (301, Kind::KillerCage, "killer cages"),
    (302, Kind::Clone, "clones"),
    (303, Kind::Quadruple, "quadruples"),
    (304, Kind::LookAndSay, "look-and-say cages"),
    (305, Kind::ExtraRegion, "an extra region"),
    (306, Kind::CountingCircles, "counting circles"),
    (400, Kind::Renban, "renban lines"),
    (401, Kind::Whisper, "whisper lines"),
    (402, Kind::Palindrome, "palindromes"),
    (403, Kind::Between, "between lines"),
    (404, Kind::RegionSum, "region sum lines"),
    (405, Kind::Sequence, "sequence lines"),
    (406, Kind::Entropy, "lines with groups of digits"),
    (407, Kind::Lockout, "lockout lines"),
    (408, Kind::Arrow, "arrows"),
    (409, Kind::DoubleArrow, "double arrows"),
    (500, Kind::LittleKiller, "little killers"),
    (501, Kind::Sandwich, "sandwich sums"),
    (502, Kind::XSum, "X-sums"),
    (503, Kind::Skyscraper, "skyscrapers"),
    (504, Kind::NumberedRoom, "numbered rooms"),
    (600, Kind::RowIndexer, "row indexers"),
    (601, Kind::ColumnIndexer, "column indexers"),
    (1000, Kind::Custom, RULE_IN_CODE),
    (2000, Kind::CosmeticLine, "drawn lines"),
    (2001, Kind::CosmeticCage, "drawn cages"),
    (2002, Kind::CosmeticSymbol, "drawn symbols"),
    (2003, Kind::RowsAndColumns, "the rule of rows and columns"),
    (4000, Kind::Fog, "fog"),
    (4001, Kind::FogTriggers, "fog"),
];

impl Kind {
    pub fn of(constraint: &Value) -> Kind {
        let known = KINDS.iter().find(|(number, ..)| constraint["type"] == *number);
        known.map_or(Kind::Unknown, |&(_, kind, _)| kind)
    }

    /// `None` if the type is not known.
    pub fn noun(self) -> Option<&'static str> {
        KINDS.iter().find(|(_, kind, _)| *kind == self).map(|&(.., noun)| noun)
    }

    /// Whether it means the same whatever the digits are called.
    pub fn ignores_values(self) -> bool {
        use Kind::*;
        let is_about_places = matches!(self, Givens | Regions | RowsAndColumns | Fog | FogTriggers);
        is_about_places
            || matches!(self, DiagonalDown | DiagonalUp | AntiKing | AntiKnight | Disjoint)
            || matches!(self, ExtraRegion | Clone | Palindrome)
    }

    /// Whether it is drawn freely, and states no rule.
    pub fn is_cosmetic(self) -> bool {
        matches!(self, Kind::CosmeticLine | Kind::CosmeticCage | Kind::CosmeticSymbol)
    }
}
