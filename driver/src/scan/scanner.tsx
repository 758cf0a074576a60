import { Alert, Box, Button, IconButton, InputBase } from '@kerbside/ui';
import { CornerDownLeft, ScanLine, X } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CameraView } from './camera-view';
import { useKeyboardScanner } from './use-keyboard-scanner';
import type { CameraProblem } from './watch-camera';

const MAX_CODE_LENGTH = 255;

interface ScannerProps {
  /** Names the field in which a code can be typed. */
  label: string;
  /** A screen has one such at most: it hears a keyboard scanner wherever the focus is. */
  isMain?: boolean;
  /** Takes what was typed when the field is left, too. For a form, where it would otherwise be lost. */
  addsOnBlur?: boolean;
  isNumeric?: boolean;
  onCode(code: string): void;
}

/** Takes codes from the camera, from a scanner that acts as a keyboard, or typed. */
export function Scanner({ label, isMain = false, addsOnBlur, isNumeric, onCode }: ScannerProps) {
  const { t } = useTranslation('driver');
  const [typed, setTyped] = useState('');
  const [camera, setCamera] = useState<'off' | 'on' | CameraProblem>('off');
  const report = (code: string) => onCode(code.slice(0, MAX_CODE_LENGTH));
  useKeyboardScanner(report, isMain);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (typed.trim()) report(typed.trim());
    setTyped('');
  }

  const isOn = camera === 'on';
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
      {isOn && <CameraView onCode={report} onProblem={setCamera} />}
      <Box component="form" onSubmit={submit} sx={{ display: 'flex', gap: 1 }}>
        <InputBase
          value={typed}
          placeholder={label}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
          onBlur={addsOnBlur ? submit : undefined}
          inputProps={{
            'aria-label': label,
            inputMode: isNumeric ? 'numeric' : undefined,
            autoCapitalize: 'characters',
            autoCorrect: 'off',
            spellCheck: false,
            enterKeyHint: 'enter',
          }}
          endAdornment={
            typed && (
              <IconButton type="submit" aria-label={t('scan.enter')} sx={{ mr: -1.25, my: '-1px' }}>
                <CornerDownLeft />
              </IconButton>
            )
          }
          sx={{ flex: 1, minWidth: 0 }}
        />
        <Button
          startIcon={isOn ? <X /> : <ScanLine />}
          onClick={() => setCamera(isOn ? 'off' : 'on')}
          sx={{ flexShrink: 0 }}
        >
          {t(isOn ? 'scan.close' : 'scan.open')}
        </Button>
      </Box>
      {!isOn && camera !== 'off' && <Alert severity="warning">{t(`scan.${camera}`)}</Alert>}
    </Box>
  );
}
