// Puts the server's refusal or question to the scorer.

import { $, write } from "./dom.js";

/** Resolves to true if it was a question and the answer is yes. */
export function ask(problem, no) {
  const dialog = $("#ask");
  write($("#ask-text"), problem.text);
  write($("#ask-no"), problem.yes ? no : "OK");
  write($("#ask-yes"), problem.yes ?? "");
  $("#ask-yes").hidden = !problem.yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
