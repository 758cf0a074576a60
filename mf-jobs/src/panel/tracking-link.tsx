import { Box, Button, CopyButton, color, Typography } from '@kerbside/ui';
import { ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PanelSection } from './panel-section';

interface TrackingLinkProps {
  link: string | null;
  /** While a driver waits for a contactless signature. */
  signingLink: string | null;
}

export function TrackingLink({ link, signingLink }: TrackingLinkProps) {
  const { t } = useTranslation('mf-jobs');
  if (!link) return null;
  return (
    <PanelSection title={t('tracking.title')}>
      <Typography variant="body2" sx={{ color: color.textSecondary }}>
        {t('tracking.hint')}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        <CopyButton text={link} label={t('tracking.copy')} />
        <Button href={link} target="_blank" rel="noreferrer" startIcon={<ExternalLink />}>
          {t('tracking.open')}
        </Button>
        {signingLink && <CopyButton text={signingLink} label={t('tracking.copySigning')} />}
      </Box>
    </PanelSection>
  );
}
