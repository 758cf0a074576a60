/** A smaller difference is more likely a slow upload than a wrong clock. */
const CLOCK_TOLERANCE_MILLISECONDS = 60_000;

/** When something really happened, judged by how far out the phone's clock was as it sent the batch. */
export function correctPhoneTime(happenedAt: Date, batch: { sentAt: Date; receivedAt: Date }): Date {
  const error = batch.receivedAt.getTime() - batch.sentAt.getTime();
  const correction = Math.abs(error) > CLOCK_TOLERANCE_MILLISECONDS ? error : 0;
  return new Date(Math.min(happenedAt.getTime() + correction, batch.receivedAt.getTime()));
}
