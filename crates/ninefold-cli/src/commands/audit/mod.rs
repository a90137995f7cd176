//! `audit`: what is wrong with a collection.

mod examination;
mod faults;
mod pairing;
mod summary;

use anyhow::Result;
use clap::Args;
use ninefold::{Budget, Format, Level, ReadError, Record, Rule, Solver};
use ninefold_protocol::results::{AuditRecord, Finding, Header};

use crate::exit::Exit;
use crate::options::{Common, Target, offer_targets};
use crate::output::sanitize;
use crate::stream::{self, Answers, Batch, InOrder, Job};
use examination::Examination;
use faults::{Fault, FaultKind};
use summary::Summary;

const TARGETS: &[Target] = &[Target::Text, Target::CSV, Target::JSON];

#[derive(Args)]
#[command(mut_arg("to", offer_targets(TARGETS)))]
pub struct Audit {
    /// In text, list only the failures, and not the puzzles that are merely non-minimal
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    common: Common,
}

impl Audit {
    pub fn run(&self) -> Result<Exit> {
        let budget = self.common.budget();
        let job = AuditJob { is_brief: self.brief, budget, summary: InOrder::default() };
        stream::run(&self.common, &job)
    }
}

struct AuditJob {
    is_brief: bool,
    budget: Budget,
    summary: InOrder<Summary>,
}

impl Job for AuditJob {
    fn targets(&self) -> &[Target] {
        TARGETS
    }

    fn default_target(&self, _input: Format) -> Target {
        Target::Text
    }

    fn columns(&self) -> Vec<&'static str> {
        vec!["line", "status", "level", "findings", "redundant_givens", "redundant_clues"]
    }

    fn answer(&self, batch: &Batch, answers: &mut Answers) {
        let mut examinations = self.examine(batch).into_iter();
        for item in &batch.items {
            match item {
                Ok(record) => {
                    let examination = examinations.next().expect("each record was examined");
                    self.write(&batch.input_name, record, &examination, answers);
                }
                Err(error) => write_unreadable(&batch.input_name, error, answers),
            }
        }
    }

    fn conclude(&self, batch: &Batch, _: Exit, answers: &mut Answers) {
        self.summary.visit(batch, |summary| {
            if answers.target() != Target::Text {
                for line in summary.totals().lines() {
                    answers.note(line);
                }
                return;
            }
            if summary.kinds().any(|kind| self.is_listed(kind)) {
                answers.raw("\n");
            }
            answers.raw(&summary.totals());
        });
    }
}

impl AuditJob {
    /// Examines each readable record of the batch, and adds all its records to the summary.
    fn examine(&self, batch: &Batch) -> Vec<Examination> {
        let solutions = Solver::new().budget(self.budget.clone()).solve_batch(batch.puzzles());
        let mut examinations = Vec::new();
        for (record, solution) in batch.records().zip(solutions) {
            examinations.push(Examination::of(record, solution, &self.budget));
        }
        self.summary.visit(batch, |summary| {
            for _unreadable in batch.items.iter().filter(|item| item.is_err()) {
                summary.add_unreadable();
            }
            for (record, examination) in batch.records().zip(&mut examinations) {
                summary.add(&batch.input_name, record, examination);
            }
        });
        examinations
    }

    /// Whether the text report has a line for each fault of this kind.
    fn is_listed(&self, kind: FaultKind) -> bool {
        kind.is_failure() || !self.is_brief
    }

    fn write(&self, file: &str, record: &Record, examination: &Examination, answers: &mut Answers) {
        if let Some(warning) = record.warning() {
            answers.warn(record, warning);
        }
        if examination.failure().is_some() {
            answers.fail(Exit::NoAnswer);
        }
        match answers.target() {
            Target::JSON => answers.json(record, &json_record(file, record, examination)),
            Target::CSV => answers.row(record, &csv_values(record, examination)),
            _ => {
                for Fault { kind, message } in &examination.faults {
                    if self.is_listed(*kind) {
                        write_report_line(file, record.line(), *kind, message, answers);
                    }
                }
            }
        }
    }
}

fn json_record(file: &str, record: &Record, examination: &Examination) -> AuditRecord {
    let finding =
        |fault: &Fault| Finding { kind: fault.kind.status(), message: fault.message.clone() };
    let mut result = AuditRecord {
        header: Header::new(record.puzzle().givens(), examination.status()),
        file: file.to_owned(),
        line: record.line(),
        level: examination.level.map(Level::name),
        findings: examination.faults.iter().map(finding).collect(),
        redundant_givens: None,
        redundant_clues: None,
    };
    if let Some(redundant) = &examination.redundant {
        let redundant = redundant.record();
        result.redundant_givens = Some(redundant.givens);
        result.redundant_clues = Some(redundant.clues);
    }
    result
}

/// The values of the job's [columns](Job::columns).
fn csv_values(record: &Record, examination: &Examination) -> [String; 6] {
    let mut findings = Vec::new();
    for Fault { kind, message } in &examination.faults {
        findings.push(format!("{}: {message}", kind.status().name()));
    }
    let mut givens = Vec::new();
    let mut clues = Vec::new();
    if let Some(redundant) = &examination.redundant {
        givens.extend(redundant.givens.iter().map(|given| given.cell().to_string()));
        clues.extend(redundant.clues.iter().map(Rule::to_string));
    }
    [
        record.line().to_string(),
        examination.status().name().to_owned(),
        examination.level.map_or("", Level::name).to_owned(),
        findings.join("; "),
        givens.join(" "),
        clues.join("; "),
    ]
}

/// The text report lists an unreadable record among the other faults, and not on standard error.
fn write_unreadable(file: &str, error: &ReadError, answers: &mut Answers) {
    match error.line() {
        Some(line) if answers.target() == Target::Text => {
            answers.fail(Exit::Unreadable);
            write_report_line(file, line, FaultKind::Unreadable, error.reason(), answers);
        }
        _ => answers.unreadable(error),
    }
}

fn write_report_line(file: &str, line: u64, kind: FaultKind, message: &str, answers: &mut Answers) {
    answers.raw(&sanitize::line(&format!("{file}:{line}: {}: {message}", kind.label())));
    answers.raw("\n");
}
