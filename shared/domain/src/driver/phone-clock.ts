/** A smaller difference is more likely a slow upload than a wrong clock. */
const CLOCK_TOLERANCE_MILLISECONDS = 60_000;
/** Anything older is a clock that was reset and then put right, not an action that waited. */
const MAX_AGE_MILLISECONDS = 366 * 86_400_000;

/** When something really happened, judged by how far out the phone's clock was as it sent the batch. */
export function correctPhoneTime(happenedAt: Date, batch: { sentAt: Date; receivedAt: Date }): Date {
  const error = batch.receivedAt.getTime() - batch.sentAt.getTime();
  const correction = Math.abs(error) > CLOCK_TOLERANCE_MILLISECONDS ? error : 0;
  const corrected = new Date(happenedAt.getTime() + correction);
  const age = batch.receivedAt.getTime() - corrected.getTime();
  return age < 0 || age > MAX_AGE_MILLISECONDS ? batch.receivedAt : corrected;
}
