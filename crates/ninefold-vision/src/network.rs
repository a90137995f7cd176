//! Runs the network that reads a cell. `training/network.py` has its shape and the layout of its file.

use std::array;
use std::sync::LazyLock;

/// The width and height of the network's input, in pixels.
pub const SIDE: usize = 32;
/// The index, among a cell's chances, of any symbol that is not a digit from 1 to 9.
pub const OTHER: usize = 10;

/// The chances that a cell has no full-size digit, each of the nine digits, or another symbol.
/// They add up to 1.
pub type Chances = [f32; 11];

/// What the network says of one cell.
#[derive(Clone, Copy, Default)]
pub struct Prediction {
    pub chances: Chances,
    /// The chance that the digit is written by hand.
    pub written: f32,
    /// The chance that the cell has a cage or a line.
    pub clue: f32,
    /// The chance that the digit is the right way up.
    pub upright: f32,
}

impl Prediction {
    /// The index of its highest chance.
    pub fn likeliest(&self) -> usize {
        likeliest(&self.chances)
    }
}

pub fn likeliest(chances: &Chances) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or_default()
}

/// The outputs after the chances. The last four are for the four turns, upright first.
const WRITTEN_OUTPUT: usize = 11;
const CLUE_OUTPUT: usize = 12;
const TURN_OUTPUTS: usize = 13;

/// Four convolutional layers, and then two dense ones.
struct Network(Layer<16>, Layer<32>, Layer<48>, Layer<48>, Layer<96>, Layer<17>);

struct Layer<const OUTPUTS: usize> {
    biases: [f32; OUTPUTS],
    /// The weights from each input to all outputs.
    weights: Vec<[f32; OUTPUTS]>,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let file = &mut &include_bytes!("weights.bin")[..];
    Network(
        Layer::read(file, 9),
        Layer::read(file, 9 * 16),
        Layer::read(file, 9 * 32),
        Layer::read(file, 9 * 48),
        Layer::read(file, 4 * 4 * 48),
        Layer::read(file, 96),
    )
});

pub fn classify(cell: &[[f32; 1]]) -> Prediction {
    let Network(first, second, third, fourth, hidden, last) = &*NETWORK;
    let features = max_pool(&second.convolve(&max_pool(&first.convolve(cell))));
    let features = max_pool(&fourth.convolve(&third.convolve(&features)));
    let outputs = last.apply(&hidden.apply(features.as_flattened()).map(relu));
    Prediction {
        chances: softmax(array::from_fn(|index| outputs[index])),
        written: softmax([outputs[WRITTEN_OUTPUT], 0.0])[0],
        clue: softmax([outputs[CLUE_OUTPUT], 0.0])[0],
        upright: softmax::<4>(array::from_fn(|turn| outputs[TURN_OUTPUTS + turn]))[0],
    }
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// Takes a layer from the front of the file: a scale and a bias for each output, and then the
    /// weights as signed bytes.
    fn read(file: &mut &[u8], inputs: usize) -> Self {
        let mut take = |count: usize| file.split_off(..count).expect("the file has every layer");
        let numbers = take(8 * OUTPUTS).as_chunks().0;
        let number = |index: usize| f32::from_le_bytes(numbers[index]);
        let scaled =
            |row: &[u8]| array::from_fn(|output| f32::from(row[output] as i8) * number(output));
        let weights = take(inputs * OUTPUTS).chunks(OUTPUTS).map(scaled).collect();
        Layer { biases: array::from_fn(|output| number(OUTPUTS + output)), weights }
    }

    fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.biases;
        accumulate(&mut sums, inputs, &self.weights);
        sums
    }

    /// Applies the layer as a 3x3 convolution with zero padding, followed by ReLU, to a square picture.
    fn convolve<const INPUTS: usize>(&self, pixels: &[[f32; INPUTS]]) -> Vec<[f32; OUTPUTS]> {
        let side = pixels.len().isqrt();
        let around = |place: usize| place.saturating_sub(1)..(place + 2).min(side);
        let output = |index: usize| {
            let x = index % side;
            let y = index / side;
            let mut sums = self.biases;
            for row in around(y) {
                let first = 3 * (row + 1 - y) + around(x).start + 1 - x;
                let inputs = pixels[row * side..][around(x)].as_flattened();
                accumulate(&mut sums, inputs, &self.weights[first * INPUTS..]);
            }
            sums.map(relu)
        };
        (0..pixels.len()).map(output).collect()
    }
}

#[inline]
fn accumulate<const OUTPUTS: usize>(
    sums: &mut [f32; OUTPUTS],
    inputs: &[f32],
    weights: &[[f32; OUTPUTS]],
) {
    for (input, weights) in inputs.iter().zip(weights) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += input * weight;
        }
    }
}

fn relu(value: f32) -> f32 {
    value.max(0.0)
}

/// Halves the side of a square picture, by taking the maximum of each 2x2 block.
fn max_pool<const CHANNELS: usize>(pixels: &[[f32; CHANNELS]]) -> Vec<[f32; CHANNELS]> {
    let side = pixels.len().isqrt();
    let corners =
        (0..side).step_by(2).flat_map(|y| (0..side).step_by(2).map(move |x| y * side + x));
    let most = |at: usize| {
        let [a, b, c, d] = [at, at + 1, at + side, at + side + 1].map(|index| &pixels[index]);
        array::from_fn(|channel| a[channel].max(b[channel]).max(c[channel].max(d[channel])))
    };
    corners.map(most).collect()
}

fn softmax<const COUNT: usize>(outputs: [f32; COUNT]) -> [f32; COUNT] {
    let most = outputs.into_iter().fold(f32::MIN, f32::max);
    let weights = outputs.map(|output| (output - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
