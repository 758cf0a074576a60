const NAME = 'kerbside-session';
// A message and a lock travel apart, and the next tab in line should have the message first.
const HAND_OVER_MS = 50;

export type TabNews = { token: string } | 'signed-out';

let channel: BroadcastChannel | undefined;

/** Returns the way to stop. */
export function listenToTabs(listener: (news: TabNews) => void): () => void {
  const opened = new BroadcastChannel(NAME);
  opened.onmessage = ({ data }) => listener(data);
  channel = opened;
  return () => {
    opened.close();
    if (channel === opened) channel = undefined;
  };
}

export function tellTabs(news: TabNews): void {
  channel?.postMessage(news);
}

/** Tabs share one cookie, so they use it one at a time. Plain HTTP has no locks; there the server's 30 s of grace do. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!navigator.locks) return work();
  return new Promise((resolve, reject) => {
    const turn = navigator.locks.request(NAME, async () => {
      resolve(await work());
      await new Promise((done) => setTimeout(done, HAND_OVER_MS));
    });
    turn.catch(reject);
  });
}
