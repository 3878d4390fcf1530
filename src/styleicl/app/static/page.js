// Each screen has an address: #/, #/tables/KEY, #/tables/KEY/SHEET and #/examples.

import { $, options, reportingTo, say } from "./common.js";
import { showRecent, startOpening } from "./start.js";
import { closeTable, openTable, startTable } from "./table.js";
import { startTrial } from "./trial.js";

const showScreen = reportingTo("#error")(async () => {
  const [, place, key, sheet = ""] = location.hash.split("/").map(decodeURIComponent);
  const screen = place === "examples" ? "trial" : place === "tables" && key ? "work" : "start";
  closeTable();
  say("#error");
  document.title = "styleicl";
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== screen;
  $("#to-tables").ariaCurrent = screen !== "trial";
  $("#to-trial").ariaCurrent = screen === "trial";
  // From the other screen, the link leads back to the table that was open.
  if (screen !== "trial") $("#to-tables").href = location.hash || "#/";
  if (screen === "start") await showRecent();
  if (screen !== "work") return;
  await openTable(key, sheet).catch(async (error) => {
    [$("#work").hidden, $("#start").hidden] = [true, false];
    await showRecent();
    throw error;
  });
});

startOpening(options);
startTable(options);
startTrial(options);
addEventListener("hashchange", showScreen);
showScreen();
