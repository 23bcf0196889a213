// Copies the result on a game's recap.

import { $ } from "./dom.js";

// On plain http there is no navigator.clipboard, but this older way works everywhere.
$("#copy")?.addEventListener("click", () => {
  const result = $("#result");
  result.focus();
  result.setSelectionRange(0, result.value.length); // iOS ignores select()
  const copied = document.execCommand("copy");
  $("#copied").textContent = copied ? "Copied." : "Press and hold the selected text, then choose Copy.";
});
