import { Box, color, focusRing, hairline, radius, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { Card } from '../page/page-frame';

const PictureLink = styled('a')({
  display: 'block',
  aspectRatio: '4 / 3',
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.control,
  backgroundColor: color.paper,
  color: color.ink,
  '&:focus-visible': focusRing,
  '& img': { display: 'block', width: '100%', height: '100%' },
});

function Picture({ url, label, fit }: { url: string; label: string; fit: 'contain' | 'cover' }) {
  return (
    <PictureLink href={url} target="_blank" rel="noreferrer">
      <img src={url} alt={label} style={{ objectFit: fit }} />
    </PictureLink>
  );
}

export function ProofCard({ tracking: { type, stage, outcome } }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  if (!outcome) return null;
  const { received_by, signature_url, photo_urls } = outcome;
  const hasPictures = signature_url !== null || photo_urls.length > 0;
  if (!received_by && !hasPictures) return null;

  return (
    <Card title={t(stage === 'failed' ? 'proof.failedTitle' : `proof.${type}.title`)}>
      {received_by && <div>{t(`proof.${type}.by`, { name: received_by })}</div>}
      {hasPictures && (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1, mt: 1.5 }}>
          {signature_url && <Picture url={signature_url} label={t('proof.signature')} fit="contain" />}
          {photo_urls.map((url, index) => (
            <Picture key={url} url={url} label={t('proof.photo', { number: index + 1 })} fit="cover" />
          ))}
        </Box>
      )}
    </Card>
  );
}
