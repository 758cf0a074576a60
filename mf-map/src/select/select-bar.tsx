import { Slot } from '@kerbside/platform';
import { Alert, Box, Button, color, IconButton, SegmentedControl, size, Typography } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { MapScreen } from '../live-map/use-map-screen';
import { SELECT_TOOLS } from './use-map-selection';

const MAX_SELECTED_JOBS = 300;

// The actions have a row of their own from the start, so that the map does not move while someone draws on it.
const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minHeight: size.control };

/** The select mode's tools, and what can be done with the jobs chosen. The actions are the day view's own. */
export function SelectBar({ address: { date }, day: { jobs }, selection }: MapScreen) {
  const { t } = useTranslation('mf-map');
  const { ids, tool, clear } = selection;
  const jobIds = useMemo(() => [...ids], [ids]);
  const isOverLimit = ids.size > MAX_SELECTED_JOBS;

  return (
    <>
      <Box role="group" aria-label={t('ui:table.selectionActions')} sx={{ display: 'grid', gap: 1 }}>
        <Box sx={row}>
          <SegmentedControl<typeof tool>
            label={t('select.tool')}
            options={SELECT_TOOLS.map((value) => ({ value, label: t(`select.tools.${value}`) }))}
            value={tool}
            onChange={selection.setTool}
          />
          {jobs.length <= MAX_SELECTED_JOBS && jobs.some(({ id }) => !ids.has(id)) && (
            <Button variant="text" onClick={selection.addShown}>
              {t('select.allShown', { count: jobs.length })}
            </Button>
          )}
        </Box>
        <Box sx={row}>
          {ids.size === 0 ? (
            <Typography variant="body2" sx={{ color: color.textSecondary }}>
              {t(`select.hints.${tool}`)}
            </Typography>
          ) : (
            <>
              <IconButton aria-label={t('ui:table.clearSelection')} onClick={clear} sx={{ mr: -0.5 }}>
                <X />
              </IconButton>
              <Typography role="status" variant="subtitle2" sx={{ mr: 1 }}>
                {t('ui:table.selected', { count: ids.size })}
              </Typography>
            </>
          )}
          {ids.size > 0 && !isOverLimit && <Slot name="job-actions" data={{ date, jobIds, onDone: clear }} />}
        </Box>
      </Box>
      {isOverLimit && <Alert severity="warning">{t('select.overLimit', { limit: MAX_SELECTED_JOBS })}</Alert>}
    </>
  );
}
