//! Renames the digits of a grid so that it is as small as it can be.

use ninefold_base::{Digit, DigitSet};

/// The renamings of digits that are allowed.
pub struct Relabelling {
    classes: Vec<DigitSet>,
    may_reverse: bool,
}

impl Relabelling {
    /// `classes` has, for each digit, those with which it may trade places, itself included. With
    /// `may_reverse`, all digits may also count downwards.
    pub fn new(classes: Vec<DigitSet>, may_reverse: bool) -> Relabelling {
        Relabelling { classes, may_reverse }
    }

    /// For rules that only make cells differ.
    pub(crate) fn any(size: usize) -> Relabelling {
        Relabelling::new(vec![DigitSet::up_to(size); size], false)
    }

    /// The smallest line that it can make of these digits and blanks.
    pub fn least(&self, digits: &[u8]) -> Vec<u8> {
        let upwards = self.in_order_of_appearance(digits);
        if !self.may_reverse {
            return upwards;
        }
        let highest = self.classes.len() as u8;
        let reversed = |&value: &u8| if value == 0 { 0 } else { highest + 1 - value };
        upwards.min(self.in_order_of_appearance(&Vec::from_iter(digits.iter().map(reversed))))
    }

    /// Where a digit first appears, it becomes the lowest of its class that is still free.
    fn in_order_of_appearance(&self, digits: &[u8]) -> Vec<u8> {
        let mut labels = vec![0; self.classes.len() + 1];
        let mut taken = DigitSet::EMPTY;
        for digit in digits.iter().filter_map(|&value| Digit::new(value)) {
            let label = &mut labels[usize::from(digit.value())];
            if *label == 0 {
                let free = self.classes[digit.index()] - taken;
                let lowest =
                    free.iter().next().expect("a class has a label for each of its digits");
                taken |= DigitSet::of(lowest);
                *label = lowest.value();
            }
        }
        digits.iter().map(|&value| labels[usize::from(value)]).collect()
    }
}
