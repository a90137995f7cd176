//! The shape of 3D Medusa: one cluster of colours, across digits.

use super::outline::Shape;
use crate::record::{Reason, Role};
use crate::rejection::Check;
use crate::terms::Candidates;

pub fn medusa(shape: &Shape) -> Check {
    shape.require_removal()?;
    let [
        Reason::Cover { role: Role::Base, truths: pairs, links },
        Reason::Colors { colors: [a, b] },
        Reason::Cover { truths: emptied, .. },
    ] = &shape.step.proof[..]
    else {
        return Err("it needs pairs, their colors, and a cover for what follows".to_owned());
    };
    require!(pairs == links, "each pair is a link as well as a truth");
    require!(
        pairs.iter().any(|pair| pair.cell().is_some())
            && pairs.iter().any(|pair| pair.house().is_some()),
        "it needs pairs both in cells and in houses"
    );
    let mut paired = Candidates::new();
    for &truth in pairs {
        let pair = shape.grid.candidates(truth);
        require!(
            pair.len() == 2 && !pair.is_disjoint(a) && !pair.is_disjoint(b),
            "{truth} is not a pair of opposite colors"
        );
        paired.extend(pair);
    }
    require!(
        a.is_disjoint(b) && a | b == paired,
        "it must color each candidate of its pairs once, and no other"
    );

    let targets = &shape.step.eliminations;
    let follows = match emptied[..] {
        // The first colour sees itself, so it is false.
        [] if targets.is_subset(a) => a.iter().any(|&member| shape.sees_any(member, a)),
        // Each target sees both colours.
        [] => {
            targets.is_disjoint(&paired)
                && targets
                    .iter()
                    .all(|&target| shape.sees_any(target, a) && shape.sees_any(target, b))
        }
        // The first colour would leave a truth no candidate, so it is false.
        [truth] => {
            targets.is_subset(a)
                && shape.grid.candidates(truth).iter().all(|&lost| shape.sees_any(lost, a))
        }
        _ => false,
    };
    require!(
        follows,
        "what it removes must see both colors, or be a first color that sees itself or all of one constraint"
    );
    Ok(())
}
