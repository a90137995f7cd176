//! What a command must say about itself, to be run on a stream.

use ninefold::{Format, Record, TextStyle};

use super::answers::Answers;
use super::batch::{Batch, ReadResult};
use crate::exit::Exit;
use crate::options::Target;

/// What a command does with each batch of items. All threads share one job.
pub trait Job<Item = ReadResult>: Sync {
    /// The outputs that the job can write. The first is used if the default is not among them.
    fn targets(&self) -> &[Target] {
        Target::all()
    }

    /// The output for an input of this format, when the user asks for none.
    fn default_target(&self, input: Format) -> Target {
        Target::Format(if input == Format::Cells { Format::Boxed } else { input })
    }

    /// The names of the job's CSV columns, which follow the column `puzzle`.
    fn columns(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The CSV columns for the words and the stored solution of each puzzle, given the first record. They come last.
    fn added_columns(&self, _first: &Record) -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether the job is given doubtful puzzles, whose `unread` is not empty. It must then give no verdict on
    /// one. [`Answers::doubtful`] refuses it as the reader would have.
    fn takes_doubtful(&self) -> bool {
        false
    }

    /// The most items that a batch may grow to.
    fn largest_batch(&self) -> usize {
        1024
    }

    /// How the job's documents are written as text.
    fn text_style(&self) -> TextStyle {
        TextStyle::new()
    }

    /// Writes the answer for each item of the batch.
    fn answer(&self, batch: &Batch<Item>, answers: &mut Answers);

    /// Writes what follows the last answer. The batch is empty, and `exit` is the run's so far.
    fn conclude(&self, _batch: &Batch<Item>, _exit: Exit, _answers: &mut Answers) {}
}
