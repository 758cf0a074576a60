import type { JobType } from '@kerbside/domain/jobs/job-status';
import { lazyPart } from '@kerbside/platform';
import { Box, Button, compactTableWidth, Dropdown, LoadingState } from '@kerbside/ui';
import { Columns3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ColumnLayout } from './use-column-layout';

const ColumnEditor = lazyPart(async () => (await import('./column-editor')).ColumnEditor, <LoadingState />);

const whereColumnsShow = { [`@media (max-width: ${compactTableWidth - 1}px)`]: { display: 'none' } };

export function ColumnsButton(props: { layout: ColumnLayout; type: JobType | undefined }) {
  const { t } = useTranslation('mf-jobs');
  return (
    <Box sx={whereColumnsShow}>
      <Dropdown
        label={t('columns.title')}
        width={340}
        trigger={(trigger) => (
          <Button {...trigger} startIcon={<Columns3 />}>
            {t('columns.title')}
          </Button>
        )}
      >
        {() => <ColumnEditor {...props} />}
      </Dropdown>
    </Box>
  );
}
