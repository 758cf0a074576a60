import { type ReceivedRequest, type StandInReply, startHttpStandIn } from '@kerbside/tooling/http-stand-in';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, vi } from 'vitest';

export const eventually = <Result>(check: () => Result | Promise<Result>, timeout = 20_000) =>
  vi.waitFor(check, { timeout, interval: 25 });

export const never = () => new Promise<never>(() => {});

/** Answers the job, and throws unless the library accepts the signature. */
export const verified = (secret: string, { body, headers }: ReceivedRequest) =>
  new Webhook(secret).verify(body, headers as Record<string, string>) as Record<string, unknown>;

/** Takes webhooks on a local port until the test ends. */
export async function startReceiver(
  answer: (request: ReceivedRequest) => StandInReply | Promise<StandInReply> = () => ({}),
) {
  const standIn = await startHttpStandIn(answer);
  onTestFinished(standIn.stop);
  const jobs = () => standIn.requests.map(({ body }) => JSON.parse(body));
  return {
    ...standIn,
    jobs,
    /** Each request so far as its job's number and its event. */
    told: () =>
      jobs().map((job, index) => `${job.do_number} ${standIn.requests[index]?.headers['kerbside-event']}`),
    async received(count: number) {
      await eventually(() => expect(standIn.requests).toHaveLength(count));
      return standIn.requests as [ReceivedRequest, ReceivedRequest, ...ReceivedRequest[]];
    },
  };
}
