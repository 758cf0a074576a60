import type { DriverDeed } from '@kerbside/domain/driver/driver-actions';
import { appendToOutbox, type ProofParts } from '../outbox/append-to-outbox';
import { sendActions } from '../outbox/send-actions';
import { sendFiles } from '../outbox/send-files';
import { driverClient, isRefusal, Refusal } from '../server/driver-client';
import type { Credential, OfficeChange, PhoneDatabase } from '../storage/phone-database';
import { trackUndoables } from '../undo/undoables';
import { readPhoneState, type StoredState } from './read-phone-state';
import { repeatingTask } from './repeating-task';
import { ensureSession, fetchDay, forgetSession } from './session';

const PAIRING_POLL_MILLISECONDS = 2000;
/** Also brings the new day after midnight, and the office's changes where a proxy blocks sockets. */
const REST_MILLISECONDS = 60_000;

export interface PhoneState extends StoredState {
  /** Why the last attempt to reach the server failed, in the server's words if it had any. */
  trouble: { message: string | null } | null;
}

/** The app without its screens: what is stored, and the traffic between that and the server. */
export class Phone {
  #state: PhoneState;
  #listeners = new Set<() => void>();
  #isDayStale = true;
  #dayFetchedAt = 0;
  #candidate: (Credential & { code: string }) | null = null;
  #exchange = repeatingTask(() => this.#exchangeOnce());
  // Apart from the actions, so that a slow photo never delays the news of the next delivery.
  #uploads = repeatingTask(() => this.#uploadOnce());

  static async open(database: PhoneDatabase): Promise<Phone> {
    return new Phone(database, await readPhoneState(database));
  }

  private constructor(
    readonly database: PhoneDatabase,
    stored: StoredState,
  ) {
    this.#state = { ...stored, trouble: null };
  }

  getState = (): PhoneState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Sends what is waiting and fetches the day. Keeps trying by itself until `close`. */
  sync = async (): Promise<void> => {
    this.#isDayStale = true;
    await this.#exchange.run();
    await this.#uploads.run();
  };

  /** Resolves once the action is safe on the phone; rejects only if the phone cannot store it. */
  async record(deed: DriverDeed, proof?: ProofParts): Promise<void> {
    const { day } = this.#state;
    if (!day) throw new Error('The phone is not paired');
    const entry = await appendToOutbox(this.database, day, deed, proof);
    if (deed.kind === 'position') return void this.#exchange.run();
    // A phone with room for the proof but not for this has still recorded it.
    await trackUndoables(this.database, entry, proof?.draft).catch(() => undefined);
    await this.#reload();
    void this.sync();
  }

  /** Pairs under a new secret, so that no secret ever speaks for two vehicles and a wrong code costs nothing. */
  async pairWithCode(code: string): Promise<void> {
    const previous = this.#state.session;
    if (previous?.day) await this.sync();
    // Kept between attempts: if the reply is lost, only this device may present the used code again.
    if (this.#candidate?.code !== code) this.#candidate = { ...(await driverClient.register()), code };
    const { kerbside_id, secret } = this.#candidate;
    await driverClient.pair(secret, code);
    const day = await driverClient.day(secret);
    await this.database.put('session', { kerbside_id, secret, day }, 'current');
    await this.database.clear('changes');
    this.#candidate = null;
    // At worst the office goes on seeing this phone on its old vehicle, and unpairs it there.
    if (previous) driverClient.retire(previous.secret).catch(() => undefined);
    await this.#reload();
    void this.sync();
  }

  async dismissNotice(id: string): Promise<void> {
    await this.database.delete('notices', id);
    await this.#reload();
  }

  async dismissChanges(changes: OfficeChange[]): Promise<void> {
    await Promise.all(changes.map(({ id }) => this.database.delete('changes', id)));
    await this.#reload();
  }

  close(): void {
    this.#exchange.stop();
    this.#uploads.stop();
  }

  async #exchangeOnce(): Promise<number> {
    try {
      await this.#talkToServer();
    } catch (error) {
      this.#isDayStale = true;
      await this.#reload({ trouble: { message: error instanceof Refusal ? error.message : null } });
      throw error;
    }
    await this.#reload({ trouble: null });
    return this.#state.day ? REST_MILLISECONDS : PAIRING_POLL_MILLISECONDS;
  }

  async #talkToServer(): Promise<void> {
    const session = await ensureSession(this.database);
    const { secret, day } = session;
    try {
      if (day) await sendActions(this.database, secret, day.organisation.id);
      else if (!(await driverClient.device(secret)).paired) return;

      if (day && !this.#isDayStale && Date.now() - this.#dayFetchedAt < REST_MILLISECONDS) return;
      this.#isDayStale = false;
      this.#dayFetchedAt = Date.now();
      await fetchDay(this.database, session);
      // Newly paired: work from before may be waiting for this organisation.
      if (!day) void this.sync();
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      await forgetSession(this.database, secret);
      await ensureSession(this.database);
    }
  }

  async #uploadOnce(): Promise<number> {
    const { session, day } = this.#state;
    if (session && day) {
      await sendFiles(this.database, session.secret, day.organisation.id, () => this.#reload());
    }
    return REST_MILLISECONDS;
  }

  async #reload(change?: Pick<PhoneState, 'trouble'>): Promise<void> {
    const stored = await readPhoneState(this.database);
    this.#state = { ...this.#state, ...stored, ...change };
    for (const listener of this.#listeners) listener();
  }
}
