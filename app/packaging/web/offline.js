// The service worker. It answers from the network while there is one, so that a new version shows
// at once, and else from what it has kept.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const keptFiles = ['./', 'raystep.webmanifest', 'raystep.svg'];

worker.addEventListener('install', (event) => {
  event.waitUntil(caches.open('raystep').then((cache) => cache.addAll(keptFiles)));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, '');
  if (!keptFiles.some((file) => new URL(file, location.href).href === address)) return;
  event.respondWith(caches.open('raystep').then(async (cache) => {
    const fresh = await fetch(event.request).catch(() => null);
    if (fresh?.ok) await cache.put(address, fresh.clone());
    return fresh ?? await cache.match(address) ?? Response.error();
  }));
});
