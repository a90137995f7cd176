//! Writes the fields of a table so that they stay text in a spreadsheet.

/// A spreadsheet runs a field that starts with one of these as a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// Replaces the control characters in a field of a table, but for tabs and line ends. A value that a
/// spreadsheet would take for a formula gets an apostrophe before it.
pub fn guarded(value: &str) -> String {
    let prefix = if needs_guard(value) { "'" } else { "" };
    let is_unsafe = |symbol: char| symbol.is_control() && !matches!(symbol, '\t' | '\n' | '\r');
    prefix.to_owned() + &value.replace(is_unsafe, "\u{fffd}")
}

/// The value without the apostrophe that [`guarded`] gives it.
pub fn without_guard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|value| needs_guard(value)).unwrap_or(field)
}

fn needs_guard(value: &str) -> bool {
    let is_number = || value.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = value.trim_start().starts_with(FORMULA_SIGNS) && value != "-" && !is_number();
    is_formula || value.starts_with(['\t', '\r'])
}

/// The [`guarded`] value as a field between commas, in quotes if it needs them.
pub fn field(value: &str) -> String {
    let value = guarded(value);
    if value.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", value.replace('"', "\"\""))
    } else {
        value
    }
}
