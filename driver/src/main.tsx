import domain from '@kerbside/domain/locales/en.json';
import { setUpI18n } from '@kerbside/platform/i18n';
import { UiProvider } from '@kerbside/ui';
import ui from '@kerbside/ui/locales/en.json';
import { createRoot } from 'react-dom/client';
import driver from '../locales/en.json';
import { App } from './app';
import { keepOnPhone } from './install/keep-on-phone';
import { CannotRun, CrashBoundary } from './layout/crash-boundary';
import { Phone } from './phone/phone';
import { PhoneContext } from './phone/phone-context';
import { openPhoneDatabase } from './storage/phone-database';

// The catalogues are in the one bundle, so that nothing is left to fetch once the signal has gone.
const bundled = (catalogue: object) => async () => ({ default: catalogue });

await setUpI18n({ domain: bundled(domain), driver: bundled(driver), ui: bundled(ui) });
const phone = await openPhoneDatabase()
  .then(Phone.open)
  .catch(() => null);

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <UiProvider density="touch">
    <CrashBoundary>
      <PhoneContext value={phone}>{phone ? <App /> : <CannotRun cause="storage" />}</PhoneContext>
    </CrashBoundary>
  </UiProvider>,
);
keepOnPhone();
