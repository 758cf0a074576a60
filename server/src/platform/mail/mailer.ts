import { createTransport } from 'nodemailer';
import type { Config } from '../../config';
import { type MailContent, renderMail } from './render-mail';

const TIMEOUT_MS = 20_000;

export interface Mail extends MailContent {
  /** One bare address. */
  to: string;
}

/** Call `send` in a task, outside any transaction: it throws while the server is away, and the queue retries. */
export interface Mailer {
  isConfigured: boolean;
  send(mail: Mail): Promise<void>;
}

export function createMailer({ smtp }: Config): Mailer {
  if (!smtp) {
    return { isConfigured: false, send: () => Promise.reject(new Error('SMTP_URL is not set')) };
  }
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    isConfigured: true,
    async send({ to, ...content }) {
      // As an object, so that a comma in the text cannot add a recipient.
      await transport.sendMail({ from: smtp.from, to: { name: '', address: to }, ...renderMail(content) });
    },
  };
}
