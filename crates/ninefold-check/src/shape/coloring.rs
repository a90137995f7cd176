//! The shapes of the techniques that colour candidates.

use super::outline::Shape;
use crate::rejection::Check;
use crate::terms::{Candidate, Candidates, Cell};

fn any_sees(shape: &Shape, from: &Candidates, to: &Candidates) -> bool {
    from.iter().any(|&candidate| shape.sees_any(candidate, to))
}

/// The truths are pairs with one candidate of each colour, and nothing else is coloured.
fn clusters<'a, const COUNT: usize>(shape: &Shape<'a>) -> Check<[&'a [Candidates; 2]; COUNT]> {
    shape.require_removal()?;
    let clusters: [_; COUNT] =
        shape.colors[..].try_into().map_err(|_| format!("it needs {COUNT} clusters of colors"))?;
    let mut paired = Candidates::new();
    for &truth in &shape.truths {
        let pair = shape.grid.candidates(truth);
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

/// The clusters, which must be made of one digit's conjugate pairs.
fn conjugate_clusters<'a, const COUNT: usize>(
    shape: &Shape<'a>,
) -> Check<[&'a [Candidates; 2]; COUNT]> {
    shape.require_one_digit()?;
    require!(
        shape.truths.iter().all(|truth| shape.links.contains(truth)),
        "each conjugate pair is a link as well as a truth"
    );
    clusters(shape)
}

/// Whether every target is uncoloured, and sees both of these colours.
fn traps(shape: &Shape, colors: [&Candidates; 2]) -> bool {
    let is_colored = |target: &Candidate| {
        shape.colors.iter().copied().flatten().any(|color| color.contains(target))
    };
    shape.step.eliminations.iter().all(|target| {
        !is_colored(target) && colors.iter().all(|color| shape.sees_any(*target, color))
    })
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
    let are_twins = |a: Cell, b: Cell| {
        shape.geometry.are_peers(a, b) && shape.digits_in(&[a]) == shape.digits_in(&[b])
    };
    require!(
        cells.windows(2).all(|pair| are_twins(pair[0], pair[1])),
        "each cell must see the next, and have its digits"
    );
    require!(traps(shape, [a, b]), "what it removes must see both colors");
    Ok(())
}
