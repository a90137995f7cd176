//! The shapes of chains. Each wider kind includes the narrower ones: a skyscraper is an X-chain,
//! and an X-chain is an alternating inference chain.

use super::outline::Shape;
use crate::record::{Chain, Join, Reason};
use crate::rejection::Check;
use crate::terms::{Constraint, HouseKind};

/// The chain of a proof. The only other reason may be the links by which its targets see it.
fn chain<'a>(shape: &Shape<'a>) -> Check<&'a Chain> {
    let ([Reason::Chain(chain)] | [Reason::Chain(chain), Reason::Cover { .. }]) =
        &shape.step.proof[..]
    else {
        return Err("it needs a chain, and then one cover at most".to_owned());
    };
    require!(chain.nodes.len() >= 4, "its chain needs two strong joins or more");
    require!(shape.truths.is_empty(), "it may cite no truth outside its chain");
    let holds_target = |&link: &Constraint| {
        shape.step.eliminations.iter().any(|&target| shape.geometry.is_member(target, link))
    };
    require!(shape.links.iter().all(holds_target), "each link must hold something that it removes");
    Ok(chain)
}

/// The constraint of each join, in a chain without groups or sets.
fn plain_joins(shape: &Shape) -> Check<Vec<Constraint>> {
    let chain = chain(shape)?;
    require!(chain.nodes.iter().all(|node| node.len() == 1), "each node must be one candidate");
    let constraint = |join: &Join| match *join {
        Join::Strong(constraint) | Join::Weak(constraint) => Ok(constraint),
        Join::Set(_) => Err("it may not pass through an almost locked set".to_owned()),
    };
    chain.joins.iter().map(constraint).collect()
}

/// The kind of house of each join, if it has one. Every join must be of a digit, and then all are
/// of the same digit, since each shares a node with the next.
fn houses(shape: &Shape) -> Check<Vec<Option<HouseKind>>> {
    let joins = plain_joins(shape)?;
    require!(joins.iter().all(|join| join.digit().is_some()), "it needs one digit throughout");
    Ok(joins.iter().map(|join| join.house().map(|house| house.kind)).collect())
}

pub fn aic(shape: &Shape) -> Check {
    chain(shape).map(drop)
}

pub fn x_chain(shape: &Shape) -> Check {
    houses(shape).map(drop)
}

pub fn xy_chain(shape: &Shape) -> Check {
    let mut joins = plain_joins(shape)?.into_iter().enumerate();
    require!(
        joins.all(|(index, join)| join.cell().is_some() == (index % 2 == 0)),
        "its strong joins must be cells, and its weak joins houses"
    );
    Ok(())
}

/// The houses of two conjugate pairs, and between them that of their link.
fn two_pairs(shape: &Shape) -> Check<[Option<HouseKind>; 3]> {
    shape.require_removal()?;
    houses(shape)?.try_into().map_err(|_| "it needs an open chain of two pairs".to_owned())
}

fn is_skyscraper(houses: [Option<HouseKind>; 3]) -> bool {
    use HouseKind::{Column, Row};
    matches!(houses, [Some(Row), Some(Column), Some(Row)] | [Some(Column), Some(Row), Some(Column)])
}

fn is_kite(houses: [Option<HouseKind>; 3]) -> bool {
    use HouseKind::{Box, Column, Region, Row};
    matches!(
        houses,
        [Some(Row), Some(Box | Region), Some(Column)]
            | [Some(Column), Some(Box | Region), Some(Row)]
    )
}

pub fn skyscraper(shape: &Shape) -> Check {
    require!(
        is_skyscraper(two_pairs(shape)?),
        "it needs parallel lines, joined by one across them"
    );
    Ok(())
}

pub fn two_string_kite(shape: &Shape) -> Check {
    require!(is_kite(two_pairs(shape)?), "it needs a row and a column, joined by a box");
    Ok(())
}

pub fn turbot_fish(shape: &Shape) -> Check {
    let houses = two_pairs(shape)?;
    require!(!is_skyscraper(houses) && !is_kite(houses), "it is a skyscraper or a kite");
    Ok(())
}
