// Taps that the server refused or asked about are put to their owner, one at a time.

import { ask } from "../ask.js";
import { amendTap, dropTap } from "../phone/outbox.js";
import { changed } from "../phone/store.js";
import { counted } from "../rules/words.js";
import { told } from "./sentences.js";

let asking = false;

/** `mend(tap)` brings a hand back to the keypad. */
export async function askAboutTaps(session, mend) {
  const { key, game, taps } = session;
  const [tap] = taps;
  if (asking || !(tap?.problem || tap?.held) || session.trouble?.shut_out) return;
  asking = true;
  const about = (each) =>
    (each.round ? `Round ${each.round}: ` : "") +
    told(game, each)[0] +
    (each.cards?.length ? ` (${each.cards.join(" ")})` : "");
  if (tap.held) {
    const held = taps.filter((each) => each.held);
    const text = `This phone has ${counted(held.length, "tap")} from before its link was changed. Record them now?`;
    const yes = await insist({
      about: held.map(about).join(". "),
      text,
      yes: "Record them",
      no: "Drop them",
    });
    for (const each of held) yes ? amendTap(key, each.id, { held: false }) : dropTap(key, each);
  } else {
    const { text, yes, no, amend } = tap.problem;
    const mendable = tap.kind === "hand" && amend?.confirmed;
    if (
      await insist({
        about: `Not recorded yet. ${about(tap)}`,
        text,
        yes,
        no: no || (mendable && "Change it"),
      })
    ) {
      amendTap(key, tap.id, { ...amend, problem: null });
    } else {
      dropTap(key, tap);
      if (mendable) mend(tap);
    }
  }
  asking = false;
  changed();
  session.send();
}

/** Escape and Back are no answer, since either answer may lose a score. */
async function insist(question) {
  return (await ask(question)) ?? (question.yes ? insist(question) : false);
}
