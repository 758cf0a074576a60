/** Capped low: signal comes back without warning. */
const retryDelay = (failures: number) => Math.min(1000 * 2 ** (failures - 1), 15_000);

export interface RepeatingTask {
  /** Runs now, or once more after the run in progress. Resolves when that is over, however it went. */
  run(): Promise<void>;
  stop(): void;
}

/** Never runs twice at once. The work answers how many milliseconds to rest; a failure backs off instead. */
export function repeatingTask(work: () => Promise<number>): RepeatingTask {
  let running: Promise<void> | null = null;
  let isWanted = false;
  let isStopped = false;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function drain() {
    while (isWanted && !isStopped) {
      isWanted = false;
      clearTimeout(timer);
      const rest = await work().catch(() => null);
      failures = rest === null ? failures + 1 : 0;
      if (!isStopped) timer = setTimeout(run, rest ?? retryDelay(failures));
    }
    running = null;
  }

  function run() {
    if (isStopped) return Promise.resolve();
    isWanted = true;
    running ??= drain();
    return running;
  }

  function stop() {
    isStopped = true;
    clearTimeout(timer);
  }

  return { run, stop };
}
