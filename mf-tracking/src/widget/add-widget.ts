import type { HeightMessage } from './height-message';

const FIRST_HEIGHT_PIXELS = 400;

/**
 * Puts the tracking form after a shop's script tag. The frame keeps our styles from their page, and the shadow root
 * keeps theirs from the frame.
 */
export function addWidget(script: HTMLScriptElement): void {
  const { organisation, pages = './', language, title = 'Parcel tracking' } = script.dataset;
  if (!organisation) throw new Error("Kerbside's widget needs data-organisation on its script tag.");
  const address = new URL(pages, script.src);
  if (language) address.searchParams.set('lang', language);
  address.hash = `/widget/${organisation}`;

  const holder = document.createElement('kerbside-tracking');
  holder.style.cssText = 'display:block;width:100%';
  if (document.head.contains(script)) afterParsing(() => document.body.append(holder));
  else script.after(holder);

  const frame = Object.assign(document.createElement('iframe'), { title, src: address.href });
  frame.style.cssText = `display:block;width:100%;height:${FIRST_HEIGHT_PIXELS}px;border:0;border-radius:10px`;
  // A page that says nothing of dark colours is light, whatever the reader prefers.
  if (getComputedStyle(script).colorScheme === 'normal') frame.style.colorScheme = 'light';
  holder.attachShadow({ mode: 'open' }).append(frame);

  addEventListener('message', ({ source, data }: MessageEvent<Partial<HeightMessage> | null>) => {
    if (source === frame.contentWindow && data?.kerbsideHeight)
      frame.style.height = `${data.kerbsideHeight}px`;
  });
}

function afterParsing(act: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', act);
  else act();
}
