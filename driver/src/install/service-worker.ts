/// <reference lib="webworker" />
// Serves the app's own files, so that it opens with no signal. It never touches the API or the outbox.
declare const self: ServiceWorkerGlobalScope;
declare const BUILD_FILES: string[];
declare const BUILD_HASH: string;

const CACHE_PREFIX = 'kerbside-driver-';
const CACHE = CACHE_PREFIX + BUILD_HASH;
const PAGE = './';

const buildUrls = new Set(BUILD_FILES.map((file) => new URL(file, self.registration.scope).href));

async function install() {
  // Fonts and icons are kept as they are used: most fonts are for scripts that this driver will never see.
  const essentials = BUILD_FILES.filter((file) => /\.(js|css)$/.test(file));
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: 'reload' }), ...essentials]);
  // Safe at once: an open page has all of its code already, and takes the new version when next opened.
  await self.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromCacheFirst(url: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(url);
  if (response.ok) cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate') event.respondWith(fromCacheFirst(PAGE));
  else if (buildUrls.has(url)) event.respondWith(fromCacheFirst(url));
});

export {};
