import { useSyncExternalStore } from 'react';

/** A value that changes with every move of the pointer, and so renders only the parts that read it. */
interface Signal<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function createSignal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** `select` must give a plain value, or a part of the signal's own. */
export function useSignal<Value, Part>(signal: Signal<Value>, select: (value: Value) => Part): Part {
  return useSyncExternalStore(signal.subscribe, () => select(signal.get()));
}
