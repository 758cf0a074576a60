import { countSegments } from '@kerbside/domain/notifications/sms-segments';
import { color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

const NAMED_CHARACTERS = 6;

/** A space or a mark that cannot be seen is named by its code. */
const nameOf = (character: string) =>
  /[\s\p{C}\p{M}]/u.test(character)
    ? `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
    : character;

export function SegmentCounter({ text }: { text: string }) {
  const { t } = useTranslation('mf-settings');
  const { segments, units, room, outsideGsm } = countSegments(text);
  return (
    <Typography role="status" variant="caption" component="div" sx={{ mt: 0.5, color: color.textSecondary }}>
      <div>{t('notifications.segments.count', { count: segments, units, room })}</div>
      {outsideGsm.length > 0 && (
        <div style={{ color: color.status.late.text }}>
          {t('notifications.segments.unicode', {
            characters: outsideGsm.slice(0, NAMED_CHARACTERS).map(nameOf).join(' '),
          })}
        </div>
      )}
    </Typography>
  );
}
