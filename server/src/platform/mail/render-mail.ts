/** Plain text throughout: names that users typed stay text. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  /** The one thing to do, shown as a button after the paragraphs. */
  action?: { label: string; url: string };
  /** Small print, such as when the link expires. */
  footnote?: string;
}

const BODY = 'max-width:520px;margin:0 auto;padding:24px;font:15px/22px system-ui,sans-serif;color:#16201f';
const BUTTON =
  'display:inline-block;padding:10px 18px;border-radius:6px;background:#0a6a69;color:#fff;text-decoration:none';
const SMALL_PRINT = 'font-size:13px;color:#54615f';

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function renderMail({ subject, paragraphs, action, footnote }: MailContent) {
  const text = [...paragraphs, action && `${action.label}: ${action.url}`, footnote];
  const html = [
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    action && `<p><a href="${escaped(action.url)}" style="${BUTTON}">${escaped(action.label)}</a></p>`,
    footnote && `<p style="${SMALL_PRINT}">${escaped(footnote)}</p>`,
  ];
  return {
    subject,
    text: text.filter(Boolean).join('\n\n'),
    html: `<div style="${BODY}">${html.filter(Boolean).join('')}</div>`,
  };
}
