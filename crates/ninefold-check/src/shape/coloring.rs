//! The shapes of the techniques that colour candidates.

use super::Shape;
use crate::Check;
use crate::terms::{Candidate, Candidates, Constraint};

fn sees(shape: &Shape, candidate: Candidate, color: &Candidates) -> bool {
    color.iter().any(|&other| candidate.sees(other, shape.geometry))
}

fn any_sees(shape: &Shape, from: &Candidates, to: &Candidates) -> bool {
    from.iter().any(|&candidate| sees(shape, candidate, to))
}

/// The truths are pairs with one candidate of each colour, and nothing else is coloured.
fn clusters<'a, const COUNT: usize>(shape: &Shape<'a>) -> Check<[&'a [Candidates; 2]; COUNT]> {
    shape.removes()?;
    let clusters: [_; COUNT] =
        shape.colors[..].try_into().map_err(|_| format!("it needs {COUNT} clusters of colors"))?;
    let mut paired = Candidates::new();
    for &truth in &shape.truths {
        let pair = shape.board.candidates(truth);
        let spans =
            |colors: &&[Candidates; 2]| colors.iter().all(|color| !color.is_disjoint(&pair));
        require!(
            pair.len() == 2 && clusters.iter().any(spans),
            "{truth} is not a pair of opposite colors"
        );
        paired.extend(pair);
    }
    let mut colored: Vec<_> = clusters.into_iter().flatten().flatten().collect();
    colored.sort();
    require!(
        colored.into_iter().eq(&paired),
        "it must color each candidate of its pairs once, and no other"
    );
    Ok(clusters)
}

/// Clusters of one digit's conjugate pairs.
fn conjugate_clusters<'a, const COUNT: usize>(
    shape: &Shape<'a>,
) -> Check<[&'a [Candidates; 2]; COUNT]> {
    shape.one_digit()?;
    require!(
        shape.truths.iter().all(|truth| shape.links.contains(truth)),
        "each conjugate pair is a link as well as a truth"
    );
    clusters(shape)
}

/// Every target is uncoloured, and sees both of these colours.
fn traps(shape: &Shape, colors: [&Candidates; 2]) -> bool {
    let is_colored = |target: &Candidate| {
        shape.colors.iter().copied().flatten().any(|color| color.contains(target))
    };
    shape
        .step
        .eliminations
        .iter()
        .all(|target| !is_colored(target) && colors.iter().all(|color| sees(shape, *target, color)))
}

pub fn trap(shape: &Shape) -> Check {
    let [[a, b]] = conjugate_clusters(shape)?;
    require!(traps(shape, [a, b]), "what it removes must see both colors");
    Ok(())
}

pub fn wrap(shape: &Shape) -> Check {
    let [[a, _]] = conjugate_clusters(shape)?;
    require!(
        any_sees(shape, a, a) && shape.step.eliminations.is_subset(a),
        "it must remove the first color, which must see itself"
    );
    Ok(())
}

pub fn wing(shape: &Shape) -> Check {
    let [[a, b], [c, d]] = conjugate_clusters(shape)?;
    let removes_color = any_sees(shape, a, d) && shape.step.eliminations.is_subset(a);
    require!(
        any_sees(shape, a, c) && (removes_color || traps(shape, [b, d])),
        "its two clusters do not bear on what it removes"
    );
    Ok(())
}

pub fn remote_pair(shape: &Shape) -> Check {
    let [[a, b]] = clusters(shape)?;
    let cells: Vec<_> = shape.truths.iter().filter_map(|truth| truth.cell()).collect();
    require!(cells.len() == shape.truths.len() && cells.len() >= 4, "it needs four or more cells");
    let digits = |cell| {
        Vec::from_iter(
            shape.board.candidates(Constraint::Cell(cell)).iter().map(|candidate| candidate.digit),
        )
    };
    require!(
        cells.windows(2).all(|pair| pair[0].sees(pair[1], shape.geometry) && digits(pair[0]) == digits(pair[1])),
        "each cell must see the next, and have its digits"
    );
    require!(traps(shape, [a, b]), "what it removes must see both colors");
    Ok(())
}
