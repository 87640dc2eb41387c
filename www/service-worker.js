// Keeps a whole release for use offline. The build defines RELEASE, FILES and MANUAL above.
//
// A release's files lie in a folder named by their hash and never change, so a stored copy is always
// right. Only the entry points, which name that folder, go to the network first.

/** Sites under different paths of one host share their storage. */
const PREFIX = `pegboard ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** A tab that was opened before an update still loads parts of its own release on demand. */
const OLDER_RELEASES_KEPT = 2;
const PATIENCE_MILLISECONDS = 4000;

/** Without any other type of file, the site still runs. */
const NEEDED_TYPES = ["html", "js", "css", "wasm"];

const ENTRY_POINTS = new Map([
  ["", "./"],
  ["index.html", "./"],
  ["pegboard.js", "pegboard.js"],
  ["load.js", "load.js"],
  ["manifest.webmanifest", "manifest.webmanifest"],
  ["manual/", "manual/index.html"],
  ...MANUAL.map((page) => [page, page]),
]);

const NAMES = [...new Set(ENTRY_POINTS.values()), ...FILES.map((name) => `${RELEASE}/${name}`)];

/** @param {string} name */
const typeOf = (name) => (name === "./" ? "html" : name.split(".").pop());

/**
 * Gives the file, or why the host did not.
 * @param {string} name
 */
async function download(name) {
  const isEntry = !name.startsWith(RELEASE);
  const response = await fetch(name, { cache: isEntry ? "no-cache" : "default" });
  if (!response.ok) return { name, problem: `the host answered ${response.status} for ${name}` };
  // An unread answer would keep its connection busy.
  const content = await response.clone().blob();
  if (isEntry && !(await content.text()).includes(RELEASE))
    return { name, problem: `${name} is not of release ${RELEASE}` };
  return { name, response };
}

/** A host may refuse a whole type of file, as IIS does with .webmanifest. Other gaps are damage. */
async function storeMissing() {
  const keys = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const stored = new Set(keys.map(({ url }) => url));
  const missing = NAMES.filter((name) => !stored.has(new URL(name, location.href).href));
  const results = await Promise.all(missing.map(download));
  const failures = results.filter(({ problem }) => problem);
  const obtained = NAMES.filter((name) => !failures.some((it) => it.name === name));
  const servedTypes = [...NEEDED_TYPES, ...obtained.map(typeOf)];
  const damage = failures.find(({ name }) => servedTypes.includes(typeOf(name)));
  if (damage) throw new Error(damage.problem);

  const cache = await caches.open(CACHE);
  await Promise.all(results.map(({ name, response }) => response && cache.put(name, response)));
  return failures.map(({ problem }) => problem);
}

/** Stores the release or fails, and then the release before stays in charge. */
async function store() {
  try {
    for (const refusal of await storeMissing()) await tellPages(refusal, true);
  } catch (error) {
    await tellPages(error.message, Boolean(self.registration.active));
    throw error;
  }
}

/**
 * @param {string} problem
 * @param {boolean} hasCopy Whether some release is in charge all the same.
 */
async function tellPages(problem, hasCopy) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.startsWith(self.registration.scope)) page.postMessage({ problem, hasCopy });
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

self.addEventListener("install", (event) =>
  event.waitUntil(store().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const entry = ENTRY_POINTS.get(path);
  // Another app on this host, or the browser, may have emptied the cache.
  if (entry === "./") event.waitUntil(storeMissing().catch(() => {}));
  if (entry) event.respondWith(freshOrStored(request, entry));
  else if (/^[0-9a-f]{12}\//.test(path)) event.respondWith(storedOrFresh(request));
});
