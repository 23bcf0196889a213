// The service worker, on HTTPS: it keeps the shell, and shows it when the server is out of reach.
// web/assets.py puts RELEASE, the address of the static files, and the shell's FILES before this.

const SHELL = FILES.at(-1);
const THE_PHONE_CAN_DRAW = /^\/(new|contracts|settings|games\/[^/]+)?$/;
const PATIENCE_MS = 4000;

addEventListener("install", (event) => event.waitUntil(keepRelease()));

async function keepRelease() {
  const page = await fetch(SHELL, { cache: "reload" });
  // A static host may serve the page of the release before for a while.
  if (!(await page.clone().text()).includes(RELEASE.split("/").at(-1))) throw new Error("The page is stale.");
  const cache = await caches.open(RELEASE);
  await cache.addAll(FILES.slice(0, -1));
  await cache.put(SHELL, page);
  await skipWaiting();
}

addEventListener("activate", (event) => {
  // Other sites on this origin have caches too.
  const isOld = (name) => name !== RELEASE && name.startsWith(RELEASE.replace(/[^/]+$/, ""));
  const dropOld = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(dropOld)
      .then(() => clients.claim()),
  );
});

const kept = (path) => caches.match(path, { cacheName: RELEASE, ignoreVary: true });

addEventListener("fetch", (event) => {
  const { request } = event;
  const pathname = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (request.method !== "GET" || (request.cache === "reload" && request.mode !== "navigate")) return;
  // Another site on this origin may have emptied the caches.
  if (pathname === SHELL) event.waitUntil(kept(SHELL).then((found) => found ?? keepRelease()));
  if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((found) => found ?? fetch(request)));
  else if (request.mode === "navigate" && THE_PHONE_CAN_DRAW.test(pathname))
    event.respondWith(serverOrShell(request));
});

/** A proxy answers 502 or 504 for a server that is off. A link that signs in is waited for. */
async function serverOrShell(request) {
  const answer = fetch(request);
  const late = new Promise(
    (resolve) => /[?&](code|guest)=/.test(request.url) || setTimeout(resolve, PATIENCE_MS),
  );
  const response = await Promise.race([answer, late]).catch(() => null);
  return response && ![502, 504].includes(response.status) ? response : ((await kept(SHELL)) ?? answer);
}
