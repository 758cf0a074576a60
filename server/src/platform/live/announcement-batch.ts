import type { LivePosition, LiveTag } from '@kerbside/domain/live/live-messages';
import { type Audience, channelOf } from './audiences';
import { ChannelBuffers } from './event-buffer';
import type { Announcement } from './live-transport';

/** Gathers what one transaction announces, into one event for each audience and tag. */
export class AnnouncementBatch {
  private readonly buffers = new ChannelBuffers();

  constructor(private readonly organisationId: string) {}

  addChange(audience: Audience, tag: LiveTag, ids?: string[]): void {
    this.buffers.add(channelOf(this.organisationId, audience), { type: 'changed', tag, ids });
  }

  addPositions(audience: Audience, positions: LivePosition[]): void {
    this.buffers.add(channelOf(this.organisationId, audience), { type: 'positions', positions });
  }

  list(): Announcement[] {
    return this.buffers.list().flatMap(({ channel, events }) => events.map((event) => ({ channel, event })));
  }
}
