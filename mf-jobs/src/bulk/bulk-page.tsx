import { errorMessage, links } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  EmptyState,
  hairline,
  PageHeader,
  pageGutter,
  Tabs,
  Typography,
} from '@kerbside/ui';
import { ListChecks, PencilLine, SearchX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { matchPath, useLocation, useNavigate } from 'react-router-dom';
import { useLookUpJobNumbersQuery } from '../generated/endpoints';
import { JobList } from '../job/job-list';
import { ChangeDialog } from '../selection/change-dialog';
import { RefusalsDialog } from '../selection/refusals-dialog';
import { useChangeableFields } from '../selection/use-changeable-fields';
import { useJobActions } from '../selection/use-job-actions';
import { type NumbersFilter, NumbersForm } from './numbers-form';
import { UnknownNumbers } from './unknown-numbers';

const MODES = ['search', 'update'] as const;
type Mode = (typeof MODES)[number];

/** Bulk search and bulk update are one page, so that the numbers stay when the user goes from one to the other. */
export function BulkPage() {
  const { t } = useTranslation('mf-jobs');
  const navigate = useNavigate();
  const mode: Mode = matchPath(links.bulk('update'), useLocation().pathname) ? 'update' : 'search';
  const canUpdate = useChangeableFields().length > 0;
  const [filter, setFilter] = useState<NumbersFilter>();
  const [isChanging, setChanging] = useState(false);
  const actions = useJobActions();
  const { currentData, error } = useLookUpJobNumbersQuery(
    { body: { data: filter ?? {} } },
    { skip: !filter },
  );
  const { job_count: count = 0, unknown = [] } = currentData?.data ?? {};
  const offersUpdate = mode === 'update' && canUpdate && count > 0;

  return (
    <>
      <PageHeader title={t(`bulk.${mode}.title`)} />
      <Tabs
        label={t('bulk.menu')}
        options={MODES.filter((name) => canUpdate || name === 'search').map((value) => ({
          value,
          label: t(`bulk.${value}.title`),
        }))}
        value={mode}
        onChange={(next) => navigate(links.bulk(next), { replace: true })}
        sx={{ px: pageGutter }}
      />
      <NumbersForm isMain={!offersUpdate} onSearch={setFilter} />
      {(error || unknown.length > 0) && (
        <Box sx={{ px: pageGutter, pb: 1.5 }}>
          {error ? (
            <Alert severity="error">{errorMessage(error)}</Alert>
          ) : (
            <UnknownNumbers numbers={unknown} />
          )}
        </Box>
      )}

      {filter ? (
        <JobList
          filter={filter}
          empty={<EmptyState role="status" icon={SearchX} title={t('bulk.noRecord')} />}
          summary={
            <Box sx={{ display: 'flex', alignItems: 'center', gap: 2, minHeight: 32 }}>
              <Typography role="status" variant="subtitle2">
                {currentData && t('bulk.found', { count })}
              </Typography>
              {offersUpdate && (
                <Button variant="contained" startIcon={<PencilLine />} onClick={() => setChanging(true)}>
                  {t('bulk.updateAll', { count })}
                </Button>
              )}
            </Box>
          }
        />
      ) : (
        <Box sx={{ display: 'flex', flex: 1, borderTop: hairline }}>
          <EmptyState
            icon={ListChecks}
            title={t(`bulk.${mode}.start`)}
            description={t(`bulk.${mode}.next`)}
          />
        </Box>
      )}

      {isChanging && (
        <ChangeDialog
          target={{ filter }}
          count={count}
          actions={actions}
          onClose={() => setChanging(false)}
        />
      )}
      {actions.report && <RefusalsDialog report={actions.report} onClose={actions.dismissReport} />}
    </>
  );
}
