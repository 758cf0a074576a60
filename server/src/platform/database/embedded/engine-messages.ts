/** What the thread is asked. It answers each request once, in order. */
export type EngineRequest = { type: 'wire'; bytes: Uint8Array } | { type: 'close' };

export type EngineReply =
  | { type: 'ready' }
  | { type: 'wire'; bytes: Uint8Array }
  /** The thread's last words. */
  | { type: 'halted'; reason: string };
