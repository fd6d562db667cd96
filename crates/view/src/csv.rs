//! Flat records as lines for a spreadsheet.

use serde_json::Value;

use crate::text::Line;

/// The records all have the same keys, which make the header.
pub(crate) fn lines(records: &[Value]) -> Vec<Line> {
    let rows = records.iter().filter_map(Value::as_object);
    let header = rows.clone().take(1).map(|row| row.keys().cloned().collect::<Vec<_>>());
    let rows = rows.map(|row| row.values().map(cell).collect());
    header.chain(rows).map(|cells| cells.join(",").into()).collect()
}

fn cell(value: &Value) -> String {
    let Value::String(text) = value else {
        return if value.is_null() { String::new() } else { value.to_string() };
    };
    // A spreadsheet would run these as formulas.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
