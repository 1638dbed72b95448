// What `npm start` serves as the worker. It removes one that a built site has left on the same port.

declare const self: ServiceWorkerGlobalScope;

async function retire(): Promise<void> {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: 'window' })) void page.navigate(page.url);
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(retire()));

export {};
