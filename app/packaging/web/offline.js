// The service worker. The page comes from the host while that answers, so that a new version shows
// at once. What is kept is always one version, whole: a new one brings a new worker.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const keptFiles = ['./', 'raystep-@version@.wasm', 'raystep.webmanifest', 'raystep.svg']
    .map((file) => new URL(file, location.href).href);
const [page, program] = keptFiles;
const patienceMilliseconds = 3000;

worker.addEventListener('install', (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(page).then((cache) => cache.addAll(keptFiles.map((address) =>
    new Request(address, {cache: address === program ? 'default' : 'no-cache'})))));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(caches.open(page).then(async (cache) => {
    for (const old of await cache.keys()) if (!keptFiles.includes(old.url)) await cache.delete(old);
  }));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, '');
  if (!keptFiles.includes(address)) return;
  event.respondWith(caches.match(address, {cacheName: page, ignoreVary: true}).then((kept) => {
    if (!kept || address !== page) return kept ?? fetch(event.request);
    return new Promise((answer) => {
      setTimeout(answer, patienceMilliseconds, kept);
      fetch(event.request).then(async (fresh) => {
        await fresh.clone().arrayBuffer(); // A connection can also stall halfway.
        // A redirect is not `ok`, but it is how a site that has moved takes its users along.
        return fresh.ok || fresh.type === 'opaqueredirect' ? fresh : kept;
      }).then(answer, () => answer(kept));
    });
  }));
});
