// Taps that the rules refused or asked about. They are set aside on the phone, so that later
// taps go on, and are put to the scorer one at a time.

import { $, write } from "./dom.js";
import { memory } from "./memory.js";

const WHAT = { hand: "hand", went_out: "going out", adjustment: "bonus or penalty", call: "Shanghai call" };

/** Resolves to true if it was a question and the answer is yes. */
export function ask({ about = "", text, yes, no }) {
  const dialog = $("#ask");
  write($("#ask-about"), about);
  write($("#ask-text"), text);
  write($("#ask-no"), yes ? no : "OK");
  write($("#ask-yes"), yes ?? "");
  $("#ask-yes").hidden = !yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** `send(entry, amend)` tries again after a yes. `mend(entry)` brings a hand back to the keypad. */
export function setAside(url, { names, send, mend }) {
  const aside = memory(`aside:${url}`, []);
  const without = (entry) => aside.get().filter((each) => each.entry.id !== entry.id);
  let asking = false;

  function about({ kind, round, seat, cards, total }) {
    const whose = names()[seat] ? `${names()[seat]}’s ` : "";
    const entered = cards?.join(" ") ?? total;
    const what = WHAT[kind] ? `: ${whose}${WHAT[kind]} in round ${round}` : "";
    return `Not recorded${what}${entered === undefined ? "" : ` (${entered})`}`;
  }

  async function review() {
    if (asking) return;
    asking = true;
    while (aside.get().length) {
      const [{ entry, problem }] = aside.get();
      // Keeping another phone's score leaves nothing to mend.
      const mendable = ("cards" in entry || "total" in entry) && !problem.amend?.replaces;
      const no = problem.no || (mendable ? "Change it" : "Cancel");
      const yes = await ask({ ...problem, about: about(entry), no });
      aside.set(without(entry));
      if (yes) send(entry, problem.amend);
      else if (mendable) mend(entry);
    }
    asking = false;
  }

  return {
    review,
    add(entry, problem) {
      aside.set([...without(entry), { entry, problem }]);
      queueMicrotask(review); // once the page no longer shows the entry
    },
  };
}
