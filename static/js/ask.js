// A question over the page. Questions that come together are put one after another.

import { draw, h } from "./dom.js";

let turn = Promise.resolve();

/**
 * Resolves to true for yes, false for no, and null for Escape or Back.
 * Without `yes` it is a notice, with only OK.
 */
export const ask = (question) => (turn = turn.then(() => put(question)));

function put({ about, text, yes, no }) {
  const dialog = document.createElement("dialog");
  dialog.id = "ask";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "ask-words");
  return new Promise((resolve) => {
    const answer = (agreed) => () => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    dialog.onclose = answer(null);
    draw(
      dialog,
      h("div", { id: "ask-words" }, about && h("p.muted", about), h("p", { id: "ask-text" }, text)),
      h(
        "div.stack",
        h("button", { id: "ask-no", onclick: answer(false) }, yes ? no || "Cancel" : "OK"),
        yes && h("button.primary", { id: "ask-yes", onclick: answer(true) }, yes),
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}
