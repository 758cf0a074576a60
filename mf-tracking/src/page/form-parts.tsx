// The dashboard's fields and Formik would take the standalone page over its size, and are too small for a thumb.
import { toApiError } from '@kerbside/api';
import { Alert, Box, Button, color, focusRing, radius, size, styled } from '@kerbside/ui';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { brandFill } from './brand-colours';

export const thumbSized = { minHeight: size.touchTarget, fontSize: '1rem', whiteSpace: 'normal' };
export const mainButton = {
  ...thumbSized,
  ...brandFill,
  '&:hover': { ...brandFill, filter: 'brightness(0.94)' },
};

const control = {
  width: '100%',
  minHeight: size.touchTarget,
  padding: '11px 12px',
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.control,
  backgroundColor: color.surface,
  color: color.text,
  font: 'inherit',
  '&:focus-visible': { ...focusRing, outlineOffset: -1 },
  '&[aria-invalid=true]': { borderColor: color.status.failed.text, outlineColor: color.status.failed.text },
};

export const Input = styled('input')(control);
export const TextArea = styled('textarea')({ ...control, resize: 'vertical' });
export const Choice = styled('select')({
  ...control,
  // The browser's own arrow touches the border.
  appearance: 'none',
  paddingRight: 36,
  backgroundImage: [45, -45]
    .map((turn) => `linear-gradient(${turn}deg, transparent 50%, currentColor 50%)`)
    .join(),
  backgroundPosition: 'right 19px center, right 14px center',
  backgroundSize: '5px 5px',
  backgroundRepeat: 'no-repeat',
});

export function Problem({ id, children }: { id?: string; children: ReactNode }) {
  return (
    children && (
      <Box id={id} role="alert" sx={{ fontSize: '0.875rem', color: color.status.failed.text }}>
        {children}
      </Box>
    )
  );
}

interface FieldProps {
  label: string;
  problem?: string | false;
  children(control: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string | undefined;
  }): ReactNode;
}

export function Field({ label, problem, children }: FieldProps) {
  const [id, problemId] = [useId(), useId()];
  return (
    <Box sx={{ display: 'grid', gap: 0.5 }}>
      <label htmlFor={id} style={{ fontWeight: 500 }}>
        {label}
      </label>
      {children({
        id,
        'aria-invalid': Boolean(problem),
        'aria-describedby': problem ? problemId : undefined,
      })}
      <Problem id={problemId}>{problem}</Problem>
    </Box>
  );
}

interface FormProps {
  submitLabel: string;
  /** The request that it sends. */
  sending: { isLoading: boolean; error?: unknown };
  /** What to say of a refusal, by its code, where the form knows better than the usual words. */
  refusals?: Partial<Record<string, string>>;
  onSubmit(): void;
  children: ReactNode;
}

export function Form({
  submitLabel,
  sending: { isLoading, error },
  refusals,
  onSubmit,
  children,
}: FormProps) {
  const { t } = useTranslation('mf-tracking');
  const { code, message, errors } = toApiError(error);
  const serversWords = errors.map((one) => one.message).join(' ') || message;
  const refusal = refusals?.[code] ?? t(`refusals.${code}`, { defaultValue: '' });

  const submit: ComponentProps<'form'>['onSubmit'] = (event) => {
    event.preventDefault();
    if (!isLoading) onSubmit();
  };
  return (
    <form noValidate onSubmit={submit} style={{ display: 'grid', gridTemplateColumns: '100%', gap: 16 }}>
      {children}
      {error !== undefined && <Alert severity="error">{refusal || serversWords}</Alert>}
      <Button type="submit" variant="contained" loading={isLoading} sx={mainButton}>
        {submitLabel}
      </Button>
    </form>
  );
}
