// Games as an archive, which is how they are handed in, and how they are saved as a file.

import { copyOf, tapsOf } from "./store.js";

const FOR_THE_PHONE = ["said", "mine", "seen", "sent", "held", "problem"];

export function archiveOf(keys) {
  const games = keys.map((key) => {
    const { started_at, played_on, names, first_dealer, buys_known, rules, rematch_of, log } =
      copyOf(key).get();
    const stamped = [...log, ...tapsOf(key).get()].map((entry) => ({
      device: "phone",
      at: started_at,
      ...entry,
    }));
    return { key, started_at, played_on, names, first_dealer, buys_known, rules, rematch_of, log: stamped };
  });
  const archive = { format: "scorekeeper-archive", version: 2, past_limits: true, games };
  return JSON.stringify(archive, (name, value) => (FOR_THE_PHONE.includes(name) ? undefined : value));
}
