import { PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { useCrumbs } from '../frame/crumbs';

const TABS = [
  'my-profile',
  'change-password',
  'two-factor-authentication',
  'sessions',
  'switch-org',
] as const;

export function AccountTabs() {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const strip = useRef<HTMLDivElement>(null);
  const tab = TABS.find((name) => pathname.includes(name)) ?? TABS[0];
  useCrumbs(t(`account.tabs.${tab}`), { title: t('account.title'), to: '/account/my-profile' });

  // On a phone the last tabs start out of sight.
  useEffect(() => {
    strip.current?.querySelectorAll('[role=tab]')[TABS.indexOf(tab)]?.scrollIntoView({ block: 'nearest' });
  }, [tab]);

  return (
    <>
      <PageHeader title={t('account.title')} />
      <div ref={strip}>
        <Tabs
          label={t('account.title')}
          options={TABS.map((value) => ({ value, label: t(`account.tabs.${value}`) }))}
          value={tab}
          onChange={(next) => navigate(`/account/${next}`)}
          sx={{ px: pageGutter }}
        />
      </div>
      <Outlet />
    </>
  );
}
