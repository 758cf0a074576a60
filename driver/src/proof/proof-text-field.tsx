import { fieldLimit } from '@kerbside/domain/fields/field';
import { READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { Box, InputBase, Typography } from '@kerbside/ui';
import { useId } from 'react';

interface ProofTextFieldProps {
  field: 'received_by_sent_by' | 'note';
  label: string;
  value: string;
  onChange(value: string): void;
}

export function ProofTextField({ field, label, value, onChange }: ProofTextFieldProps) {
  const id = useId();
  const isNote = field === 'note';
  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      <Typography component="label" htmlFor={id} variant="h2">
        {label}
      </Typography>
      <InputBase
        id={id}
        value={value}
        multiline={isNote}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        inputProps={{
          maxLength: fieldLimit(READ_ONLY_JOB_FIELDS[field]),
          autoCapitalize: isNote ? 'sentences' : 'words',
        }}
      />
    </Box>
  );
}
