import type { Stroke } from '@kerbside/domain/tracking/contactless';
import { Button } from '@kerbside/ui';
import { SignaturePad } from '@kerbside/ui/signature-pad';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../layout/section';

interface SignatureFieldProps {
  strokes: Stroke[];
  onChange(strokes: Stroke[]): void;
  /** Under the pad. */
  children: ReactNode;
}

export function SignatureField({ strokes, onChange, children }: SignatureFieldProps) {
  const { t } = useTranslation('driver');
  const clearButton = strokes.length > 0 && (
    <Button variant="text" onClick={() => onChange([])} sx={{ my: -1.5, mr: -1, zIndex: 1 }}>
      {t('proof.clearSignature')}
    </Button>
  );

  return (
    <Section title={t('proof.signature')} aside={clearButton}>
      <SignaturePad label={t('proof.signHere')} strokes={strokes} onChange={onChange} />
      {children}
    </Section>
  );
}
