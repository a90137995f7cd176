//! The links of Penpa+, an editor for any puzzle on a grid.
//!
//! It states no rule as data. Even the boxes are only thick edges, so a link must show some sign of a Sudoku.

mod cages;
mod document;
mod drawings;
mod frame;
mod regions;
mod segments;
mod styles;
mod symbols;

use ninefold_base::constraints::{boxes, usual_boxes};
use ninefold_base::{Cell, Digit};
use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use self::document::{Document, Field};
use self::frame::Frame;
use self::regions::Grid;
use self::segments::entries;
use crate::bounds::digit_in;
use crate::error::SheetError;
use crate::sheet::{Content, Sheet};

/// The genres of Sudoku that add no rule but what their drawings show, and the others.
const PLAIN_TAGS: [&str; 6] = ["classic", "irregular", "arrow", "thermo", "evenodd", "killer"];
const VARIANT_TAGS: &str = "latin alphabet tightfit consecutivepairs isodoku consecutive nonconsecutive \
    sudokurve tile battleship deficit surplus outside";

const MOST_ITEMS: usize = 10_000;

/// Reads the parameters of a link, from its fragment or its query. `None` if they hold no puzzle.
#[inline(never)] // A gate in web/parts.json.
pub fn read(parameters: &str) -> Option<Result<Sheet, SheetError>> {
    let parameter = |name: &str| parameters.split('&').find_map(|pair| pair.strip_prefix(name));
    // The copy of a game in progress has the player's digits where the setter's would be.
    let is_played = parameter("l=").is_some();
    let is_penpa = matches!(parameter("m="), Some("edit" | "solve"));
    is_penpa.then(|| sheet_of(parameter("p=").unwrap_or_default(), parameter("a="), is_played))
}

fn sheet_of(payload: &str, answers: Option<&str>, is_played: bool) -> Result<Sheet, SheetError> {
    let mut document = Document::unpack(payload)?;
    if item_count(&document.problem) > MOST_ITEMS {
        return Err(SheetError::TooLarge("this puzzle is over the limit of 10,000 drawings"));
    }
    let grid = find_sudoku(&document)?;
    let frame = &grid.frame;
    let mut sheet = Sheet {
        size: frame.size,
        contents: vec![Content::Empty; frame.size * frame.size],
        regions: Some(grid.regions.clone()),
        title: document.words(Field::Title, "Title: "),
        author: document.words(Field::Author, "Author: "),
        prose: document.words(Field::Rules, ""),
        ..Sheet::default()
    };
    let mut givens = vec![None; sheet.contents.len()];
    if let Some(numbers) = document.problem["number"].as_object_mut() {
        numbers.retain(|key, number| {
            let Some((cell, digit)) = given(frame, key, number) else { return true };
            givens[cell.index_in(frame.size)] = Some(digit);
            sheet.contents[cell.index_in(frame.size)] = Content::Given(digit);
            false
        });
    }
    sheet.solution = match answers {
        Some(answers) => checked_answer(&document, &document::json_in(answers)?, frame, &givens),
        None if is_played => Vec::new(),
        None => working_grid(&document.answer, frame, &givens),
    };
    let (drawings, unread) = drawings::read(&document, &grid);
    sheet.drawings = drawings;
    sheet.unread = unread;
    let is_latin = tags(&document).any(|tag| tag == "latin");
    if grid.regions.is_empty() && !is_latin {
        sheet.unread.push("a grid whose thick lines make no boxes or regions".to_owned());
    }
    // The prose, where there is any, is what states the rule of a genre.
    let variant = tags(&document).find(|&tag| tag != "latin" && is_variant(tag));
    if let Some(tag) = variant.filter(|_| sheet.prose.is_none()) {
        sheet.unread.push(format!("the genre `{tag}`"));
    }
    Ok(sheet)
}

/// Each point of a thermometer, a cage or the like counts as an item.
fn item_count(problem: &Value) -> usize {
    let mut count = 0;
    for (_, drawn) in entries(problem) {
        count += entries(drawn).count();
        count += items(drawn).map(|path| items(path).count()).sum::<usize>();
    }
    count
}

fn tags(document: &Document) -> impl Iterator<Item = &str> {
    items(&document.tags).filter_map(Value::as_str)
}

fn is_variant(tag: &str) -> bool {
    VARIANT_TAGS.split(' ').any(|known| known == tag)
}

/// A link holds a Sudoku if it says so, or if it names no genre and has the regions of one.
fn find_sudoku(document: &Document) -> Result<Grid, SheetError> {
    let other_puzzle =
        |why: &str| SheetError::Unsupported(format!("this Penpa+ link holds no Sudoku: {why}"));
    let grid_type = document.field(Field::GridType);
    if !matches!(grid_type, "square" | "sudoku") {
        return Err(other_puzzle(&format!("its grid is of the type `{grid_type:.20}`")));
    }
    let names_it = |field| document.field(field).to_lowercase().contains("sudoku");
    let is_tagged = tags(document).any(|tag| PLAIN_TAGS.contains(&tag) || is_variant(tag));
    let grid = Grid::find(document);
    if is_tagged || names_it(Field::Title) {
        return grid;
    }
    if let Some(genre) = tags(document).find(|&tag| tag != "noconflict") {
        return Err(other_puzzle(&format!("its genre is `{genre:.30}`")));
    }
    if grid_type == "sudoku" || names_it(Field::Rules) {
        return grid;
    }
    match grid {
        Ok(grid) if looks_like_sudoku(document, &grid) => Ok(grid),
        Err(SheetError::Damaged) => Err(SheetError::Damaged),
        _ => Err(other_puzzle("it has no boxes, and neither its title nor its rules call it one")),
    }
}

/// Other puzzles have regions of any shape too, so those need some givens beside them.
fn looks_like_sudoku(document: &Document, grid: &Grid) -> bool {
    let has_boxes = usual_boxes(grid.frame.size)
        .is_some_and(|shape| Vec::from_iter(boxes(shape)) == grid.regions);
    let mut numbers = entries(&document.problem["number"]);
    has_boxes
        || (!grid.regions.is_empty()
            && numbers.any(|(key, number)| given(&grid.frame, key, number).is_some()))
}

/// A given is a large black digit in the middle of a cell.
fn given(frame: &Frame, key: &str, number: &Value) -> Option<(Cell, Digit)> {
    let is_large = number[2] == "1" || number[2] == "10";
    let is_plain = number[1] == 1 && number[3].is_null();
    placed(frame, key, &text_of(&number[0])).filter(|_| is_large && is_plain)
}

fn placed(frame: &Frame, key: &str, digit: &str) -> Option<(Cell, Digit)> {
    Some((frame.cell_at(frame.point_of(key)?)?, digit_in(frame.size, digit.trim().parse().ok()?)?))
}

/// The solution that these digits make with the givens, or nothing unless they fill the grid.
fn completed(
    givens: &[Option<Digit>],
    digits: &mut dyn Iterator<Item = (Cell, Digit)>,
) -> Vec<Option<Digit>> {
    let mut solution = givens.to_vec();
    for (cell, digit) in digits {
        solution[cell.index_in(givens.len().isqrt())].get_or_insert(digit);
    }
    if solution.contains(&None) { Vec::new() } else { solution }
}

/// The answer that Penpa checks has a list for each tool. A digit is written as `POINT,DIGIT`.
fn checked_answer(
    document: &Document,
    lists: &Value,
    frame: &Frame,
    givens: &[Option<Digit>],
) -> Vec<Option<Digit>> {
    const DIGITS: usize = 4;
    let solution = |list: &Value| {
        let pairs = items(list).filter_map(|entry| entry.as_str()?.split_once(','));
        completed(givens, &mut pairs.filter_map(|(key, digit)| placed(frame, key, digit)))
    };
    if document.field(Field::HasSeveralAnswers) == "true" {
        // Then only the tools that count have a list.
        items(lists)
            .take(DIGITS)
            .map(solution)
            .find(|digits| !digits.is_empty())
            .unwrap_or_default()
    } else {
        solution(&lists[DIGITS])
    }
}

/// A link to the editor keeps what the setter has entered as the answer.
fn working_grid(answer: &Value, frame: &Frame, givens: &[Option<Digit>]) -> Vec<Option<Digit>> {
    let large = entries(&answer["number"]).filter(|(_, number)| number[2] == "1");
    completed(
        givens,
        &mut large.filter_map(|(key, number)| placed(frame, key, &text_of(&number[0]))),
    )
}
