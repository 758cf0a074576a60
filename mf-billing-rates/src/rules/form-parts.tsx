import { Box, Button, color, hairline, IconButton, Typography } from '@kerbside/ui';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  description?: string;
  children: ReactNode;
}

export function Section({ title, description, children }: SectionProps) {
  const id = useId();
  return (
    <Box component="section" aria-labelledby={id} sx={{ py: 2.5, '& + &': { borderTop: hairline } }}>
      <Typography id={id} variant="h3" component="h2">
        {title}
      </Typography>
      {description && <Note>{description}</Note>}
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, mt: 1.5 }}>{children}</Box>
    </Box>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" sx={{ color: color.textSecondary, overflowWrap: 'anywhere' }}>
      {children}
    </Typography>
  );
}

/** Fields side by side, as many as fit. */
export function FieldRow({ least = 180, children }: { least?: number; children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: `repeat(auto-fill, minmax(${least}px, 1fr))`, gap: 2 }}>
      {children}
    </Box>
  );
}

interface RowListProps {
  headings: string[];
  rows: { key: number; fields: ReactNode; removeLabel: string }[];
  addLabel: string;
  limit: number;
  onAdd(): void;
  onRemove(index: number): void;
}

/** Rows of fields under shared headings. The last row cannot be removed. */
export function RowList({ headings, rows, addLabel, limit, onAdd, onRemove }: RowListProps) {
  const grid = {
    display: 'grid',
    gridTemplateColumns: `repeat(${headings.length}, minmax(0, 1fr)) 32px`,
    alignItems: 'start',
    gap: 1,
    mb: 1,
  };
  return (
    <div>
      <Box aria-hidden sx={{ ...grid, mb: 0.5, typography: 'subtitle2', alignItems: 'end' }}>
        {headings.map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </Box>
      {rows.map(({ key, fields, removeLabel }, index) => (
        <Box key={key} sx={grid}>
          {fields}
          <IconButton aria-label={removeLabel} disabled={rows.length === 1} onClick={() => onRemove(index)}>
            <X />
          </IconButton>
        </Box>
      ))}
      <Button startIcon={<Plus />} disabled={rows.length >= limit} onClick={onAdd}>
        {addLabel}
      </Button>
    </div>
  );
}
