//! What to guess next: the variable that has been in the most conflicts lately.

use super::Tuning;
use super::formula::Literal;
use super::trail::Trail;

/// Weights are scaled down before they can overflow.
const HEAVIEST: f32 = 1e30;
const ABSENT: u32 = u32::MAX;

pub struct Order {
    tuning: Tuning,
    weights: Vec<f32>,
    next_weight: f32,
    /// A binary heap of variables, the heaviest first, with all that are unset in it.
    heap: Vec<u32>,
    /// Each variable's place in the heap, so that it can rise when it gains weight.
    places: Vec<u32>,
    last_values: Vec<bool>,
}

impl Order {
    pub fn new(variables: usize, tuning: Tuning) -> Order {
        let numbers = Vec::from_iter(0..variables as u32);
        Order {
            tuning,
            weights: vec![0.0; variables],
            next_weight: 1.0,
            heap: numbers.clone(),
            places: numbers,
            // To place a digit says far more than to remove one.
            last_values: vec![true; variables],
        }
    }

    /// `None` if every variable is set.
    pub fn best_guess(&mut self, trail: &Trail) -> Option<Literal> {
        loop {
            let variable = self.pop()?;
            let guess = Literal::of(variable, self.last_values[variable]);
            if trail.value(guess).is_none() {
                return Some(guess);
            }
        }
    }

    #[inline]
    pub fn unset(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.last_values[variable] = !(literal.is_denial() && self.tuning.repeats_values);
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(self.heap.len() - 1);
        }
    }

    #[inline]
    pub fn blame(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.weights[variable] += self.next_weight;
        if self.places[variable] != ABSENT {
            self.rise(self.places[variable] as usize);
        }
    }

    pub fn end_conflict(&mut self) {
        self.next_weight *= self.tuning.weight_growth;
        if self.next_weight > HEAVIEST {
            self.weights.iter_mut().for_each(|weight| *weight /= HEAVIEST);
            self.next_weight /= HEAVIEST;
        }
    }

    fn weight_at(&self, place: usize) -> f32 {
        self.weights[self.heap[place] as usize]
    }

    fn put(&mut self, place: usize, variable: u32) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn rise(&mut self, mut place: usize) {
        let (variable, weight) = (self.heap[place], self.weight_at(place));
        while place > 0 && self.weight_at((place - 1) / 2) < weight {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, variable);
    }

    fn pop(&mut self) -> Option<usize> {
        let (&top, last) = (self.heap.first()?, *self.heap.last()?);
        self.heap.pop();
        self.places[top as usize] = ABSENT;
        if last != top {
            let mut place = 0;
            while 2 * place + 1 < self.heap.len() {
                let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
                let child = if self.weight_at(right) > self.weight_at(left) { right } else { left };
                if self.weight_at(child) <= self.weights[last as usize] {
                    break;
                }
                self.put(place, self.heap[child]);
                place = child;
            }
            self.put(place, last);
        }
        Some(top as usize)
    }
}
