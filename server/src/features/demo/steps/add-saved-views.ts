import { saveView } from '../../desk/saved-views';
import type { DemoStep } from './demo-step';

const VIEWS = [
  { name: 'Collections by time', screen: 'day-collections', search: 'sort=time_window' },
  { name: 'Heaviest unassigned', screen: 'day-all', search: 'status=unassigned&sort=-weight' },
  { name: 'Failed on any day', screen: 'search-jobs', search: 'status=failed' },
] as const;

export const addSavedViews: DemoStep = ({ at, now, owner }) =>
  at(now, async (tx) => {
    for (const view of VIEWS) await saveView(tx, owner.id, view);
  });
