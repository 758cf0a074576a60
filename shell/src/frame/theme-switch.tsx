import { IconButton, Tooltip, useColorScheme } from '@kerbside/ui';
import { Moon, Sun } from 'lucide-react';
import { useTranslation } from 'react-i18next';

/** The scheme follows the device until the user chooses. */
export function ThemeSwitch() {
  const { t } = useTranslation('shell');
  const { scheme, setPreference } = useColorScheme();
  const other = scheme === 'dark' ? 'light' : 'dark';
  return (
    <Tooltip title={t(`frame.switchTo.${other}`)}>
      <IconButton onClick={() => setPreference(other)}>{other === 'dark' ? <Moon /> : <Sun />}</IconButton>
    </Tooltip>
  );
}
