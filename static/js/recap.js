// Copies the result on a game's recap.

import { $, write } from "./dom.js";

// On plain http there is no navigator.clipboard, but this older way works everywhere.
$("#copy")?.addEventListener("click", () => {
  const result = $("#result");
  result.focus();
  result.setSelectionRange(0, result.value.length); // iOS ignores select()
  const copied = document.execCommand("copy");
  write($("#copied"), copied ? "Copied." : "Press and hold the selected text, then choose Copy.");
});
