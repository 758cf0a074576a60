import { Box, Dialog, listKeyHelp } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Key, PALETTE_KEY } from './key';

const row = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 2,
  minHeight: 28,
} as const;

/** The keys that work everywhere, and those that the screen underneath has announced. */
export function KeyList({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('shell');
  const all = [
    { keys: [PALETTE_KEY], label: t('palette.title') },
    { keys: ['?'], label: t('palette.keys') },
    ...listKeyHelp(),
  ];
  return (
    <Dialog title={t('palette.keys')} size="small" onClose={onClose}>
      <Box component="dl" sx={{ m: 0, typography: 'body2' }}>
        {all.map(({ keys, label }) => (
          <Box key={label} sx={row}>
            <dt>{label}</dt>
            <Box component="dd" sx={{ display: 'flex', gap: 0.5, m: 0 }}>
              {keys.map((key) => (
                <Key key={key}>{key}</Key>
              ))}
            </Box>
          </Box>
        ))}
      </Box>
    </Dialog>
  );
}
