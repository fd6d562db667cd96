// The service worker, which keeps the site for when there is no network. `scripts/site` fills in
// its version and its files, so each release changes it, and browsers then fetch that release whole.

const VERSION = "VERSION";
const FILES = ["FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** This version's files are under it, and its cache is named after it. */
const BASE = `${ROOT}${VERSION}/`;

worker.addEventListener("install", (event) => {
  const keep = async () => {
    await (await caches.open(BASE)).addAll(FILES.map((name) => BASE + name));
    await worker.skipWaiting();
  };
  event.waitUntil(keep());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page says which version it runs. Once it is the only page, no other needs an older one.
worker.addEventListener("message", (event) => {
  const tidy = async () => {
    if (!event.data.startsWith(BASE) || (await worker.clients.matchAll()).length > 1) return;
    // Caches are listed as they were made, and a newer one may be filling.
    const names = await caches.keys();
    const older = names.slice(0, Math.max(0, names.indexOf(BASE)));
    await Promise.all(
      older.filter((name) => name.startsWith(`${ROOT}joute-`)).map((name) => caches.delete(name)),
    );
  };
  event.waitUntil(tidy());
});

/** @param {Request} request */
async function entryPage(request) {
  const kept = await caches.match(`${BASE}index.html`, { ignoreVary: true });
  return kept
    ? new Response(kept.body, { headers: { "content-type": "text/html; charset=utf-8" } })
    : fetch(request);
}

/**
 * A version's files never change, so any copy of one is right.
 * @param {Request} request
 */
async function versioned(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // A full storage must not cost the page its answer.
  if (response.ok && request.url.startsWith(BASE))
    await (await caches.open(BASE)).put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(address))
    event.respondWith(entryPage(request));
  else if (request.mode !== "navigate" && address.startsWith(`${ROOT}joute-`))
    event.respondWith(versioned(request));
});
