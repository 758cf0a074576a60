import type { Announcement, LiveListener } from './live-transport';

/** This process's listeners, by channel. */
export class Listeners {
  private readonly byChannel = new Map<string, Set<LiveListener>>();

  readonly subscribe = (channels: string[], listener: LiveListener): (() => void) => {
    for (const channel of channels) {
      this.byChannel.set(channel, (this.byChannel.get(channel) ?? new Set<LiveListener>()).add(listener));
    }
    return () => {
      for (const channel of channels) {
        this.byChannel.get(channel)?.delete(listener);
        if (this.byChannel.get(channel)?.size === 0) this.byChannel.delete(channel);
      }
    };
  };

  readonly deliver = (announcements: Announcement[]): void => {
    for (const { channel, event } of announcements) {
      for (const listener of this.byChannel.get(channel) ?? []) listener.onEvent(event);
    }
  };

  reportGap(): void {
    const everyone = new Set([...this.byChannel.values()].flatMap((listeners) => [...listeners]));
    for (const listener of everyone) listener.onGap();
  }
}
