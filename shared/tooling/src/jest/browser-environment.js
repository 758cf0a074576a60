import { TestEnvironment } from 'jest-environment-jsdom';
import { readEnglish } from '../workspace-packages.js';

const NODE_GLOBALS = /** @type {const} */ ([
  'fetch',
  'Request',
  'Response',
  'Headers',
  'AbortController',
  'AbortSignal',
  'Blob',
  'File',
  'URL',
  'URLSearchParams',
  'ReadableStream',
  'WritableStream',
  'TransformStream',
  'TextEncoder',
  'TextDecoder',
  'BroadcastChannel',
  'structuredClone',
]);

/** jsdom with the web APIs that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    for (const name of NODE_GLOBALS) Object.assign(this.global, { [name]: globalThis[name] });
    this.global.ENGLISH_TRANSLATIONS = readEnglish();
  }
}
