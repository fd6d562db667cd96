// What a spreadsheet does with cells: ranges as text, and a change to many numbers at once.

/** @param {string[][]} rows */
export const asClipboard = (rows) =>
  rows
    .map((row) =>
      row.map((cell) => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join("\t"),
    )
    .join("\n");

/** @param {string} text */
export function fromClipboard(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const cells = text.replace(/\r\n?/g, "\n").replace(/\n$/, "") + "\n";
  for (const [, quoted, bare, end] of cells.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/**
 * Gives NaN if the cell holds no whole number. Thousands may be apart.
 * @param {string} text
 */
export function numberIn(text) {
  const digits = text.replace(/[\s%]|[,.](?=\d{3}\b)/g, "");
  return /^-?\d+$/.test(digits) ? Number(digits) : NaN;
}

/**
 * Reads `+10%`, `-5`, `×2`, `/2` or `100`.
 * @param {string} text
 * @returns {((old: number) => number) | undefined}
 */
export function changeIn(text) {
  const tidy = text.replace(/\s/g, "").replace(",", ".").replace("−", "-");
  const [, sign, digits, percent] = tidy.match(/^([-+*×x/=]?)(\d+(?:\.\d+)?)(%?)$/) ?? [];
  const amount = Number(digits);
  if (!digits || (sign === "/" && !amount)) return undefined;
  return (old) => {
    const [step, factor] = percent ? [(old * amount) / 100, amount / 100] : [amount, amount];
    if (sign === "+" || sign === "-") return Math.round(sign === "+" ? old + step : old - step);
    return Math.round(sign === "/" ? old / factor : sign && sign !== "=" ? old * factor : step);
  };
}
