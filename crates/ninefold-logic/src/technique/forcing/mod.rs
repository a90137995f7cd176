//! The last resort: assume a candidate, and follow it to a contradiction, or to what every alternative
//! also leads to.
//!
//! An assumption is followed in one of two ways. They stay apart because a placed digit is the only kind of
//! fact that the classic rules need, which lets `singles` work on bit masks that are cheap to copy. A clue
//! more often narrows a cell than fills it, so `through_clues` also has facts that remove candidates.
//!
//! | Module | Job |
//! |---|---|
//! | `singles` | Follows an assumption through naked and hidden singles |
//! | `through_clues` | Follows it through clues and the sums of the rule of 45 as well |
//! | `chain_tree` | For both: the shortest chains from an assumption |
//! | `splits` | For both: the cells and houses whose every candidate leads to one conclusion |
//! | `nesting` | For both: the targets and the limits of assumptions within assumptions |
//! | `outline` | For both: the words |
//!
//! Each fact that is found can be traced to the facts that it came from, so a proof is that fact's
//! ancestors and nothing else. The smallest proof is reported first.

mod by_candidate;
mod chain_tree;
mod nesting;
mod outline;
mod singles;
mod splits;
mod through_clues;

use ninefold_base::{Budget, Geometry};

use super::clues::view::{clue_finder, with_clues};
use super::{Descriptor, Figure, Flow, Report, finder};
use crate::position::Position;
use nesting::FalseCandidates;

pub(super) static NISHIO: Descriptor = Descriptor {
    id: "nishio",
    aliases: &[],
    name: "Nishio",
    group: "forcing",
    summary: "Try a digit in a cell, and follow that digit alone. If some house is left with no place for it, it cannot go in that cell.",
    find: finder!(singles::find_nishio),
    figure: Figure::Lines,
    example: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 941 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
    near_miss: ":::1.+5.+8.3.6+86..7.+25.3.2.+6..4......658...+6.2.....38..+71+6.+6.7.3..15.8+17..6....+361.9..:441 442 742 942 444 944 449 949 752 454 554 954 456 556 956 561 289 299",
};

pub(super) static FORCING_CHAIN: Descriptor = Descriptor {
    id: "forcing-chain",
    name: "Forcing chain",
    summary: "Try each candidate of a cell, or each place of a digit in a house, and follow what it forces. Whatever follows in every case is true.",
    find: finder!(singles::find_chains),
    example: ":::26..+3+7+89......8..6+89...6.3+2..87....4..9.5...8.2.3+8.........1.+8.....7+5.4.1....+325.:123 124 424 524 125 425 533 134 245 945 147 647 254 454 157 657 463 667 377 381 387 341",
    near_miss: ":::26..+3+7+89......8..6+89...6.3+2..87....4..9.5...8.2.3+8.........1.+8.....7+5.4.1....+325.:123 124 424 524 125 425 533 134 245 945 147 647 254 454 157 657 463 667 377 381 387",
    ..NISHIO
};

pub(super) static FORCING_NET: Descriptor = Descriptor {
    id: "forcing-net",
    name: "Forcing net",
    summary: "Try a candidate, and follow all that it forces, where one move may need several earlier ones. It can go if that breaks a rule, and whatever follows in every case is true.",
    find: finder!(|position, budget, report| find_nets(position, budget, report)),
    example: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5.86..3...9.+156.:218 219 846 471 272 775 477 478 292 295 468",
    near_miss: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5.86..3...9.+156.:218 219 846 471 272 775 477 478 292 295",
    ..NISHIO
};

pub(super) static CLUE_CHAIN: Descriptor = Descriptor {
    id: "clue-chain",
    aliases: &[],
    name: "Chain through clues",
    group: "clues",
    summary: "Try a candidate, and follow what it forces from cell to cell, through clues and houses. If that breaks a rule, the candidate can go.",
    find: clue_finder!(through_clues::find_chains),
    figure: Figure::Lines,
    example: "4......3.4......1...........42...136\nwhite-dot r5c1 r6c1\nwhite-dot r3c3 r3c4",
    near_miss: "4......3.4......1...........4....136\nwhite-dot r5c1 r6c1\nwhite-dot r3c3 r3c4",
};

pub(super) static CLUE_COLORING: Descriptor = Descriptor {
    id: "clue-coloring",
    aliases: &["equal-cells"],
    name: "Coloring through clues",
    summary: "Try a digit in a cell, and follow that digit alone, through houses and through clues that copy it, such as palindromes. If that breaks a rule, it cannot go there.",
    find: clue_finder!(through_clues::find_nets_of_one_digit),
    example: "......1...5.641.......4....1........\npalindrome r5c3 r5c4 r6c4",
    near_miss: "..........5.641.......4....1........\npalindrome r5c3 r5c4 r6c4",
    ..CLUE_CHAIN
};

fn find_nets<G: Geometry>(position: &Position<G>, budget: &Budget, report: Report<G>) -> Flow {
    if G::IS_CLASSIC || !position.rules().has_clues() {
        return singles::find_nets(position, budget, report);
    }
    let false_candidates = || Some(FalseCandidates::find(position, budget).ok()?.widened());
    with_clues(position, budget, report, &|view, report| {
        through_clues::find_nets(view, &false_candidates, report)
    })
}
