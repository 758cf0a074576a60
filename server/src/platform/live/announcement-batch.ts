import { type LivePosition, type LiveTag, MAX_EVENT_IDS } from '@kerbside/domain/live/live-messages';
import { type Audience, channelOf } from './audiences';
import type { Announcement } from './live-transport';

// Keeps an event within the 8,000 bytes of a NOTIFY.
const MAX_POSITIONS_PER_EVENT = 30;

/** Gathers what one transaction announces, into one event for each audience and tag. */
export class AnnouncementBatch {
  private readonly changes = new Map<string, { channel: string; tag: LiveTag; ids: Set<string> | null }>();
  private readonly positions: Announcement[] = [];

  constructor(private readonly organisationId: string) {}

  addChange(audience: Audience, tag: LiveTag, ids?: string[]): void {
    const channel = channelOf(this.organisationId, audience);
    const change = this.changes.get(`${channel} ${tag}`) ?? { channel, tag, ids: new Set<string>() };
    for (const id of ids ?? []) change.ids?.add(id);
    if (!ids || (change.ids?.size ?? 0) > MAX_EVENT_IDS) change.ids = null;
    this.changes.set(`${channel} ${tag}`, change);
  }

  addPositions(audience: Audience, positions: LivePosition[]): void {
    for (let start = 0; start < positions.length; start += MAX_POSITIONS_PER_EVENT) {
      this.positions.push({
        channel: channelOf(this.organisationId, audience),
        event: { type: 'positions', positions: positions.slice(start, start + MAX_POSITIONS_PER_EVENT) },
      });
    }
  }

  list(): Announcement[] {
    const changes = [...this.changes.values()].map(
      ({ channel, tag, ids }): Announcement => ({
        channel,
        event: { type: 'changed', tag, ...(ids && { ids: [...ids] }) },
      }),
    );
    return [...changes, ...this.positions];
  }
}
