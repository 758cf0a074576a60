import { wordRange, wordValue } from '@kerbside/domain/vehicle-checks/word-answers';
import { reachableUrl } from '@kerbside/platform/save-file';
import { Box, color, hairline, radius, Typography } from '@kerbside/ui';
import { ResultChip } from '@kerbside/ui/result-chip';
import { useTranslation } from 'react-i18next';
import type { VehicleCheckAnswer } from '../generated/endpoints';

const quiet = { color: color.textSecondary };
const frame = {
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '4 / 3',
  overflow: 'hidden',
  textAlign: 'center',
  border: hairline,
  borderRadius: radius.control,
  bgcolor: color.canvas,
  '& img': { width: '100%', height: '100%', minHeight: 0, objectFit: 'cover' },
} as const;

function Photos({ answer: { item, photos, result } }: { answer: VehicleCheckAnswer }) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'check' });
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: `repeat(${result === 'fail' ? 2 : 3}, 1fr)`,
        gap: 1,
        mt: 1,
      }}
    >
      {photos.map(({ id, url }, index) =>
        url ? (
          <Box key={id} component="a" href={reachableUrl(url)} target="_blank" rel="noreferrer" sx={frame}>
            <img src={reachableUrl(url)} alt={t('photo', { number: index + 1, label: item.label })} />
          </Box>
        ) : (
          <Typography key={id} variant="caption" sx={{ ...frame, ...quiet, p: 1 }}>
            {t('photoWaiting')}
          </Typography>
        ),
      )}
    </Box>
  );
}

function Answer({ answer }: { answer: VehicleCheckAnswer }) {
  const { t } = useTranslation('mf-vehicle-check');
  const { item, value, result, note, photos, gaps } = answer;
  const range = wordRange(t, item);
  return (
    <Box component="li" sx={{ py: 1, borderTop: hairline, typography: 'body2', whiteSpace: 'pre-line' }}>
      <Box sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between', gap: 1 }}>
        <span>{item.label}</span>
        {result ? (
          <ResultChip result={result} />
        ) : (
          <span style={{ ...quiet, flex: 'none' }}>{t('domain:checks.unanswered')}</span>
        )}
      </Box>
      <b style={{ fontWeight: 500 }}>{wordValue(item, value)}</b>
      {result && range && <span style={quiet}> · {range}</span>}
      {note && <Box sx={{ mt: 0.5, pl: 1, borderLeft: `2px solid ${color.inputBorder}` }}>{note}</Box>}
      {gaps.map((gap) => (
        <div key={gap} style={{ color: color.status.failed.text }}>
          {t(`check.gaps.${gap}`)}
        </div>
      ))}
      {photos.length > 0 && <Photos answer={answer} />}
    </Box>
  );
}

/** Failed items first, then the rest under the checklist's own headings. */
export function AnswerList({ answers }: { answers: VehicleCheckAnswer[] }) {
  const { t } = useTranslation('mf-vehicle-check');
  const failed = answers.filter(({ result }) => result === 'fail');
  const groups = failed.length > 0 ? [{ title: t('history.columns.failed'), answers: failed }] : [];
  const failures = groups[0];
  for (const answer of answers.filter(({ result }) => result !== 'fail')) {
    const title = answer.section ?? t(failures ? 'check.otherItems' : 'items.title');
    const last = groups.at(-1);
    if (last !== failures && last?.title === title) last.answers.push(answer);
    else groups.push({ title, answers: [answer] });
  }

  return groups.map(({ title, answers: grouped }) => (
    <Box component="section" key={grouped[0]?.item.id} aria-label={title} sx={{ overflowWrap: 'anywhere' }}>
      <Typography
        variant="h3"
        sx={{ mb: 0.5, color: grouped === failed ? color.status.failed.text : undefined }}
      >
        {title}
      </Typography>
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {grouped.map((answer) => (
          <Answer key={answer.item.id} answer={answer} />
        ))}
      </Box>
    </Box>
  ));
}
