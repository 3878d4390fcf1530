// The spreadsheet. SlickGrid scrolls, selects and moves. Typing goes to one text box that lies over
// the active cell and always has the focus, so that no first keystroke or IME composition is lost.

import { copyRange, parseRange } from "./clipboard.js";
import { $, element } from "./common.js";

const ROW_HEIGHT = 28;
const MARGIN_ROWS = 30; // fetched beyond those in sight
const ruler = element("canvas").getContext("2d");

// `source` has the rows' `numbers`, `cell(number, id)`, `context(number)` and `texts(numbers, ids)`.
// It is told to `type(cells)`, `accept()` and `undo(kind)`, and hears `moved(column)` and `scrolled()`.
export function createGrid(source) {
  const data = { getLength: () => source.numbers.length, getItem: (at) => ({ at }) };
  const grid = new Slick.Grid("#grid", data, [], {
    rowHeight: ROW_HEIGHT, enableColumnReorder: false, enableHtmlRendering: false,
    emulatePagingWhenScrolling: false, doPaging: false, allowDragFromClosest: "div.slick-cell",
  });
  const cellRangeSelector = new Slick.CellRangeSelector({
    selectionCss: { border: "2px solid #0072b2" },
  });
  const selection = new Slick.CellSelectionModel({ cellRangeSelector });
  grid.setSelectionModel(selection);
  const box = element("textarea", { id: "entry", spellcheck: false, autocapitalize: "off" });
  grid.getCanvasNode().append(box);
  const widths = new Map();
  let editing = null; // the cell being typed in, and whether arrow keys move inside its text
  let tabLeaves = false;

  const columnAt = (at) => grid.getColumns()[at];
  function active() {
    const { row, cell } = grid.getActiveCell() ?? {};
    const [number, column] = [source.numbers[row], columnAt(cell)?.column];
    return number === undefined || !column ? null
      : { row, at: cell, number, column, cell: source.cell(number, column.id) };
  }

  function format(row, _at, _value, { column }) {
    const { text, kind, confidence } = source.cell(source.numbers[row], column.id);
    const html = element("div", { title: text.length > 20 ? text : "" });
    html.append(element("span", {}, text.slice(0, 300).replaceAll("\n", " ↵ ")));
    if (confidence != null && kind !== "empty") {
      html.append(element("small", { className: confidence < 0.7 ? "low" : "" }, confidence.toFixed(2)));
    }
    html.className = kind;
    return html;
  }

  function placeBox() {
    const now = active();
    if (!now || editing) return;
    const { top, left, right } = grid.getCellNodeBox(now.row, now.at);
    Object.assign(box.style, { top: `${top}px`, left: `${left}px`, width: `${right - left}px` });
    $("#context").textContent = source.context(now.number); // as its inputs may be out of sight
    const { text, kind } = now.cell;
    const state = ["guess", "suggestion"].includes(kind) ? `, a ${kind}` : "";
    box.ariaLabel = `${now.column.name}, row ${now.number}: ${text.slice(0, 300) || "empty"}${state}`;
  }

  function begin(keepText) {
    const now = active();
    if (!now || (keepText && now.cell.kind === "loading")) return;
    const before = keepText && now.cell.kind !== "suggestion" ? now.cell.text : null;
    if (keepText && !now.column.setup) return source.type({ [now.column.id]: {} });
    editing = { ...now, before, inside: keepText };
    if (keepText) box.value = before ?? now.cell.text;
    box.className = "editing";
  }

  function end(keep) {
    const [was, text] = [editing, box.value];
    editing = null;
    box.value = box.className = "";
    // A guess that is entered unchanged has been confirmed, and becomes an example.
    const same = was?.before === text && ["typed", "empty"].includes(was.cell.kind);
    if (was && keep && !same) source.type({ [was.column.id]: { [was.number]: text } });
    placeBox();
  }

  function range() {
    const [{ fromRow, toRow, fromCell, toCell } = {}] = selection.getSelectedRanges();
    const now = active();
    if (fromRow === undefined) return { row: now.row, at: now.at, rows: 1, columns: 1 };
    const at = Math.max(fromCell, 1);
    return { row: fromRow, at, rows: toRow - fromRow + 1, columns: toCell - at + 1 };
  }

  // Writes a block of cells from the selection's corner. `textAt` may leave one out.
  function write({ row, at, rows, columns }, textAt) {
    const cells = {};
    const numbers = source.numbers.slice(row, row + rows);
    const targets = grid.getColumns().slice(at, at + columns);
    targets.forEach(({ column }, x) => {
      const texts = numbers.map((number, y) => [number, textAt(y, x)]);
      cells[column.id] = Object.fromEntries(texts.filter(([, text]) => text !== undefined));
    });
    source.type(cells, { rows: rows - numbers.length, columns: columns - targets.length });
  }

  function selectedTexts() {
    const { row, at, rows, columns } = range();
    const ids = grid.getColumns().slice(at, at + columns).map(({ column }) => column.id);
    return source.texts(source.numbers.slice(row, row + rows), ids);
  }

  function go(row, at) {
    if (!source.numbers.length) return;
    grid.setActiveCell(Math.max(0, Math.min(row, source.numbers.length - 1)), at);
  }

  // Returns whether the key is dealt with. Others go on to SlickGrid.
  function shortcut({ key, shiftKey, ctrlKey, metaKey }) {
    const now = active();
    if (ctrlKey || metaKey) {
      const letter = key.toLowerCase();
      if (letter === "z" || letter === "y") source.undo(shiftKey || letter === "y" ? "redo" : "undo");
      else if (letter === "c") source.attempt(copyRange(selectedTexts()));
      else if (letter === "x") {
        const cut = range();
        source.attempt(copyRange(selectedTexts()).then(() => write(cut, () => "")));
      } else if (letter === "a") {
        const all = new Slick.Range(0, 1, source.numbers.length - 1, grid.getColumns().length - 1);
        selection.setSelectedRanges([all]);
      } else if (key === "Enter") {
        const kept = range();
        source.attempt(selectedTexts().then((texts) => write(kept, (y, x) => texts[y][x] || undefined)));
      } else return false;
    } else if (key === "Enter" && !shiftKey && now.cell.kind === "suggestion") source.accept();
    else if (key === "Enter") go(now.row + (shiftKey ? -1 : 1), now.at);
    else if (key === "F2") begin(true);
    else if (key === "Delete" || key === "Backspace") write(range(), () => "");
    else return false;
    return true;
  }

  box.onkeydown = (event) => {
    const { key } = event;
    const leaving = key === "Tab" && (tabLeaves || !active());
    if (key !== "Shift") tabLeaves = key === "Escape" && !editing;
    if (leaving) {
      event.preventDefault();
      $(event.shiftKey ? "#search" : "#column").focus();
    }
    // Safari ends a composition before it reports the Enter that did so.
    if (leaving || event.isComposing || event.keyCode === 229 || !active()) return event.stopPropagation();
    if (!editing) {
      if (!shortcut(event)) return;
    } else if (key === "Escape") end(false);
    else if (key === "Enter" && event.altKey) box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
    else if (key === "Enter") {
      end(true);
      go(active().row + (event.shiftKey ? -1 : 1), active().at);
    } else if (key === "Tab" || (key.startsWith("Arrow") && !editing.inside && !event.shiftKey)) return end(true);
    else return event.stopPropagation();
    event.preventDefault();
    event.stopPropagation();
  };
  box.oninput = () => editing || begin(false);
  box.onblur = () => document.hasFocus() && end(true); // not on a look at another window
  box.onpaste = (event) => {
    const block = parseRange(event.clipboardData.getData("text/plain"));
    const single = block.length === 1 && block[0].length === 1;
    if (!active() || (editing && (single || editing.inside))) return;
    event.preventDefault();
    if (!event.clipboardData.getData("text/plain")) return;
    end(false);
    const columns = block.reduce((most, cells) => Math.max(most, cells.length), 0);
    if (single) write(range(), () => block[0][0]);
    else write({ ...range(), rows: block.length, columns }, (y, x) => block[y][x]);
  };
  box.onmousedown = box.onclick = box.ondblclick = (event) => event.stopPropagation();
  addEventListener("pagehide", () => end(true));

  // SlickGrid moves the focus to elements of its own.
  for (const stop of $("#grid").querySelectorAll("div[tabindex]")) stop.tabIndex = -1;
  const focus = () => box.focus({ preventScroll: true });
  $("#grid").addEventListener("focusin", ({ target }) => target === box || focus());
  grid.onClick.subscribe((event, { row, cell }) => {
    box.blur(); // SlickGrid has put the text selection back, which takes the caret from the box
    focus();
    if (!event.shiftKey || !active() || !cell) return;
    selection.setSelectedRanges([new Slick.Range(active().row, active().at, row, cell)]);
    event.stopImmediatePropagation();
  });
  // A click is lost if its cell is drawn anew while the button is down.
  let held = null;
  const unlessHeld = (draw) => (...given) => (held ? held.push(() => draw(...given)) : draw(...given));
  grid.getCanvasNode().addEventListener("mousedown", ({ button }) => button || (held ??= []), true);
  addEventListener("mouseup", () => setTimeout(() => {
    const waiting = held ?? [];
    held = null;
    waiting.forEach((draw) => draw());
  }));
  grid.onDblClick.subscribe(() => begin(true));
  grid.onActiveCellChanged.subscribe(() => {
    placeBox();
    if (active()) source.moved(active().column);
  });
  grid.onViewportChanged.subscribe(() => source.scrolled());
  grid.onColumnsResized.subscribe(() => {
    for (const { id, width } of grid.getColumns()) widths.set(id, width);
    placeBox();
  });
  let fittedTo = 0;
  new ResizeObserver(() => {
    const [width, now] = [$("#grid").offsetWidth, active()];
    if (!width) return;
    grid.resizeCanvas();
    if (now && width !== fittedTo) {
      setColumns(grid.getColumns().slice(1).map(({ column }) => column));
      grid.scrollColumnIntoView(now.at);
    }
    fittedTo = width;
    source.scrolled();
  }).observe($("#grid"));

  function widthOf({ id, name, setup }) {
    const texts = source.numbers.slice(0, 30).map((number) => source.cell(number, id).text);
    ruler.font = getComputedStyle($("#grid")).font;
    const measure = (text) => ruler.measureText(text.slice(0, 100)).width;
    const longest = Math.max(measure(name) * 1.2, ...texts.map(measure)) + (setup ? 70 : 20);
    const most = Math.min(440, $("#grid").offsetWidth * 0.45);
    return Math.round(Math.min(most, Math.max(setup ? 220 : 50, longest)));
  }

  const setColumns = unlessHeld((columns) => {
    const before = active();
    const numbering = {
      id: "number", name: "", focusable: false, selectable: false, resizable: false,
      cssClass: "number", width: 58, formatter: (row) => String(source.numbers[row]),
    };
    grid.setColumns([numbering, ...columns.map((column) => ({
      id: column.id, column, name: column.name, toolTip: column.name, formatter: format,
      width: widths.get(column.id) ?? widthOf(column),
      cssClass: column.setup ? "target" : "", headerCssClass: column.setup ? "target" : "",
    }))]);
    const at = grid.getColumnIndex(before?.column.id);
    if (before && at !== before.at) go(before.row, at ?? columns.length);
    placeBox();
  });

  return {
    focus,
    finishTyping: () => end(true),
    forgetWidths: () => widths.clear(),
    setColumns,
    redraw: unlessHeld(() => {
      grid.updateRowCount();
      grid.invalidateAllRows();
      grid.render();
      if (!active() && grid.getColumns().length > 1) go(0, grid.getColumns().length - 1);
      placeBox();
    }),
    goTo(id, number) {
      const row = number === undefined ? (active()?.row ?? 0) : source.numbers.indexOf(number);
      if (row >= 0 && grid.getColumnIndex(id)) go(row, grid.getColumnIndex(id));
    },
    inSight() {
      const { top, bottom } = grid.getViewport();
      return source.numbers.slice(Math.max(0, top - MARGIN_ROWS), bottom + MARGIN_ROWS);
    },
  };
}
