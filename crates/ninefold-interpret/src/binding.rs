//! Binds each claim of the prose to the figures that it is about, and makes their rules.

use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::{Generated, Rule, RuleKind, Rules, Trial};
use ninefold_prose::{Claim, Clue, Figure, Regroup, Statement};

use crate::element::Element;
use crate::figures::{Instance, Stock};
use crate::{branches, cages, paths, sharing};

/// The choices that drawings leave open. The default is what most setters mean.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Convention {
    /// Strokes that meet are separate lines, and parts of one tint are separate areas.
    pub keeps_pieces_apart: bool,
    /// Digits may repeat in a drawn cage unless the prose forbids it.
    pub cages_may_repeat: bool,
    /// A rule about circles is also about those of arrows and other lines, and one about numbers outside the grid
    /// is also about those of little killers.
    pub shares_marks: bool,
}

impl Convention {
    /// Those that are tried, likeliest first.
    pub const ALL: [Convention; 4] = {
        let usual =
            Convention { keeps_pieces_apart: false, cages_may_repeat: false, shares_marks: false };
        [
            usual,
            Convention { keeps_pieces_apart: true, ..usual },
            Convention { cages_may_repeat: true, ..usual },
            Convention { shares_marks: true, ..usual },
        ]
    };
}

/// The rules that some claims make of some elements.
pub(crate) struct Binding<'a> {
    /// All the rules, those that were stated as data included.
    pub rules: Vec<Rule>,
    /// For each element, whether a rule accounts for it.
    pub is_used: Vec<bool>,
    /// The claims that found nothing to be about.
    pub idle: Vec<Claim>,
    elements: &'a [Element],
    stated: &'a Rules,
    statement: &'a Statement,
    convention: Convention,
    trial: Trial,
}

impl<'a> Binding<'a> {
    /// Binds some of a statement's claims.
    pub fn new(
        claims: &[&Claim],
        statement: &'a Statement,
        elements: &'a [Element],
        stated: &'a Rules,
        convention: Convention,
    ) -> Binding<'a> {
        let mut binding = Binding::blank(statement, elements, stated, convention);
        let claims = without_bare_names(claims);
        // Even a sentence with no claim may let digits repeat in cages.
        let mut figures =
            Vec::from_iter(claims.iter().map(|claim| claim.figure).chain([Figure::Cage]));
        figures.compact_sort();
        figures.dedup();
        for figure in figures {
            binding.bind(figure, &claims);
        }
        cages::merge(&mut binding.rules, &mut binding.trial);
        binding
    }

    /// One that has bound no claim yet.
    pub fn blank(
        statement: &'a Statement,
        elements: &'a [Element],
        stated: &'a Rules,
        convention: Convention,
    ) -> Binding<'a> {
        Binding {
            rules: stated.list().to_vec(),
            is_used: vec![false; elements.len()],
            idle: Vec::new(),
            elements,
            stated,
            statement,
            convention,
            trial: Trial::new(stated.size()),
        }
    }

    fn bind(&mut self, figure: Figure, all_claims: &[Claim]) {
        let claims = Vec::from_iter(all_claims.iter().filter(|claim| claim.figure == figure));
        let mut instances = self.drawn_instances(figure);
        if figure < Figure::Line {
            sharing::leave_to_plain_lines(&mut instances, figure, all_claims);
        }
        // Custom has no say in the rules that are stated.
        if !all_claims.iter().any(Claim::is_customary) {
            instances.extend(Instance::all_stated(figure, self.stated));
        }
        // "A purple renban" seems to be about shading, yet it speaks for a stated line, which no other rule may take.
        if figure == Figure::Line {
            instances.retain(|instance| {
                let restates = |claim: &Claim| instance.is_stated_by(claim);
                claims.iter().copied().any(restates) || !all_claims.iter().any(restates)
            });
        }
        for (claim, share) in claims.iter().zip(sharing::share_out(&claims, &instances)) {
            let size = self.stated.size();
            let is_bound = self.apply(claim, share, &|instance| numbers(claim, instance, size));
            if !is_bound && !self.stated.holds(claim) {
                self.idle.push((*claim).clone());
            }
        }
        if figure == Figure::Cage {
            self.settle_repeats(&instances, &claims);
        }
        // A clue whose number is withheld asks nothing.
        if [Figure::PointedDiagonal, Figure::Outside].contains(&figure) && !claims[0].is_customary()
        {
            for instance in instances.iter().filter(|instance| is_blank(&instance.label)) {
                self.mark_used(instance);
            }
        }
    }

    fn drawn_instances(&self, figure: Figure) -> Vec<Instance> {
        let nothing_taken = vec![false; self.elements.len()];
        let is_shared =
            self.convention.shares_marks && [Figure::Outside, Figure::Circle].contains(&figure);
        let stock = Stock {
            elements: self.elements,
            is_taken: if is_shared { &nothing_taken } else { &self.is_used },
            layout: self.stated.layout(),
            joins_strokes: !self.convention.keeps_pieces_apart,
        };
        stock.instances(figure)
    }

    /// Adds the rules that a claim makes of those of its figures that have numbers. Returns whether there was any.
    pub fn apply(
        &mut self,
        claim: &Claim,
        mut instances: Vec<Instance>,
        numbers: &dyn Fn(&Instance) -> Option<Vec<i32>>,
    ) -> bool {
        let kind = RuleKind::of_claim(claim);
        let has_branches = !self.convention.keeps_pieces_apart;
        match claim.figure {
            Figure::Grid if !kind.takes_cells() => return self.add_for_grid(claim),
            Figure::MainDiagonal if !kind.takes_cells() => {
                return self.add_diagonals(claim, &instances);
            }
            // By custom a tint alone marks nothing.
            Figure::Peak | Figure::Well if claim.is_customary() => {
                instances.retain(|instance| {
                    instance.elements.iter().any(|&index| self.elements[index].is_arrowhead())
                });
            }
            Figure::NamedBox => instances = named_boxes(claim, &instances),
            Figure::Line if branches::is_about_sets(kind) => {
                instances = branches::as_sets(instances, has_branches)
            }
            Figure::Line if kind == RuleKind::REGION_SUM && has_branches => {
                instances = branches::cut_by_blocks(instances, self.stated.layout());
            }
            _ => {}
        }
        let mut numbered = Vec::new();
        for instance in instances {
            if let Some(numbers) = numbers(&instance) {
                numbered.push((Rule::new(kind).with_values(numbers), instance));
            }
        }
        if let Some(regroup) = claim.wording.regroup {
            return self.add_together(&numbered, regroup);
        }
        let mut is_bound = false;
        for (rule, instance) in numbered {
            is_bound |= self.add(rule, &instance, claim.figure);
        }
        is_bound
    }

    /// Adds a rule, which has its numbers already, on the cells of a figure. Returns whether it can stand there.
    fn add(&mut self, rule: Rule, instance: &Instance, figure: Figure) -> bool {
        // A line between two circles that touch says nothing.
        if figure == Figure::CircledLine && instance.cells().len() == 2 {
            self.mark_used(instance);
            return true;
        }
        let rule = match figure {
            Figure::Line => branches::rule_on(rule, instance, self.stated.layout()),
            _ => rule.with_groups(instance.groups.clone()),
        };
        if !self.trial.admits(&rule) {
            return false;
        }
        if let Some(stated) = &instance.stated {
            let is_same_kind = stated.kind() == rule.kind();
            if is_same_kind && rule.values().is_empty() {
                return true;
            }
            // The setter has given it another number, or has used the tool of one rule to draw another.
            let is_replaced = is_same_kind
                || !self.statement.claims.iter().any(|claim| stated.is_stated_by(claim));
            if is_replaced && figure != Figure::Cage {
                self.rules.retain(|rule| rule != stated);
            }
        }
        self.rules.push(rule);
        self.mark_used(instance);
        true
    }

    /// Adds the rules that several figures make together.
    fn add_together(&mut self, numbered: &[(Rule, Instance)], regroup: Regroup) -> bool {
        // Clones of one colour go together, provided that each has another of its colour.
        let mut sets = paths::components(Vec::from_iter(numbered), |(rule, a), (_, b)| {
            rule.kind() != RuleKind::CLONE || a.paint.is_like(b.paint)
        });
        if sets.iter().any(|set| set.len() == 1) {
            sets = vec![Vec::from_iter(numbered)];
        }
        let mut is_bound = false;
        for set in sets {
            for groups in
                regroup(set.iter().map(|(_, instance)| instance.cells().to_vec()).collect())
            {
                let cells = groups.concat();
                let rule = set[0].0.clone().with_groups(groups);
                if self.trial.admits(&rule) {
                    for (_, instance) in
                        set.iter().filter(|(_, instance)| cells.contains(&instance.cells()[0]))
                    {
                        self.mark_used(instance);
                    }
                    self.rules.push(rule);
                    is_bound = true;
                }
            }
        }
        is_bound
    }

    pub fn mark_used(&mut self, instance: &Instance) {
        for &element in &instance.elements {
            self.is_used[element] = true;
        }
    }

    fn add_for_grid(&mut self, claim: &Claim) -> bool {
        let kind = RuleKind::of_claim(claim);
        let is_needed = match kind.generation() {
            // The sheet itself says what the boxes are.
            _ if kind.shapes_blocks() => false,
            // "All dots are given" is about the kinds of dot that the puzzle has, unless it names others.
            Generated::AllGiven(_)
                if !claim.clause.has("negative")
                    && claim.clause.has("kropki|white|black|x|v|consecutive") =>
            {
                true
            }
            Generated::AllGiven(marks) => {
                let mut claimed = self.statement.claims.iter().map(RuleKind::of_claim);
                claimed.any(|kind| marks.contains(&kind))
                    || marks.iter().any(|&mark| self.stated.has(mark))
            }
            // In f-puzzles, "non-consecutive" beside dots is about the edges with no dot.
            _ => kind != RuleKind::NON_CONSECUTIVE || !self.stated.has(RuleKind::ALL_WHITE_DOTS),
        };
        if is_needed {
            self.rules.push(Rule::new(kind));
        }
        true
    }

    /// With no line on either diagonal, and no rule stated, the prose means both.
    fn add_diagonals(&mut self, claim: &Claim, diagonals: &[Instance]) -> bool {
        let is_unmarked =
            diagonals.is_empty() && !claim.is_customary() && !self.stated.holds(claim);
        if is_unmarked || claim.clause.has("both|two diagonal|two main|two long|2 main") {
            self.rules.push(Rule::new(RuleKind::DIAGONAL));
        }
        for diagonal in diagonals {
            let is_falling = diagonal.cells().contains(&Cell::at(0, 0));
            self.rules.push(Rule::new(if is_falling {
                RuleKind::DIAGONAL_DOWN
            } else {
                RuleKind::DIAGONAL_UP
            }));
            self.mark_used(diagonal);
        }
        true
    }

    /// By custom the digits of a killer's cage differ, even if it has no sum, unless the prose lets them repeat.
    fn settle_repeats(&mut self, cages: &[Instance], claims: &[&Claim]) {
        let is_claimed = |kind| claims.iter().any(|claim| RuleKind::of_claim(claim) == kind);
        let may_repeat = self.statement.repeatable.contains(&Figure::Cage);
        for cage in cages {
            match &cage.stated {
                Some(stated)
                    if stated.kind() == RuleKind::CAGE
                        && may_repeat
                        && !is_claimed(RuleKind::CAGE) =>
                {
                    self.rules.retain(|rule| rule != stated);
                    self.rules.extend(cages::with_repeats(stated));
                }
                None if is_claimed(RuleKind::SUM)
                    && (self.is_used[cage.elements[0]] || is_blank(&cage.label)) =>
                {
                    self.mark_used(cage);
                    let distinct =
                        Rule::new(RuleKind::CAGE).with_cells(cage.cells().iter().copied());
                    if !may_repeat
                        && !self.convention.cages_may_repeat
                        && cage.cells().len() <= self.stated.size()
                    {
                        self.rules.push(distinct);
                    }
                }
                _ => {}
            }
        }
    }
}

/// The numbers of a claim's rule for one figure, unless it is not about a figure with that label.
fn numbers(claim: &Claim, instance: &Instance, size: usize) -> Option<Vec<i32>> {
    let size = size as i32;
    let clue = Clue {
        clause: &claim.clause,
        label: &instance.label,
        length: instance.cells().len(),
        size,
    };
    // The label of such a figure is the concern of some other rule.
    let has_other_label = (instance.stated.is_some() || claim.wording.regroup.is_some())
        && (claim.figure <= Figure::Line || claim.figure == Figure::Cage);
    let unlabelled = || (claim.wording.numbers)(&Clue { label: "", ..clue });
    (claim.wording.numbers)(&clue).or_else(|| unlabelled().filter(|_| has_other_label))
}

/// Whether a label gives no number.
pub(crate) fn is_blank(label: &str) -> bool {
    label.chars().all(|symbol| symbol == '?' || symbol.is_whitespace())
}

/// Drops each claim that only names a rule which another describes, and lends its colours to that one.
fn without_bare_names(claims: &[&Claim]) -> Vec<Claim> {
    let describes = |other: &Claim, name: &Claim| {
        let is_same_color =
            name.tints.is_empty() || other.tints.is_empty() || name.tints == other.tints;
        // "Thermometers" are slow ones, if that is what the prose then describes.
        let has_one_rule =
            name.figure < Figure::Line && name.wording.figure() == other.wording.figure();
        other.is_described
            && name.figure == other.figure
            && is_same_color
            && (name.kind == other.kind || has_one_rule)
    };
    let mut kept = Vec::new();
    for &claim in claims {
        if !claim.is_described && claims.iter().any(|other| describes(other, claim)) {
            continue;
        }
        let mut claim = claim.clone();
        if claim.tints.is_empty() {
            let names = claims.iter().filter(|name| !name.is_described && describes(&claim, name));
            claim.tints = names.flat_map(|name| name.tints.clone()).collect();
        }
        kept.push(claim);
    }
    kept
}

/// The boxes that a clause names by number, or else the central one.
fn named_boxes(claim: &Claim, boxes: &[Instance]) -> Vec<Instance> {
    let mut numbers = claim.clause.list_after("box");
    if numbers.is_empty() && boxes.len() % 2 == 1 {
        numbers.push(boxes.len().div_ceil(2) as i32);
    }
    let numbered = |number: i32| boxes.get(usize::try_from(number).ok()?.checked_sub(1)?).cloned();
    numbers.into_iter().filter_map(numbered).collect()
}
