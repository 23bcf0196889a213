// Questions that an action puts before it goes on.

import { getState, update } from "../phone/state.ts";

/** Resolves to the label that was chosen, or to null for Escape or Back. */
export function choose(text: string, labels: string[], about?: string): Promise<string | null> {
  getState().question?.dismiss();
  return new Promise((resolve) => {
    const answer = (label: string | null) => () => {
      update({ question: null });
      resolve(label);
    };
    const answers = labels.map((label) => ({ label, choose: answer(label) }));
    update({ question: { about, text, answers, dismiss: answer(null) } });
  });
}

/** Resolves to whether the answer was yes. */
export async function ask(text: string, yes: string, no = "Cancel", about?: string): Promise<boolean> {
  return (await choose(text, [no, yes], about)) === yes;
}

export async function tell(text: string): Promise<void> {
  await choose(text, ["OK"]);
}
