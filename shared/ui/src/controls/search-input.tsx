import IconButton from '@mui/material/IconButton';
import InputBase, { type InputBaseProps } from '@mui/material/InputBase';
import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyHelp } from './key-help';
import { useHotkeys } from './use-hotkeys';

const typingPauseMs = 250;

interface SearchInputProps {
  label: string;
  placeholder?: string;
  value: string;
  /** Called once typing pauses. */
  onChange(value: string): void;
  maxLength?: number;
  sx?: InputBaseProps['sx'];
}

/** A view's search box. `/` focuses it and Esc empties it. */
export function SearchInput({ label, placeholder, value, onChange, maxLength = 100, sx }: SearchInputProps) {
  const { t } = useTranslation('ui');
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(value);
  const reported = useRef(value);

  // The echo of our own report must not overwrite what has been typed since.
  useEffect(() => {
    if (value !== reported.current) setText(value);
    reported.current = value;
  }, [value]);

  const report = useEffectEvent((next: string) => {
    if (next === reported.current) return;
    reported.current = next;
    onChange(next);
  });
  useEffect(() => {
    const timer = setTimeout(() => report(text), text ? typingPauseMs : 0);
    return () => clearTimeout(timer);
  }, [text]);

  useHotkeys({ '/': focus });
  useKeyHelp(() => [{ keys: ['/'], label }]);

  function focus() {
    input.current?.focus();
    input.current?.select();
  }

  function clear() {
    setText('');
    input.current?.focus();
  }

  return (
    <InputBase
      inputRef={input}
      value={text}
      placeholder={placeholder ?? label}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        if (text) clear();
        else input.current?.blur();
      }}
      inputProps={{ role: 'searchbox', 'aria-label': label, enterKeyHint: 'search', maxLength }}
      startAdornment={<Search aria-hidden />}
      endAdornment={
        text && (
          <IconButton size="small" aria-label={t('clearSearch')} onClick={clear} sx={{ mr: -0.75 }}>
            <X />
          </IconButton>
        )
      }
      sx={sx}
    />
  );
}
