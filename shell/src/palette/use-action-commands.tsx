import { links, useCanOpen, usePermission, useToday } from '@kerbside/platform';
import { useColorScheme } from '@kerbside/ui';
import { AlarmClock, CircleDashed, Keyboard, LogOut, Plus, SunMoon, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignOut } from '../session/use-sign-out';
import type { Command } from './command';

export function useActionCommands(onShowKeys: () => void): Command[] {
  const { t } = useTranslation('shell');
  const today = useToday();
  const signOut = useSignOut();
  const { scheme, setPreference } = useColorScheme();
  const other = scheme === 'dark' ? 'light' : 'dark';
  const hasDays = useCanOpen(links.day(today));
  const canCreate = usePermission('jobs.create') && hasDays;

  const action = (key: string, icon: ReactNode, does: Command['does']): Command => ({
    id: key,
    section: 'actions',
    label: t(key),
    icon,
    does,
  });

  return [
    canCreate && action('palette.addJob', <Plus />, links.day(today, { dialog: 'add' })),
    canCreate && action('palette.import', <Upload />, links.day(today, { dialog: 'import' })),
    hasDays && action('palette.unassigned', <CircleDashed />, links.day(today, { status: 'unassigned' })),
    hasDays && action('palette.late', <AlarmClock />, links.day(today, { late: 'yes' })),
    action(`frame.switchTo.${other}`, <SunMoon />, () => setPreference(other)),
    action('palette.keys', <Keyboard />, onShowKeys),
    action('palette.signOut', <LogOut />, () => void signOut()),
  ].filter((command) => command !== false);
}
