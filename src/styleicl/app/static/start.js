// The start screen: opening a file, and the tables that are kept.

import { $, count, element, get, post, reportingTo, say, upload } from "./common.js";

const reported = reportingTo("#error");

export async function showRecent() {
  const tables = await get("tables");
  $("#kept").hidden = !tables.length;
  $("#recent").replaceChildren(...tables.map(({ key, name, rows, changed }) => {
    const when = new Date(changed * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const onclick = reported(async () => {
      if (!confirm(`Delete the page's copy of ${name}, with all that you typed in it?`)) return;
      await post(`tables/${key}/delete`);
      await showRecent();
      $("#browse").focus();
    });
    return element("li", {},
      element("a", { href: `#/tables/${key}` }, name),
      element("span", { className: "soft" }, `${count(rows, "row")}, ${when}`),
      element("button", { onclick, ariaLabel: `Delete ${name}` }, "Delete"));
  }));
}

export function startOpening({ folder }) {
  const open = reported(async (file) => {
    say("#error");
    const { key } = await upload("tables", file, { sheet: $("#sheet").value, encoding: $("#encoding").value });
    location.hash = `#/tables/${key}`;
    $("#sheet").value = $("#encoding").value = ""; // or the next file would be read so too
  });
  $("#folder").textContent = folder;
  $("#browse").onclick = () => $("#file").click();
  $("#file").onchange = ({ target }) => open(target.files[0]).then(() => (target.value = ""));
  $("#sample").onclick = reported(async () =>
    open(new File([await (await fetch("sample.csv")).blob()], "card-payments.csv")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
