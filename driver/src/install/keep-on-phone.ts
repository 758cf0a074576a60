/** Asks the browser to keep the app and its outbox. It may say no, as over plain HTTP; the app works regardless. */
export function keepOnPhone(): void {
  if (!window.isSecureContext) return;
  navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
  navigator.storage?.persist?.().catch(() => undefined);
}
