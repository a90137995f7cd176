//! Removes a clue and adds one, in one step.

use ninefold_core::rules::{Rule, RuleKind, Rules};

use super::words::{Refusal, check_amounts};
use super::{hiding, regions};

/// A change to a puzzle's rules. A clue is changed by removing it and adding its new form.
#[derive(Default)]
pub struct Edit {
    /// One of the rules, to be taken away.
    pub remove: Option<Rule>,
    /// The index of the only region to take away, if that rule is a jigsaw.
    pub region: Option<usize>,
    /// A clue with its cells in the order in which they were picked. A jigsaw may have only some regions.
    pub add: Option<Rule>,
}

/// The outcome of an [`Edit`].
pub struct Edited {
    /// All the rules.
    pub rules: Rules,
    /// Those of them that the new clue has become. A run of dots is several, and the usual boxes are none.
    pub added: Vec<Rule>,
    /// The rules that gave way to it.
    pub replaced: Vec<Rule>,
}

impl Edit {
    /// Makes the change, or says in a setter's words why it cannot be made.
    pub fn apply(&self, before: &Rules) -> Result<Edited, Refusal> {
        let size = before.size();
        let mut draft = Draft { size, list: before.list().to_vec(), replaced: Vec::new() };
        if let Some(rule) = &self.remove {
            draft.remove(rule, self.region)?;
        }
        let new_rules = match &self.add {
            Some(clue) => draft.add(clue)?,
            None => Vec::new(),
        };
        if let Some(rule) = &self.remove {
            regions::restore_boxes_after(rule, &mut draft.list, size);
        }
        let rules = Rules::as_drawn(size, draft.list.clone()).map_err(|error| {
            let is_new = new_rules.iter().any(|rule| Some(rule.kind()) == error.rule());
            if is_new { Refusal::of_clue(&error) } else { Refusal::of_other_clue(&error) }
        })?;
        // Some rules merge into one that was not in the draft, as the two diagonals do.
        let is_added = |rule: &&Rule| {
            new_rules.contains(rule) || (self.add.is_some() && !draft.list.contains(rule))
        };
        let added = rules.iter().filter(is_added).cloned().collect();
        Ok(Edited { rules, added, replaced: draft.replaced })
    }
}

/// Rules that are each in their normal form, but have not been checked together.
struct Draft {
    size: usize,
    list: Vec<Rule>,
    replaced: Vec<Rule>,
}

impl Draft {
    fn remove(&mut self, rule: &Rule, region: Option<usize>) -> Result<(), Refusal> {
        let gone = || Refusal("That clue is not in the puzzle.".to_owned());
        let index = self.list.iter().position(|other| other == rule).ok_or_else(gone)?;
        self.list.remove(index);
        if let Some(region) = region
            && rule.kind() == RuleKind::JIGSAW
        {
            let cells = rule.groups().nth(region).ok_or_else(gone)?;
            regions::take_apart(rule, &mut self.list);
            self.list.retain(|other| *other != regions::piece(cells));
        }
        Ok(())
    }

    /// Returns the rules that the clue stands for.
    fn add(&mut self, clue: &Rule) -> Result<Vec<Rule>, Refusal> {
        check_amounts(clue)?;
        let new_rules =
            clue.clone().normalized(self.size).map_err(|error| Refusal::of_clue(&error))?;
        if new_rules.is_empty() {
            return Err(Refusal::about(clue.kind(), "its groups must be different cells"));
        }
        if clue.kind() == RuleKind::JIGSAW {
            return regions::add(&new_rules[0], &mut self.list, &mut self.replaced, self.size);
        }
        for rule in &new_rules {
            self.make_room_for(rule);
            self.list.push(rule.clone());
        }
        self.replaced.retain(|rule| !self.list.contains(rule));
        Ok(new_rules)
    }

    fn make_room_for(&mut self, new: &Rule) {
        if new.kind().shapes_blocks() && new.kind() != RuleKind::NO_BOXES {
            self.replaced.extend(regions::take_pieces(&mut self.list, self.size));
        }
        let crowded_out = hiding::innermost_cage_under(new, &self.list, self.size);
        let gives_way =
            |old: &mut Rule| hiding::gives_way(old, new) || crowded_out.as_ref() == Some(old);
        self.replaced.extend(self.list.extract_if(.., gives_way));
        // Without a dot, "all white dots" is written as `non-consecutive` in most notations. No grid could
        // have both that and a plain white dot, so the dot shows which was meant.
        if new.kind() == RuleKind::WHITE_DOT && new.values().is_empty() {
            for old in self.list.iter_mut().filter(|old| old.kind() == RuleKind::NON_CONSECUTIVE) {
                self.replaced.push(std::mem::replace(old, Rule::new(RuleKind::ALL_WHITE_DOTS)));
            }
        }
    }
}
