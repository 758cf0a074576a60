import { errorMessage } from '@kerbside/platform';
import { Alert, Box, color, hairline, radius, Skeleton, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

const TYPING_PAUSE_MS = 300;

/** The form's values as they stood when typing last paused and they were valid. */
export function usePausedValues<Values>(isValid: (values: Values) => boolean): Values {
  const { values } = useFormikContext<Values>();
  const [paused, setPaused] = useState(values);
  useEffect(() => {
    const timer = setTimeout(() => isValid(values) && setPaused(values), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [values, isValid]);
  return paused;
}

interface PreviewLayoutProps {
  /** The last pages stay while the next are drawn. */
  preview: { data?: { data: { pages: string[] } }; error?: unknown; isFetching: boolean };
  /** Beside the preview's heading. */
  control?: ReactNode;
  /** In pixels. */
  maxPageWidth?: number;
  children: ReactNode;
}

/** Settings beside what they would print, or above it on a narrow screen. */
export function PreviewLayout({ preview, control, maxPageWidth, children }: PreviewLayoutProps) {
  const { t } = useTranslation('mf-settings');
  const titleId = useId();
  const pages = preview.data?.data.pages;
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
        alignItems: 'start',
        columnGap: 5,
      }}
    >
      <Box
        sx={{ '& section': { gridTemplateColumns: 'minmax(0, 1fr)' }, '& > * + *': { borderTop: hairline } }}
      >
        {children}
      </Box>
      <Box component="section" aria-labelledby={titleId} sx={{ position: { lg: 'sticky' }, top: 0, py: 3 }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 1.5 }}>
          <Typography id={titleId} variant="h2" sx={{ flex: 1 }}>
            {t('documents.preview.title')}
          </Typography>
          {control}
        </Box>
        {preview.error !== undefined && (
          <Alert severity="error" sx={{ mb: 1.5 }}>
            {errorMessage(preview.error)}
          </Alert>
        )}
        <Box
          role="group"
          aria-label={t('documents.preview.pages')}
          aria-busy={preview.isFetching}
          tabIndex={0}
          sx={{
            display: 'grid',
            justifyItems: 'center',
            gap: 2,
            p: 2,
            maxHeight: { lg: 'calc(100dvh - 260px)' },
            overflowY: 'auto',
            borderRadius: radius.dialog,
            bgcolor: color.hover,
            '& > *': { width: '100%', maxWidth: maxPageWidth, border: hairline },
          }}
        >
          {pages?.map((page, index) => (
            <img key={index} src={page} alt={t('documents.preview.page', { number: index + 1 })} />
          ))}
          {!pages && preview.isFetching && <Skeleton variant="rectangular" height={420} />}
        </Box>
      </Box>
    </Box>
  );
}
