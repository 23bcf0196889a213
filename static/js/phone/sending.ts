// Getting a file or a text off the phone.

export function sendFile(file: File): void {
  // In an iPhone's home-screen app, a download in the same window leaves no way back.
  const isHomeScreenApp = "standalone" in navigator && navigator.standalone;
  if (isHomeScreenApp && navigator.canShare?.({ files: [file] })) {
    navigator.share({ files: [file] }).catch(() => {}); // closing the share sheet is no error
    return;
  }
  const link = { href: URL.createObjectURL(file), download: file.name, target: isHomeScreenApp ? "_blank" : "" };
  Object.assign(document.createElement("a"), link).click();
}

/** Returns whether it was copied. Plain http has no `navigator.clipboard`, but this older way works. */
export function copyText(text: string): boolean {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(box);
  box.focus();
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  return isCopied;
}
