//! Walks through a batch, so that a job sees only the records that could be read.

use ninefold::Record;

use super::Answers;
use crate::stream::batch::Batch;

impl Answers<'_> {
    /// Calls `answer` for each readable record, and reports the others in their places.
    pub fn each_record(&mut self, batch: &Batch, mut answer: impl FnMut(&mut Self, &Record)) {
        for item in &batch.items {
            let record = match item {
                Ok(record) => record,
                Err(error) => {
                    self.unreadable(error);
                    continue;
                }
            };
            if let Some(warning) = record.warning() {
                self.warn(record, warning);
            }
            // A record with several answers may be refused for each, but counts as one refusal.
            let least_accepted = self.chunk.accepted_records.saturating_sub(1);
            answer(self, record);
            self.chunk.accepted_records = self.chunk.accepted_records.max(least_accepted);
        }
    }

    /// Calls `answer` for each readable record with its result. There must be one result for each
    /// of the batch's [puzzles](Batch::puzzles).
    pub fn each_result<T>(
        &mut self,
        batch: &Batch,
        results: &[T],
        mut answer: impl FnMut(&mut Self, &Record, &T),
    ) {
        let mut results = results.iter();
        self.each_record(batch, |answers, record| {
            answer(answers, record, results.next().expect("each puzzle has a result"));
        });
    }
}
