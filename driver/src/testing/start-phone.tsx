import 'fake-indexeddb/auto';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { mockApi } from '@kerbside/platform/testing/mock-api';
import { UiProvider } from '@kerbside/ui';
import { cleanup, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { App } from '../app';
import { Phone } from '../phone/phone';
import { PhoneContext } from '../phone/phone-context';
import { openPhoneDatabase } from '../storage/phone-database';
import { FakeServer } from './fake-server';

let running: Phone | undefined;
let socket: FakeSocket | undefined;

class FakeSocket {
  onmessage?: (event: { data: string }) => void;
  constructor() {
    socket = this;
  }
  close() {}
}

beforeEach(() => {
  Object.assign(globalThis, { indexedDB: new IDBFactory(), WebSocket: FakeSocket, isSecureContext: true });
  Object.assign(navigator, { geolocation: { watchPosition: () => 1, clearWatch() {} } });
  location.hash = '';
});

afterEach(() => running?.close());

/** Starts from what is stored, as after a reload. */
export async function reopenPhone(): Promise<Phone> {
  cleanup();
  running?.close();
  running = await Phone.open(await openPhoneDatabase());
  return running;
}

export async function startPhone(day: DriverDay, { paired = true } = {}) {
  const server = new FakeServer(day);
  mockApi(server.handlers);
  if (paired) await (await openPhoneDatabase()).put('session', { ...server.register(true), day }, 'current');
  return { server, phone: await reopenPhone() };
}

export function showApp(phone: Phone) {
  render(
    <UiProvider density="touch">
      <PhoneContext value={phone}>
        <App />
      </PhoneContext>
    </UiProvider>,
  );
  return userEvent.setup();
}

export function announceChange(): void {
  socket?.onmessage?.({ data: JSON.stringify({ type: 'changed', tag: 'DriverDay' }) });
}
