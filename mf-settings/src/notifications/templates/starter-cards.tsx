import { Box, ButtonBase, color, hairline, radius, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { STARTERS, type StarterName } from './starters';

const card = {
  justifyContent: 'start',
  alignItems: 'start',
  gap: 1.5,
  p: 1.5,
  border: hairline,
  borderRadius: radius.control,
  textAlign: 'start',
  '&:hover': { bgcolor: color.hover },
  '& > svg': { flexShrink: 0, mt: '1px', color: color.accent },
} as const;

export function StarterCards({ isBusy, onChoose }: { isBusy: boolean; onChoose(name: StarterName): void }) {
  const { t } = useTranslation('mf-settings');
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(240px, 1fr))', gap: 1.5 }}>
      {(Object.keys(STARTERS) as StarterName[]).map((name) => {
        const { Icon } = STARTERS[name];
        return (
          <ButtonBase key={name} disabled={isBusy} onClick={() => onChoose(name)} sx={card}>
            <Icon aria-hidden size={18} />
            <span>
              <Typography component="span" variant="subtitle2" sx={{ display: 'block' }}>
                {t(`notifications.starters.${name}.name`)}
              </Typography>
              <Typography component="span" variant="body2" sx={{ color: color.textSecondary }}>
                {t(`notifications.starters.${name}.purpose`)}
              </Typography>
            </span>
          </ButtonBase>
        );
      })}
    </Box>
  );
}
