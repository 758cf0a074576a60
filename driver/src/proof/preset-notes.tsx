import { Box, Button, color } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

interface PresetNotesProps {
  presets: string[] | undefined;
  note: string;
  onChange(note: string): void;
}

/** A tap adds a line to the note, and another takes it out. */
export function PresetNotes({ presets = [], note, onChange }: PresetNotesProps) {
  const { t } = useTranslation('driver');
  if (presets.length === 0) return null;
  const lines = note.split('\n').filter(Boolean);
  return (
    <Box role="group" aria-label={t('proof.presetNotes')} sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      {presets.map((preset) => {
        const isAdded = lines.includes(preset);
        const next = isAdded ? lines.filter((line) => line !== preset) : [...lines, preset];
        return (
          <Button
            key={preset}
            aria-pressed={isAdded}
            onClick={() => onChange(next.join('\n'))}
            sx={{
              whiteSpace: 'normal',
              fontWeight: 400,
              '&[aria-pressed=true]': { bgcolor: color.selected },
            }}
          >
            {preset}
          </Button>
        );
      })}
    </Box>
  );
}
