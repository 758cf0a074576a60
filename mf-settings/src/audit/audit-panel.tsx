import { useDateFormats } from '@kerbside/platform';
import { Box, color, DetailList, hairline, SidePanel, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { AuditEntry } from '../generated/endpoints';
import { useAuditWording } from './use-audit-wording';

export function AuditPanel({ entry, onClose }: { entry: AuditEntry; onClose(): void }) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const wording = useAuditWording();
  return (
    <SidePanel title={wording.action(entry)} onClose={onClose}>
      <DetailList
        details={[
          { label: t('audit.columns.when'), value: formats.dateTime(entry.happened_at) },
          { label: t('audit.columns.who'), value: entry.actor_name },
          { label: t('audit.columns.subject'), value: wording.subject(entry) },
        ]}
      />
      {wording.changes(entry).map(({ path, label, values }) => (
        <Box key={path} sx={{ mt: 2, pt: 2, borderTop: hairline }}>
          <Typography variant="subtitle2" component="h3" sx={{ mb: 0.75 }}>
            {label}
          </Typography>
          {values ? (
            <DetailList
              details={[
                { label: t('audit.before'), value: values.from },
                { label: t('audit.after'), value: values.to },
              ]}
            />
          ) : (
            <Typography variant="body2" sx={{ color: color.textSecondary }}>
              {t('audit.secret')}
            </Typography>
          )}
        </Box>
      ))}
    </SidePanel>
  );
}
