import { createStore } from '@kerbside/api';
import { setUpI18n } from '@kerbside/platform/i18n';
import { UiProvider } from '@kerbside/ui';
import { t } from 'i18next';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { applyConfig } from './apply-config';
import { chooseLanguage } from './choose-language';
import { StandalonePage } from './standalone-page';

const language = chooseLanguage([new URLSearchParams(location.search).get('lang'), ...navigator.languages]);
await Promise.all([
  applyConfig(),
  setUpI18n(
    {
      'mf-tracking': (wanted) => import(`../../locales/${wanted}.json`),
      ui: () => import('@kerbside/ui/locales/en.json'),
    },
    language,
  ),
]);
document.documentElement.lang = language;
document.title = t('mf-tracking:title');

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Provider store={createStore()}>
    <UiProvider systemFonts>
      <StandalonePage />
    </UiProvider>
  </Provider>,
);
