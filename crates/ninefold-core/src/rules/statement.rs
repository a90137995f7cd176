//! Reads a setter's prose by the wordings that the kinds of rule declare.

use std::sync::LazyLock;

use ninefold_prose::{Claim, Figure, Lexicon, Statement, Wording};

use super::kind::RuleKind;
use super::rule::Rule;
use super::rule_set::Rules;

/// The wordings of every kind.
pub fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
        let wordings_of = |kind: RuleKind| {
            kind.descriptor().wordings.iter().map(move |wording| (kind.id(), wording))
        };
        Lexicon::new(&mut RuleKind::all().flat_map(wordings_of))
    });
    &LEXICON
}

/// What the prose of a puzzle says, besides the sentences that ninefold itself writes for its stated rules.
pub fn statement(prose: &str, stated: &Rules) -> Statement {
    let own = stated.sentences();
    let mut prose = prose.to_owned();
    // A setter may well write one of ours, and mean it of further drawings.
    if own.iter().all(|sentence| prose.contains(sentence)) {
        for sentence in own {
            prose = prose.replace(&sentence, "");
        }
    }
    let mut statement = Statement::read(&prose, stated.size(), lexicon());
    let disputed = sentence_on_other_blocks(&statement, stated);
    statement.unread.extend(disputed);
    statement
}

/// A sentence that denies the boxes which are drawn, or that speaks of boxes where there are none.
fn sentence_on_other_blocks(statement: &Statement, stated: &Rules) -> Option<String> {
    let denial = statement
        .claims
        .iter()
        .find(|claim| claim.is_accounted_for && RuleKind::of_claim(claim) == RuleKind::NO_BOXES);
    if !stated.layout().blocks().is_empty() {
        return denial.map(|claim| claim.sentence.clone());
    }
    let lacks_blocks = stated.has(RuleKind::NO_BOXES) && !stated.has(RuleKind::EXTRA_REGION);
    statement.about_boxes.clone().filter(|_| lacks_blocks && denial.is_none())
}

/// Whether some prose is understood to the word, and states only rules that are among these.
pub(crate) fn only_restates(prose: &str, stated: &Rules) -> bool {
    let statement = statement(prose, stated);
    let agrees = |claim: &Claim| {
        let numbers = claim.numbers_without_label(stated.size()).unwrap_or_default();
        let mut rules = stated.iter().filter(|rule| rule.is_stated_by(claim));
        numbers.is_empty() || rules.all(|rule| rule.values().is_empty() || rule.values() == numbers)
    };
    statement.unread.is_empty()
        && !statement.is_lenient
        && !statement.repeatable.contains(&Figure::Cage)
        && statement.claims.iter().all(|claim| stated.holds(claim) && agrees(claim))
}

#[doc(hidden)]
impl Rules {
    /// Whether they have a rule of the kind that a claim states, or need none.
    pub fn holds(&self, claim: &Claim) -> bool {
        // Any sentence about sums also allows labels such as `<12`, and a puzzle need not have any.
        let is_optional = RuleKind::of_claim(claim) == RuleKind::SUM_AMONG
            && claim.numbers_without_label(self.size()).is_none();
        is_optional || self.iter().any(|rule| rule.is_stated_by(claim))
    }
}

#[doc(hidden)]
impl RuleKind {
    /// The kind that a claim states.
    pub fn of_claim(claim: &Claim) -> RuleKind {
        claim.kind.parse().expect("a claim has the id of a kind")
    }

    /// What setters mostly draw it as.
    pub fn figure(self) -> Option<Figure> {
        self.descriptor().wordings.first().map(Wording::figure)
    }

    /// Whether the order of its cells means anything.
    pub fn is_ordered(self) -> bool {
        self.descriptor().takes.is_ordered
    }
}

#[doc(hidden)]
impl Rule {
    /// Whether it is of the kind that a claim states. A cage is a sum too, and either diagonal is a diagonal.
    pub fn is_stated_by(&self, claim: &Claim) -> bool {
        let kind = RuleKind::of_claim(claim);
        match self.kind() {
            RuleKind::CAGE if kind == RuleKind::SUM => claim.figure == Figure::Cage,
            RuleKind::DIAGONAL_DOWN | RuleKind::DIAGONAL_UP => kind == RuleKind::DIAGONAL,
            own => own == kind,
        }
    }
}
