import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useToast } from '../feedback/toast-provider';

interface CopyButtonProps {
  text: string;
  /** Says what is copied, as in "Copy tracking link". */
  label: string;
  iconOnly?: boolean;
}

/** The clipboard API is missing on plain HTTP, which is how an office network often reaches its server. */
function copyThroughSelection(text: string, button: HTMLElement): boolean {
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  area.style.cssText = 'position:fixed;opacity:0';
  button.after(area);
  area.select();
  try {
    return document.execCommand('copy');
  } finally {
    area.remove();
    button.focus();
  }
}

export function CopyButton({ text, label, iconOnly = false }: CopyButtonProps) {
  const { t } = useTranslation('ui');
  const toast = useToast();

  async function copy({ currentTarget }: { currentTarget: HTMLElement }) {
    try {
      if (navigator.clipboard) await navigator.clipboard.writeText(text);
      else if (!copyThroughSelection(text, currentTarget)) throw new Error('The browser refused to copy');
      toast({ message: t('copied') });
    } catch {
      toast({ message: t('copyFailed', { text }), severity: 'error' });
    }
  }

  return iconOnly ? (
    <Tooltip title={label}>
      <IconButton onClick={copy}>
        <Copy />
      </IconButton>
    </Tooltip>
  ) : (
    <Button startIcon={<Copy />} onClick={copy}>
      {label}
    </Button>
  );
}
