import {
  type LiveEvent,
  type LivePosition,
  type LiveTag,
  MAX_EVENT_IDS,
} from '@kerbside/domain/live/live-messages';

// Keeps an event within the 8,000 bytes of a NOTIFY.
const MAX_POSITIONS_PER_EVENT = 30;

/** Events waiting to be sent. It cannot grow without bound: it keeps one change a tag and one position a vehicle. */
export class EventBuffer {
  /** Null stands for every row under the tag. */
  private readonly changes = new Map<LiveTag, Set<string> | null>();
  private readonly positions = new Map<string, LivePosition>();

  add(event: LiveEvent): void {
    if (event.type === 'positions') {
      for (const position of event.positions) {
        const held = this.positions.get(position.vehicle_id);
        if (!held || held.tracked_at <= position.tracked_at)
          this.positions.set(position.vehicle_id, position);
      }
      return;
    }
    const ids = this.changes.has(event.tag) ? this.changes.get(event.tag) : new Set<string>();
    for (const id of event.ids ?? []) ids?.add(id);
    this.changes.set(event.tag, event.ids && ids && ids.size <= MAX_EVENT_IDS ? ids : null);
  }

  list(): LiveEvent[] {
    const events = [...this.changes].map(
      ([tag, ids]): LiveEvent => ({ type: 'changed', tag, ...(ids && { ids: [...ids] }) }),
    );
    const positions = [...this.positions.values()];
    while (positions.length > 0)
      events.push({ type: 'positions', positions: positions.splice(0, MAX_POSITIONS_PER_EVENT) });
    return events;
  }
}

/** A buffer for each channel. */
export class ChannelBuffers {
  private readonly buffers = new Map<string, EventBuffer>();

  add(channel: string, event: LiveEvent): void {
    const buffer = this.buffers.get(channel) ?? new EventBuffer();
    this.buffers.set(channel, buffer);
    buffer.add(event);
  }

  list(): { channel: string; events: LiveEvent[] }[] {
    return [...this.buffers].map(([channel, buffer]) => ({ channel, events: buffer.list() }));
  }
}
