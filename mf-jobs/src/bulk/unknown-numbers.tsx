import { Alert, Box, CopyButton, fontFamily } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

export function UnknownNumbers({ numbers }: { numbers: string[] }) {
  const { t } = useTranslation('mf-jobs');
  const title = t('bulk.unknown', { count: numbers.length });
  return (
    <Alert
      severity="warning"
      action={<CopyButton iconOnly text={numbers.join('\n')} label={t('bulk.copyUnknown')} />}
    >
      {title}
      <Box
        component="ul"
        aria-label={title}
        // It scrolls, so the keyboard must reach it.
        tabIndex={0}
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          columnGap: 2,
          maxHeight: 60,
          overflowY: 'auto',
          m: 0,
          p: 0,
          listStyle: 'none',
          fontFamily: fontFamily.mono,
          overflowWrap: 'anywhere',
        }}
      >
        {numbers.map((number) => (
          <li key={number}>{number}</li>
        ))}
      </Box>
    </Alert>
  );
}
