// Ranges of cells as spreadsheets put them on the clipboard: tabs, line ends and doubled quotes.

const FIELD = /(?:"((?:[^"]|"")*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/gy;

export function parseRange(text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r?\n$/, "").matchAll(FIELD)) {
    // A spreadsheet quotes only a cell that needs it, so other quotes belong to the text.
    const needed = quoted !== undefined && /["\t\r\n]/.test(quoted);
    rows.at(-1).push(plain ?? (needed ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (!end) break;
    if (end !== "\t") rows.push([]);
  }
  return rows;
}

const field = (text) => (/[\t\r\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

// The cells may still be on their way, and browsers take a promise only in this form.
export function copyRange(promisedRows) {
  const blob = promisedRows.then((rows) => {
    const text = rows.map((cells) => cells.map(field).join("\t")).join("\n");
    return new Blob([text], { type: "text/plain" });
  });
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
