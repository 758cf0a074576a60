import { PLAN_KINDS, type PlanKind } from '@kerbside/domain/routing/plan';
import { lazyPart, type SlotData } from '@kerbside/platform';
import { Button, Menu, MenuItem } from '@kerbside/ui';
import { ChevronDown, Route, User, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FitInButton } from '../fit-in/fit-in-button';

const NewPlanDialog = lazyPart(async () => (await import('../forms/new-plan-dialog')).NewPlanDialog);

const ICONS = { single: User, fleet: Users };

/** What routing offers for the jobs selected in the day view or on the map. */
export function SelectionFill({ date, jobIds }: SlotData['job-selection']) {
  const { t } = useTranslation('mf-routing');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [asked, setAsked] = useState<{ kind: PlanKind; jobIds: string[] }>();
  return (
    <>
      <Button
        startIcon={<Route />}
        endIcon={<ChevronDown />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('selection.plan')}
      </Button>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {PLAN_KINDS.map((kind) => {
            const Icon = ICONS[kind];
            return (
              <MenuItem
                key={kind}
                onClick={() => {
                  setAnchor(null);
                  setAsked({ kind, jobIds });
                }}
              >
                <Icon aria-hidden />
                {t(`selection.${kind}`)}
              </MenuItem>
            );
          })}
        </Menu>
      )}
      <FitInButton date={date} jobIds={jobIds} />
      {asked && <NewPlanDialog {...asked} date={date} onClose={() => setAsked(undefined)} />}
    </>
  );
}
