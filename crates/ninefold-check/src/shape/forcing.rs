//! The shapes of proofs by cases. A net is whatever has neither of the simpler shapes.

use super::clues;
use super::outline::Shape;
use crate::record::{Case, Cases, Inference, Reason};
use crate::rejection::Check;

/// The techniques that may reason by cases.
pub const FAMILY: [&str; 5] =
    ["nishio", "forcing-chain", "clue-chain", "clue-coloring", "forcing-net"];

pub fn nishio(shape: &Shape) -> Check {
    shape.require_removal()?;
    require!(is_nishio(only_cases(shape)?), "it needs one assumption, one digit and no inner case");
    Ok(())
}

pub fn chain(shape: &Shape) -> Check {
    let cases = only_cases(shape)?;
    require!(is_chains(cases), "it needs a split, and a plain chain for each case");
    require!(cases.cases.iter().any(|case| !case.proof.is_empty()), "it needs an implication");
    Ok(())
}

pub fn net(shape: &Shape) -> Check {
    let cases = clues::cases_after_sums(shape)?;
    require!(!is_nishio(cases) && !is_chains(cases), "it is a Nishio or a forcing chain");
    Ok(())
}

fn only_cases<'a>(shape: &Shape<'a>) -> Check<&'a Cases> {
    match &shape.step.proof[..] {
        [Reason::Cases(cases)] => Ok(cases),
        _ => Err("it needs one reason, by cases".to_owned()),
    }
}

fn is_nishio(cases: &Cases) -> bool {
    let Some(case) = cases.only_assumption() else { return false };
    let digit = case.assume.candidate.digit;
    case.proof.iter().all(|inference| match inference {
        Inference::Implication { by, then, .. } => {
            by.digit() == Some(digit) && then.is_none_or(|fact| fact.candidate.digit == digit)
        }
        Inference::Cases(_) | Inference::Clue(_) => false,
    })
}

fn is_chains(cases: &Cases) -> bool {
    cases.split.is_some() && cases.cases.iter().all(is_chain)
}

/// Each fact follows from the one before alone, and there is no contradiction.
fn is_chain(case: &Case) -> bool {
    let mut last = case.assume;
    for inference in &case.proof {
        match inference {
            Inference::Implication { from, then: Some(then), .. } if *from == [last] => {
                last = *then
            }
            _ => return false,
        }
    }
    true
}
