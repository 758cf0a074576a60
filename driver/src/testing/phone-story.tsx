import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { mockApi } from '@kerbside/platform/testing/mock-api';
import { UiProvider } from '@kerbside/ui';
import { deleteDB } from 'idb';
import { useEffect, useState } from 'react';
import { v4 as makeId } from 'uuid';
import { App } from '../app';
import { DAY, type Route, replaceRoute } from '../navigation/route';
import { Phone } from '../phone/phone';
import { PhoneContext } from '../phone/phone-context';
import { openPhoneDatabase } from '../storage/phone-database';
import { FakeServer } from './fake-server';

interface PhoneStoryProps {
  day: DriverDay;
  route?: Route;
  isPaired?: boolean;
  isOffline?: boolean;
}

/** The whole app on a throw-away database and a fake server, so that a story can be worked through. */
export function PhoneStory({ day, route = DAY, isPaired = true, isOffline = false }: PhoneStoryProps) {
  const [phone, setPhone] = useState<Phone | null>(null);

  useEffect(() => {
    const name = `story-${makeId()}`;
    const server = new FakeServer(day);
    if (isOffline) server.faults.all = 'unreachable';
    mockApi(server.handlers);
    replaceRoute(route);
    const opening = openPhoneDatabase(name).then(async (database) => {
      if (isPaired) await database.put('session', { ...server.register(true), day }, 'current');
      return Phone.open(database);
    });
    void opening.then(setPhone);
    return () =>
      void opening.then((opened) => {
        opened.close();
        opened.database.close();
        return deleteDB(name);
      });
  }, [day, route, isPaired, isOffline]);

  return (
    <UiProvider density="touch">
      <PhoneContext value={phone}>{phone && <App />}</PhoneContext>
    </UiProvider>
  );
}
