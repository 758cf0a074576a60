import { Button } from '@kerbside/ui';
import { type ReactNode, useEffect, useRef } from 'react';

interface PhotoButtonProps {
  useCamera?: boolean;
  icon: ReactNode;
  onFiles(files: File[]): void;
  onCancel?(): void;
  children: string;
}

export function PhotoButton({ useCamera = false, icon, onFiles, onCancel, children }: PhotoButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  // React has no cancel event for inputs.
  useEffect(() => {
    if (input.current) input.current.oncancel = onCancel ?? null;
  }, [onCancel]);

  return (
    <>
      <Button startIcon={icon} onClick={() => input.current?.click()} sx={{ flex: 1, px: 1 }}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        aria-label={children}
        capture={useCamera ? 'environment' : undefined}
        multiple={!useCamera}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same picture could not be chosen again after removing it.
          target.value = '';
        }}
      />
    </>
  );
}
