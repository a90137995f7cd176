//! Binds each claim of the prose to the figures that it is about, and makes their rules.

use ninefold_base::constraints::Layout;
use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::{Generated, Rule, RuleKind, Rules};
use ninefold_prose::{Claim, Clue, Figure, Statement, Tint};

use crate::element::Element;
use crate::figures::{Instance, Stock};
use crate::palette::{self, NEAR, Paint};
use crate::paths;

/// A colour that no name has claimed is called by one that fits it this well, even if a rule with no colour
/// could take it.
const SAME_NAME: f32 = 10.0;

/// The choices that drawings leave open. The default is what most setters mean.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Convention {
    /// Strokes that meet end to end are separate lines, and parts of one tint are separate areas.
    pub keeps_pieces_apart: bool,
    /// Digits may repeat in a cage unless the prose forbids it.
    pub cages_may_repeat: bool,
    /// A rule about circles is also about those of arrows and other lines.
    pub shares_circles: bool,
}

/// The rules that some claims make of some elements.
pub(crate) struct Binding<'a> {
    /// All the rules, those that were stated as data included.
    pub rules: Vec<Rule>,
    /// For each element, whether a rule accounts for it.
    pub is_used: Vec<bool>,
    /// Whether some claim found nothing to be about.
    pub has_idle_claim: bool,
    elements: &'a [Element],
    stated: &'a Rules,
    statement: &'a Statement,
    convention: Convention,
}

impl<'a> Binding<'a> {
    pub fn new(
        claims: &[&Claim],
        statement: &'a Statement,
        elements: &'a [Element],
        stated: &'a Rules,
        convention: Convention,
    ) -> Binding<'a> {
        let rules = stated.list().to_vec();
        let is_used = vec![false; elements.len()];
        let mut binding = Binding {
            rules,
            is_used,
            has_idle_claim: false,
            elements,
            stated,
            statement,
            convention,
        };
        let claims = without_bare_names(claims);
        let mut figures = Vec::from_iter(claims.iter().map(|claim| claim.figure));
        figures.push(Figure::Cage);
        figures.compact_sort();
        figures.dedup();
        for figure in figures {
            binding.bind(figure, &claims);
        }
        binding.merge_cages();
        binding
    }

    fn layout(&self) -> &'a Layout {
        self.stated.layout()
    }

    fn bind(&mut self, figure: Figure, all_claims: &[Claim]) {
        let claims = Vec::from_iter(all_claims.iter().filter(|claim| claim.figure == figure));
        let mut instances = self.drawn_instances(figure);
        if figure < Figure::Line {
            leave_to_plain_lines(&mut instances, &claims, all_claims);
        }
        instances.extend(self.stated_instances(figure));
        for (claim, chosen) in claims.iter().zip(share_out(&claims, &instances)) {
            let is_bound = self.apply(claim, chosen);
            self.has_idle_claim |=
                !is_bound && !self.stated.iter().any(|rule| rule.is_stated_by(claim));
        }
        if figure == Figure::Cage {
            self.settle_repeats(&instances, &claims);
        }
    }

    fn drawn_instances(&self, figure: Figure) -> Vec<Instance> {
        let nothing_taken = vec![false; self.elements.len()];
        let is_shared = figure == Figure::Outside && self.convention.shares_circles
            || figure == Figure::Circle && self.convention.shares_circles;
        let is_taken = if is_shared { &nothing_taken } else { &self.is_used };
        let joins_strokes = !self.convention.keeps_pieces_apart;
        Stock { elements: self.elements, is_taken, layout: self.layout(), joins_strokes }
            .instances(figure)
    }

    /// A setter may use the tool of one rule to draw another, so the prose has a say in stated rules too.
    fn stated_instances(&self, figure: Figure) -> Vec<Instance> {
        let is_simple = |rule: &Rule| rule.groups().len() == 1 || figure == Figure::Arrow;
        let rules = self
            .stated
            .iter()
            .filter(|rule| rule.kind().figure() == Some(figure) && is_simple(rule));
        let instance = |rule: &Rule| Instance {
            paint: Paint::GREY,
            groups: rule.groups().map(<[Cell]>::to_vec).collect(),
            label: match rule.kind() {
                RuleKind::X | RuleKind::V => rule.kind().id().to_owned(),
                _ => Vec::from_iter(rule.values().iter().map(i32::to_string)).join(" "),
            },
            elements: Vec::new(),
            stated: Some(rule.clone()),
        };
        rules.map(instance).collect()
    }

    /// Adds the rules that a claim makes of its figures. Returns whether there was any.
    fn apply(&mut self, claim: &Claim, mut instances: Vec<Instance>) -> bool {
        let kind = RuleKind::of_claim(claim);
        match claim.figure {
            Figure::Grid => return self.apply_to_grid(claim, kind, &instances[0]),
            Figure::MainDiagonal if !kind.takes_cells() => {
                return self.apply_to_diagonals(&instances);
            }
            Figure::NamedBox => instances = named_boxes(claim, &instances),
            Figure::Line if is_about_sets(claim) => instances = self.with_branches(instances),
            _ => {}
        }
        let mut bound = Vec::new();
        for instance in instances {
            let length = instance.cells().len();
            let clue = Clue {
                clause: &claim.clause,
                label: &instance.label,
                length,
                size: self.stated.size() as i32,
            };
            // A label is the concern of the rules that take one.
            let unlabelled = Clue { label: "", ..clue };
            let is_named_by_label = [Figure::Letter, Figure::Dot, Figure::Corner, Figure::Outside]
                .contains(&claim.figure);
            let numbers = match (claim.wording.numbers)(&clue) {
                None if claim.wording.regroup.is_some()
                    || instance.stated.is_some() && !is_named_by_label =>
                {
                    (claim.wording.numbers)(&unlabelled)
                }
                numbers => numbers,
            };
            if let Some(numbers) = numbers {
                bound.push((instance, Rule::new(kind).with_values(numbers)));
            }
        }
        match claim.wording.regroup {
            Some(regroup) => self.add_together(&bound, regroup),
            None => bound.iter().fold(false, |is_bound, (instance, rule)| {
                self.add(instance, rule, claim) || is_bound
            }),
        }
    }

    fn add(&mut self, instance: &Instance, rule: &Rule, claim: &Claim) -> bool {
        let mut groups = instance.groups.clone();
        if claim.figure == Figure::Line && paths::is_closed(&groups[0]) {
            groups[0] = opened(&groups[0], rule.kind(), self.layout());
        }
        if claim.figure == Figure::Thermo
            && is_about_sets(claim)
            && self.repeats_a_bulb(rule, &groups[0])
        {
            return false;
        }
        let rule = rule.clone().with_groups(groups);
        // A line between two touching circles says nothing.
        let is_empty_line = claim.figure == Figure::CircledLine && instance.cells().len() == 2;
        if !is_empty_line && !rule.can_stand_in(self.stated.size()) {
            return false;
        }
        if let Some(stated) = &instance.stated {
            let is_same_kind = stated.kind() == rule.kind();
            if is_same_kind && (rule.values().is_empty() || claim.figure == Figure::Cage) {
                return true;
            }
            let is_redefined = is_same_kind
                || !self.statement.claims.iter().any(|claim| stated.is_stated_by(claim));
            if is_redefined && claim.figure != Figure::Cage {
                self.rules.retain(|rule| rule != stated);
            }
        }
        if !is_empty_line {
            self.rules.push(rule);
        }
        self.mark_used(instance);
        true
    }

    fn repeats_a_bulb(&self, rule: &Rule, path: &[Cell]) -> bool {
        self.rules
            .iter()
            .any(|other| other.kind() == rule.kind() && other.cells().first() == path.first())
    }

    fn add_together(
        &mut self,
        bound: &[(Instance, Rule)],
        regroup: fn(Vec<Vec<Cell>>) -> Vec<Vec<Vec<Cell>>>,
    ) -> bool {
        let size = self.stated.size();
        let kind_has_colors = |rule: &Rule| rule.kind() == RuleKind::CLONE;
        // Clones of one colour go together, if each has another of its colour.
        let mut sets = paths::components(Vec::from_iter(bound), |a, b| {
            !kind_has_colors(&a.1) || a.0.paint.is_like(b.0.paint)
        });
        if sets.iter().any(|set| set.len() == 1) {
            sets = vec![Vec::from_iter(bound)];
        }
        let mut is_bound = false;
        for set in sets.iter().filter(|set| !set.is_empty()) {
            for groups in
                regroup(set.iter().map(|(instance, _)| instance.cells().to_vec()).collect())
            {
                let rule = set[0].1.clone().with_groups(groups);
                if !rule.can_stand_in(size) {
                    continue;
                }
                let cells = Vec::from_iter(rule.groups().flatten().copied());
                for (instance, _) in
                    set.iter().filter(|(instance, _)| cells.contains(&instance.cells()[0]))
                {
                    self.mark_used(instance);
                }
                self.rules.push(rule);
                is_bound = true;
            }
        }
        is_bound
    }

    fn mark_used(&mut self, instance: &Instance) {
        for &element in &instance.elements {
            self.is_used[element] = true;
        }
    }

    fn apply_to_grid(&mut self, claim: &Claim, kind: RuleKind, grid: &Instance) -> bool {
        // "All dots are given" is about the kinds of dot that the puzzle has.
        if let Generated::AllGiven(marks) = kind.generation() {
            let is_described = self
                .statement
                .claims
                .iter()
                .any(|claim| marks.contains(&RuleKind::of_claim(claim)));
            if !is_described && !marks.iter().any(|&mark| self.stated.has(mark)) {
                return true;
            }
        }
        if kind.takes_cells() {
            let clue = Clue {
                clause: &claim.clause,
                label: "",
                length: grid.cells().len(),
                size: self.stated.size() as i32,
            };
            let (Some(numbers), Some(regroup)) =
                ((claim.wording.numbers)(&clue), claim.wording.regroup)
            else {
                return false;
            };
            return self
                .add_together(&[(grid.clone(), Rule::new(kind).with_values(numbers))], regroup);
        }
        // In f-puzzles, "non-consecutive" beside dots is about the edges with no dot.
        if !(kind == RuleKind::NON_CONSECUTIVE && self.stated.has(RuleKind::ALL_WHITE_DOTS)) {
            self.rules.push(Rule::new(kind));
        }
        true
    }

    /// With no line on either, and no rule stated, the prose means both.
    fn apply_to_diagonals(&mut self, instances: &[Instance]) -> bool {
        let kinds = [RuleKind::DIAGONAL, RuleKind::DIAGONAL_DOWN, RuleKind::DIAGONAL_UP];
        let has_prose = self.statement.claims.iter().any(|claim| claim.is_described);
        if instances.is_empty() && has_prose && !kinds.iter().any(|&kind| self.stated.has(kind)) {
            self.rules.push(Rule::new(RuleKind::DIAGONAL));
        }
        for instance in instances {
            let is_falling = instance.cells().contains(&Cell::at(0, 0));
            self.rules.push(Rule::new(if is_falling {
                RuleKind::DIAGONAL_DOWN
            } else {
                RuleKind::DIAGONAL_UP
            }));
            self.mark_used(instance);
        }
        true
    }

    /// Makes one set of cells of each line and its branches.
    fn with_branches(&self, lines: Vec<Instance>) -> Vec<Instance> {
        let is_branch = |a: &Instance, b: &Instance| {
            !self.convention.keeps_pieces_apart
                && a.stated.is_none()
                && b.stated.is_none()
                && a.paint.is_like(b.paint)
                && paths::branches(a.cells(), b.cells())
        };
        let merged = |parts: Vec<Instance>| {
            let mut cells = Vec::new();
            for &cell in parts.iter().flat_map(Instance::cells) {
                if !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
            let elements = parts.iter().flat_map(|part| part.elements.clone()).collect();
            Instance { groups: vec![cells], elements, ..parts[0].clone() }
        };
        paths::components(lines, is_branch).into_iter().map(merged).collect()
    }

    /// By custom the digits of a killer's cage differ, even if it has no sum, unless the prose lets them repeat.
    fn settle_repeats(&mut self, cages: &[Instance], claims: &[&Claim]) {
        let is_claimed = |kind| claims.iter().any(|claim| RuleKind::of_claim(claim) == kind);
        let may_repeat =
            self.statement.repeatable.contains(&Figure::Cage) || self.convention.cages_may_repeat;
        for cage in cages {
            let distinct = Rule::new(RuleKind::CAGE).with_cells(cage.cells().iter().copied());
            if let Some(stated) = &cage.stated {
                if may_repeat && !is_claimed(RuleKind::CAGE) {
                    self.rules.retain(|rule| rule != stated);
                    let sum = Rule::new(RuleKind::SUM).with_values(stated.values().iter().copied());
                    self.rules.extend(
                        (!stated.values().is_empty())
                            .then(|| sum.with_cells(stated.cells().iter().copied())),
                    );
                }
            } else if is_claimed(RuleKind::SUM)
                && (self.is_used[cage.elements[0]] || is_blank(&cage.label))
            {
                self.mark_used(cage);
                if !may_repeat && distinct.can_stand_in(self.stated.size()) {
                    self.rules.push(distinct);
                }
            }
        }
    }

    /// A sum whose digits differ is a cage.
    fn merge_cages(&mut self) {
        let sorted = |rule: &Rule| {
            let mut cells = rule.cells().to_vec();
            cells.compact_sort();
            cells
        };
        let cages = Vec::from_iter(
            self.rules.iter().filter(|rule| rule.kind() == RuleKind::CAGE).map(sorted),
        );
        let mut summed = Vec::new();
        for rule in self.rules.iter_mut().filter(|rule| rule.values().len() == 1) {
            if rule.kind() == RuleKind::SUM && cages.contains(&sorted(rule)) {
                *rule =
                    Rule::new(RuleKind::CAGE).with_values([rule.value()]).with_cells(sorted(rule));
            }
            if rule.kind() == RuleKind::CAGE {
                summed.push(sorted(rule));
            }
        }
        self.rules.retain(|rule| {
            rule.kind() != RuleKind::CAGE
                || !rule.values().is_empty()
                || !summed.contains(&sorted(rule))
        });
    }
}

/// Whether a cage's label gives no sum.
fn is_blank(label: &str) -> bool {
    label.chars().all(|symbol| symbol == '?' || symbol.is_whitespace())
}

/// Whether a claim asks nothing of the order of its cells.
fn is_about_sets(claim: &Claim) -> bool {
    let kind = RuleKind::of_claim(claim);
    !kind.is_ordered() || [RuleKind::SUM, RuleKind::RENBAN, RuleKind::NABNER].contains(&kind)
}

/// Drops each claim that only names a rule which another describes, and lends its colours to that one.
fn without_bare_names(claims: &[&Claim]) -> Vec<Claim> {
    let is_described_by = |name: &Claim, other: &Claim| {
        let is_same_color =
            name.tints.is_empty() || other.tints.is_empty() || name.tints == other.tints;
        let has_one_meaning = [Figure::Arrow, Figure::Thermo, Figure::CircledLine, Figure::Cage]
            .contains(&name.figure)
            && name.wording.figure() == other.wording.figure();
        !name.is_described
            && other.is_described
            && name.figure == other.figure
            && is_same_color
            && (name.kind == other.kind || has_one_meaning && name.figure != Figure::Cage)
    };
    let mut kept = Vec::new();
    for &claim in claims {
        if claims.iter().any(|other| is_described_by(claim, other)) {
            continue;
        }
        let mut claim = claim.clone();
        if claim.tints.is_empty() {
            let alike = claims
                .iter()
                .filter(|other| other.kind == claim.kind && other.figure == claim.figure);
            claim.tints = alike
                .filter(|other| !other.is_described)
                .flat_map(|other| other.tints.clone())
                .collect();
        }
        kept.push(claim);
    }
    kept
}

/// A line may happen to end in a circle. It is left alone if the prose gives its colour to a plain line, unless no
/// other could be meant.
fn leave_to_plain_lines(instances: &mut Vec<Instance>, claims: &[&Claim], all_claims: &[Claim]) {
    let best_fit = |claims: &mut dyn Iterator<Item = &Claim>, paint: Paint| {
        claims.flat_map(|claim| &claim.tints).map(|&tint| paint.misfit(tint)).fold(NEAR, f32::min)
    };
    let is_plain_line = |instance: &Instance| {
        let mut lines = all_claims.iter().filter(|claim| claim.figure == Figure::Line);
        best_fit(&mut lines, instance.paint) < best_fit(&mut claims.iter().copied(), instance.paint)
    };
    if !instances.iter().all(is_plain_line) {
        instances.retain(|instance| !is_plain_line(instance));
    }
}

/// For each claim about one kind of figure, the figures that it is about.
fn share_out(claims: &[&Claim], instances: &[Instance]) -> Vec<Vec<Instance>> {
    if claims.iter().any(|claim| !claim.figure.is_drawn()) {
        return vec![instances.to_vec(); claims.len()];
    }
    // A stated rule that the prose speaks of needs no colour to be found.
    let is_owned = |instance: &&Instance| {
        instance
            .stated
            .as_ref()
            .is_some_and(|rule| claims.iter().any(|claim| rule.is_stated_by(claim)))
    };
    let owns_some = |claim: &Claim| {
        instances
            .iter()
            .filter_map(|instance| instance.stated.as_ref())
            .any(|rule| rule.is_stated_by(claim))
    };
    let free = Vec::from_iter(instances.iter().filter(|instance| !is_owned(instance)));
    let colors = paths::components(free, |a, b| a.paint.is_like(b.paint));
    let paints = Vec::from_iter(colors.iter().map(|color| color[0].paint));
    let chosen = choose_colors(claims, &paints, &owns_some);

    let mut shares = Vec::new();
    for (claim, chosen) in claims.iter().zip(chosen) {
        let mut share =
            Vec::from_iter(chosen.into_iter().flat_map(|color| colors[color].iter().copied()));
        let is_further_rule =
            !owns_some(claim) && (share.is_empty() || claim.figure == Figure::Cage);
        share.extend(instances.iter().filter(is_owned).filter(|instance| {
            is_further_rule || instance.stated.as_ref().is_some_and(|rule| rule.is_stated_by(claim))
        }));
        shares.push(share.into_iter().cloned().collect());
    }
    shares
}

/// For each claim, the indexes of the colours that it is about.
fn choose_colors(
    claims: &[&Claim],
    paints: &[Paint],
    owns_some: &dyn Fn(&Claim) -> bool,
) -> Vec<Vec<usize>> {
    let every_color = Vec::from_iter(0..paints.len());
    let mut names: Vec<Tint> = Vec::new();
    for &tint in claims.iter().flat_map(|claim| &claim.tints) {
        if !names.contains(&tint) {
            names.push(tint);
        }
    }
    let uncolored = Vec::from_iter(claims.iter().filter(|claim| claim.tints.is_empty()));
    let matches =
        palette::match_names(paints, &names, if uncolored.is_empty() { NEAR } else { SAME_NAME });
    let unnamed = Vec::from_iter((0..paints.len()).filter(|&color| matches[color].is_none()));

    // Rules with no colour of their own go by custom, if there is a choice.
    let mut customs: Vec<Tint> = Vec::new();
    for hue in uncolored.iter().filter_map(|claim| claim.wording.hue) {
        if !customs.iter().any(|custom| custom.hue == hue) {
            customs.push(Tint { hue, tone: None });
        }
    }
    let unnamed_paints = Vec::from_iter(unnamed.iter().map(|&color| paints[color]));
    let by_custom = palette::match_names(&unnamed_paints, &customs, SAME_NAME);

    let choose = |claim: &&Claim| {
        let named =
            |color: &usize| matches[*color].is_some_and(|name| claim.tints.contains(&names[name]));
        let is_customary = |place: &usize| {
            by_custom[*place].is_some_and(|name| claim.wording.hue == Some(customs[name].hue))
        };
        let own = if claim.tints.is_empty() {
            Vec::from_iter((0..unnamed.len()).filter(is_customary).map(|place| unnamed[place]))
        } else {
            Vec::from_iter(every_color.iter().copied().filter(named))
        };
        let is_only_guess = claim.clause.is_empty() && claim.wording.hue.is_some();
        let has_rivals = customs.len() > 1 || claim.figure == Figure::Dot;
        if is_only_guess
            || (!own.is_empty() && (has_rivals || !claim.tints.is_empty()))
            || (owns_some(claim) && claim.figure == Figure::Line)
        {
            own
        } else if !claim.tints.is_empty() {
            // The prose may call the one colour that is left by any name.
            let is_only_name =
                claim.figure != Figure::Dot && uncolored.is_empty() && unnamed.len() == 1;
            if is_only_name { unnamed.clone() } else { Vec::new() }
        } else if unnamed.is_empty() {
            if claim.figure == Figure::Dot { Vec::new() } else { every_color.clone() }
        } else if claim.wording.hue.is_some() && unnamed.len() > 1 {
            (0..unnamed.len())
                .filter(|&place| by_custom[place].is_none() || is_customary(&place))
                .map(|place| unnamed[place])
                .collect()
        } else if claim.figure == Figure::Dot && by_custom.iter().any(Option::is_some) {
            Vec::new()
        } else {
            unnamed.clone()
        }
    };
    claims.iter().map(choose).collect()
}

/// The boxes that a clause names by number, or else the central one.
fn named_boxes(claim: &Claim, boxes: &[Instance]) -> Vec<Instance> {
    let numbers = claim.clause.list_after("box");
    if numbers.is_empty() {
        return boxes
            .get(boxes.len() / 2)
            .filter(|_| boxes.len() % 2 == 1)
            .into_iter()
            .cloned()
            .collect();
    }
    numbers
        .into_iter()
        .filter_map(|number| boxes.get(usize::try_from(number - 1).ok()?).cloned())
        .collect()
}

/// A closed line as an open one that says the same.
fn opened(path: &[Cell], kind: RuleKind, layout: &Layout) -> Vec<Cell> {
    match kind {
        // Every three cells in a row count, so two must come again.
        RuleKind::ENTROPIC | RuleKind::MODULAR => [path, &path[1..2]].concat(),
        // It is cut where it enters a box.
        RuleKind::REGION_SUM => {
            let blocks = layout.block_numbers();
            let block = |place: usize| blocks[path[place].index_in(layout.size())];
            let start =
                (1..path.len()).find(|&place| block(place) != block(place - 1)).unwrap_or(1);
            [&path[start..], &path[1..start]].concat()
        }
        _ => path.to_vec(),
    }
}
