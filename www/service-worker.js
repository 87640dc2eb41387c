// Keeps a whole release for use offline. The build defines RELEASE and FILES above this text.
//
// A release's files lie in a folder named by their hash and never change, so a stored copy is always
// right. Only the entry points, which name that folder, go to the network first.

/** Sites under different paths of one host share their storage. */
const PREFIX = `pegboard ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** A tab that was opened before an update still loads parts of its own release on demand. */
const OLDER_RELEASES_KEPT = 2;
const PATIENCE_MILLISECONDS = 4000;

const ENTRY_POINTS = new Map([
  ["", "./"],
  ["index.html", "./"],
  ["pegboard.js", "pegboard.js"],
  ["manifest.webmanifest", "manifest.webmanifest"],
]);

/** Stores all of the release or fails, and then the release before stays in charge. */
async function store() {
  const entries = await Promise.all(
    [...new Set(ENTRY_POINTS.values())].map(async (name) => {
      const response = await fetch(name, { cache: "no-cache" });
      if (!(await response.clone().text()).includes(RELEASE))
        throw new Error(`${name} is not of release ${RELEASE}`);
      return /** @type {const} */ ([name, response]);
    }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => `${RELEASE}/${name}`));
  await Promise.all(entries.map((entry) => cache.put(...entry)));
  await self.skipWaiting();
}

async function takeCharge() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -OLDER_RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function freshOrStored(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response instanceof Response && response.status < 500) return response;
  return (await caches.match(name, { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function storedOrFresh(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const entry = ENTRY_POINTS.get(path);
  if (entry) event.respondWith(freshOrStored(request, entry));
  else if (/^[0-9a-f]{12}\//.test(path)) event.respondWith(storedOrFresh(request));
});
