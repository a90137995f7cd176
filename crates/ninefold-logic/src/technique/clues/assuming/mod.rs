//! Chains and nets that may go through clues, and through the sums of the rule of 45.
//!
//! `forcing` follows placed digits alone. A clue more often narrows a cell than fills it, so here a
//! fact may also be that a cell has lost some candidates.
//!
//! | Module | Job |
//! |---|---|
//! | `web` | The clues and sums of a position, and what each makes of a narrower sheet |
//! | `chain`, `splits` | Each fact from the one before; what several such chains agree on |
//! | `net`, `trim` | All that follows from assumptions; the part of it that a contradiction needs |
//! | `refute` | Which candidates to assume, and which further ones under them |
//! | `outline` | The words |

mod chain;
mod net;
mod outline;
mod refute;
mod splits;
mod trim;
mod web;

pub(crate) use refute::{find_flat_nets, find_nested_net};

use crate::technique::{Descriptor, Figure, clue_finder};

pub(crate) static CLUE_CHAIN: Descriptor = Descriptor {
    id: "clue-chain",
    aliases: &[],
    name: "Chain through clues",
    group: "clues",
    summary: "A candidate narrows one cell after another, by clues and houses, until that contradicts itself.",
    find: clue_finder!(chain::find),
    figure: Figure::Lines,
    example: "4......3.4......1...........42...136\nwhite-dot r5c1 r6c1\nwhite-dot r3c3 r3c4",
    near_miss: "4......3.4......1...........4....136\nwhite-dot r5c1 r6c1\nwhite-dot r3c3 r3c4",
};

pub(crate) static CLUE_COLORING: Descriptor = Descriptor {
    id: "clue-coloring",
    aliases: &["equal-cells"],
    name: "Coloring through clues",
    summary: "Palindromes and other clues pass a digit from cell to cell, and following that digit alone ends in a contradiction.",
    find: clue_finder!(refute::find_in_one_digit),
    example: "......1...5.641.......4....1........\npalindrome r5c3 r5c4 r6c4",
    near_miss: "..........5.641.......4....1........\npalindrome r5c3 r5c4 r6c4",
    ..CLUE_CHAIN
};
