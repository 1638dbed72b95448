// Serves one version of play/, whole. A newer one waits until every page of this one has closed.

declare const self: ServiceWorkerGlobalScope;
/** Each file with its hash, and a hash of those. The build fills these in. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

const { scope } = self.registration;
/** Another copy of the site may share the origin. */
const PREFIX = `slide-puzzle-play ${scope} `;
const CACHE = PREFIX + VERSION;

async function install(): Promise<void> {
  // A file of any other version fails its hash, and with it the whole update.
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: 'no-cache' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) event.respondWith(answer(request));
});

export {};
