declare const process: { env: { NODE_ENV: string } };

/** Asks the browser to keep the app and its outbox. It may say no, as over plain HTTP; the app works regardless. */
export function keepOnPhone(): void {
  // In development a kept copy would hide each change for one reload.
  if (!window.isSecureContext || process.env.NODE_ENV === 'development') return;
  navigator.storage?.persist?.().catch(() => undefined);
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.register('service-worker.js').catch(() => undefined);

  const keepTheRest = () => workers.controller?.postMessage('keep-the-rest');
  workers.addEventListener('controllerchange', keepTheRest);
  addEventListener('online', keepTheRest);
  keepTheRest();
}
