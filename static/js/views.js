// Which of the game's views is on show. Each has an address, so Back and reload work.

import { $, $$ } from "./dom.js";

export function go(view) {
  if (view !== $("#app").dataset.view) history.pushState(null, "", `?view=${view}`);
  showView();
}

function showView() {
  const asked = new URLSearchParams(location.search).get("view");
  const shown = $$(".view").find((view) => view.id === asked) ?? $("#table");
  $("#app").dataset.view = shown.id;
  for (const tab of $$(".tabs [data-show]")) {
    tab.setAttribute("aria-current", tab.search === `?view=${shown.id}` ? "page" : "false");
  }
  // The link that led here may have gone out of sight, and the focus with it.
  if (!document.activeElement.closest(".tabs")) $("h1[tabindex]", shown)?.focus();
}

/** The bonus or the call form, cleared, with this round and perhaps this player chosen. */
export function openForm(view, round, seat = "") {
  const form = $(`#${view}-form`);
  form.reset();
  if (form.elements.round) form.elements.round.value = round;
  if (form.elements.seat) form.elements.seat.value = seat;
  go(view);
}

addEventListener("popstate", showView);
