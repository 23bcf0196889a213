// The shell is the page at /app, which opens with the server off. On HTTPS a service worker keeps
// it. On plain http only the browser's cache can. The static site's one page is a shell too.

import { $ } from "../dom.js";
import { memory } from "../memory.ts";
import { isApple } from "./awake.ts";
import { call } from "./server.ts";
import { getState, update } from "./state.ts";

/** Whether the page was opened from an icon on the Home Screen, in a window of its own. */
export const isIcon = matchMedia("(display-mode: standalone)").matches || Object(navigator).standalone === true;
/** An iPhone's icon has storage of its own, which Safari neither sees nor clears. */
export const isSafariTab = isApple && !isIcon;

let keeping: Promise<boolean> | null = null;

/** Resolves to whether the phone has the server's latest shell, or any while that is out of reach. */
export async function keepShell(): Promise<boolean> {
  keeping ??= fetchShell().catch(() => false);
  const shellKept = await keeping;
  keeping = null;
  if (shellKept !== getState().shellKept) update({ shellKept });
  return shellKept;
}

async function textOf(path: string, options?: RequestInit): Promise<string> {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

async function fetchShell(): Promise<boolean> {
  if (getState().offline) return Boolean(await textOf("/app"));
  const { files } = await call<{ files: string[] }>("/app/files");
  for (const file of files) await textOf(file); // in order, so that a kept page never lacks its script
  const isNew = async (options?: RequestInit) => (await textOf("/app", options)).includes(files[0]);
  const worker = await navigator.serviceWorker?.register("/app/worker.js", { scope: "/" }).catch(() => null);
  if (!worker) return ((await isNew()) || (await isNew({ cache: "reload" }))) && visitShell();
  if (!(await isNew())) await worker.update();
  await installed(worker);
  return (await caches.match(files[0])) !== undefined;
}

async function installed({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const coming = installing ?? waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
}

/** WebKit opens a page from its cache only if it has been there as a page. A fetch is not enough. */
async function visitShell(): Promise<boolean> {
  const frame = Object.assign(document.createElement("iframe"), { src: "/app", hidden: true });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  frame.remove();
  return true;
}

/** If the server has a newer release, fetch it and reload. That is tried once for each release. */
export async function renewApp(): Promise<void> {
  const { server, offline, storageWorks, route } = getState();
  const tried = memory("renewed for", "", "sessionStorage");
  const isOld = server && !$("[rel=manifest]").href.includes(server.release);
  if (!isOld || offline || !storageWorks || tried.get() === server.release) return;
  tried.set(server.release);
  if ((await keepShell()) && getState().route.screen === route.screen) location.reload();
  else tried.set(null);
}

/** Keeps the static site's latest release, and reloads into it if Home is on show. */
export async function renewSite(): Promise<void> {
  const worker = await navigator.serviceWorker?.register("worker.js").catch(() => null);
  if (!worker) return update({ shellKept: false });
  await worker.update().catch(() => {}); // which fails with no network
  await installed(worker);
  const kept = worker.active && (await caches.match("./"));
  update({ shellKept: Boolean(kept) });
  const isOld = kept && !(await caches.match($("script[src]").src));
  const { route, question, storageWorks } = getState();
  const isAtHome = route.screen === "home" && route.tab === "home" && !question;
  if (isOld && isAtHome && storageWorks && navigator.serviceWorker.controller) location.reload();
}

/** Asks the browser not to clear the phone's games when it is short of room. Plain http cannot ask. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
