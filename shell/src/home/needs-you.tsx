import { links, Slot } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { latenessLook, Stack, statusGroupLooks, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { DayCounts } from './day-counts';
import { useRunningLate } from './running-late';

/** What waits for a dispatcher: the day's own jobs, and then whatever the remotes have to say. */
export function NeedsYou({ date, byStatus }: DayCounts) {
  const { t } = useTranslation('shell', { keyPrefix: 'home.needs' });
  const late = useRunningLate(date);
  const words = (name: string, count = 0) => ({
    title: t(`${name}.title`),
    detail: t(`${name}.${count > 0 ? 'some' : 'none'}`),
  });
  return (
    <Stack component="section" aria-labelledby="needs-you" spacing={1}>
      <Typography id="needs-you" variant="h2">
        {t('title')}
      </Typography>
      <HomeCard
        {...words('unassigned', byStatus.unassigned)}
        icon={statusGroupLooks.unassigned.icon}
        tone="late"
        count={byStatus.unassigned}
        to={links.day(date, { status: 'unassigned' })}
      />
      <HomeCard
        {...words('late', late.total)}
        {...latenessLook}
        count={late.total}
        error={late.error}
        to={links.day(date, { late: 'open' })}
      />
      <HomeCard
        {...words('failed', byStatus.failed)}
        {...statusGroupLooks.failed}
        count={byStatus.failed}
        to={links.day(date, { status: 'failed' })}
      />
      <Slot name="home-card" data={{ date }} />
    </Stack>
  );
}
