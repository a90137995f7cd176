//! The text in a link: Base64 of raw deflate, with an item on each line and its common keys abbreviated.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde_json::Value;

use crate::error::SheetError;

const UNPACKED_LIMIT: usize = 2 << 20;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Each word is a character that follows a `z`, and then the key that the two stand for.
const ABBREVIATIONS: &str = "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber \
    Ysymbol Pspecial Bboard Rcommand_redo Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE \
    Tthermo 3arrows Ddirection 0squareframe 5polygon 4deletelineE 6killercages 7nobulbthermo ___a";

/// The lines of the text.
const PROBLEM: usize = 3;
const ANSWER: usize = 4;
const CELLS: usize = 5;
const USES_OWN_COLORS: usize = 13;
const OWN_COLORS: usize = 14;
const TAGS: usize = 17;

/// The fields of its first line.
#[derive(Clone, Copy)]
pub(super) enum Field {
    GridType = 0,
    Columns = 1,
    Rows = 2,
    Rotation = 4,
    LeftToRight = 5,
    TopToBottom = 6,
    Title = 15,
    Author = 16,
    Rules = 18,
    HasSeveralAnswers = 20,
    Background = 21,
}

pub(super) struct Document {
    header: Vec<String>,
    /// What the setter has drawn, by tool.
    pub problem: Value,
    /// What the setter or a player has entered, in the same form.
    pub answer: Value,
    /// The setter's own colour for any item of `problem`, under the same keys.
    pub colors: Value,
    /// The first cell of the board, and then the step from each to the next.
    pub cell_steps: Value,
    /// The genres that the setter has named.
    pub tags: Value,
}

impl Document {
    pub fn unpack(payload: &str) -> Result<Document, SheetError> {
        let text = inflate(payload)?;
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            let reason =
                "this link is in Penpa's first format; open it in Penpa+, and share it again";
            return Err(SheetError::Unsupported(reason.to_owned()));
        }
        let lines = Vec::from_iter(text.split('\n').take(TAGS + 1));
        // Older links have fewer lines.
        let json = |index: usize| {
            let parsed = lines.get(index).and_then(|line| serde_json::from_str(&expand(line)).ok());
            parsed.unwrap_or(Value::Null)
        };
        let uses_own_colors = json(USES_OWN_COLORS) == 1 || json(USES_OWN_COLORS) == "true";
        let header = expand(lines[0]);
        let document = Document {
            header: header
                .split(',')
                .take(Field::Background as usize + 1)
                .map(str::to_owned)
                .collect(),
            problem: json(PROBLEM),
            answer: json(ANSWER),
            colors: if uses_own_colors { json(OWN_COLORS) } else { Value::Null },
            cell_steps: json(CELLS),
            tags: json(TAGS),
        };
        if document.problem.is_object() && document.cell_steps.is_array() {
            Ok(document)
        } else {
            Err(SheetError::Damaged)
        }
    }

    /// Empty if the link is too old to have it.
    pub fn field(&self, field: Field) -> &str {
        self.header.get(field as usize).map_or("", String::as_str)
    }

    /// A field of the setter's words, without its heading and its markup.
    pub fn words(&self, field: Field, heading: &str) -> Option<String> {
        let written = self.field(field);
        let mut text = written.strip_prefix(heading).unwrap_or(written).to_owned();
        // These are Penpa's own escapes, and not those of an address.
        for (escape, sign) in
            [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "="), ("<br>", "\n")]
        {
            text = text.replace(escape, sign);
        }
        for tag in ["b", "i", "u", "em", "strong"] {
            text = text.replace(&format!("<{tag}>"), "").replace(&format!("</{tag}>"), "");
        }
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn has_background_picture(&self) -> bool {
        let field = self.field(Field::Background);
        let url = |picture: Value| picture["url"].as_str().is_some_and(|url| !url.is_empty());
        !field.is_empty() && json_in(field).map_or(true, url)
    }
}

/// The JSON that is packed as a link's text is, but with no abbreviations.
pub(super) fn json_in(payload: &str) -> Result<Value, SheetError> {
    serde_json::from_str(&inflate(payload)?).map_err(|_| SheetError::Damaged)
}

fn inflate(payload: &str) -> Result<String, SheetError> {
    let packed = BASE64.decode(payload).map_err(|_| SheetError::Damaged)?;
    match decompress_to_vec_with_limit(&packed, UNPACKED_LIMIT) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(SheetError::TooLarge(
            "this link is over the limit of 2 MiB once unpacked; share it again without its history",
        )),
        Err(_) => Err(SheetError::Damaged),
    }
}

/// Undoes the abbreviations. `zZ` stands for a plain `z`, and `zO` for `null`.
fn expand(line: &str) -> String {
    let mut pieces = line.split('z');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(1).unwrap_or(("Z", piece));
        let key = || ABBREVIATIONS.split(' ').find_map(|word| word.strip_prefix(code));
        if code == "Z" {
            text.push('z');
        } else if code == "O" {
            text.push_str("null");
        } else if let Some(key) = key() {
            text.extend(["\"", key, "\""]);
        } else {
            text.extend(["z", code]);
        }
        text.push_str(rest);
    }
    text
}
