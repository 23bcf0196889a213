// The result to send: a picture, and a text to copy.

import { copyResult } from "../actions/play.ts";
import { h } from "../dom.js";
import { gamePath } from "../phone/address.ts";
import { sendFile } from "../phone/sending.ts";
import { tonightOf } from "../phone/tonight.ts";
import { asText, eveningReport, gameReport } from "../words/report.ts";
import { pictureOf } from "./paint.ts";
import { type GameView, topBar } from "./parts.ts";

export const pictureView: GameView = (state, open) => {
  const { key } = open;
  const tonight = tonightOf(state, open);
  const isOfTonight = tonight !== null && state.route.query.get("of") === "tonight";
  const report = isOfTonight ? eveningReport(tonight) : gameReport(open);
  const { src, file } = pictureOf(report);
  const share = () => navigator.share({ files: [file] }).catch(() => {}); // it rejects when the user cancels
  const choice = (label: string, isChosen: boolean, query: string) =>
    h("a.button", { href: gamePath(key, "picture", query), "aria-current": isChosen && "page" }, label);
  return [
    topBar("Send the result", state.cameFromRecap ? `/games/${key}/recap` : gamePath(key, "table"), "Close"),
    h(
      "div.scroll",
      { tabindex: 0 },
      h(
        "div.page",
        tonight && h("div.pair", choice("This game", !isOfTonight, ""), choice("Tonight", isOfTonight, "&of=tonight")),
        h("img.picture", { src, alt: asText(report) }),
        h("p.muted", "You can also press and hold the picture to send it."),
      ),
    ),
    h(
      "div.pair.again.sending",
      h("p", { role: "status" }, state.notice),
      navigator.canShare?.({ files: [file] }) && h("button.primary", { onclick: share }, "Share"),
      h("button", { onclick: () => sendFile(file) }, "Save the picture"),
      h("button", { onclick: () => copyResult(asText(report)) }, "Copy as text"),
    ),
  ];
};
