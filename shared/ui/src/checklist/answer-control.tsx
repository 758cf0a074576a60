import { CHECK_RESULTS, type CheckResult, resultOf } from '@kerbside/domain/vehicle-checks/answers';
import { CHECK_LIMITS, type ChecklistItem } from '@kerbside/domain/vehicle-checks/checklist';
import { wordRange } from '@kerbside/domain/vehicle-checks/word-answers';
import Box from '@mui/material/Box';
import InputBase from '@mui/material/InputBase';
import Typography from '@mui/material/Typography';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { color, focusRing, radius, size } from '../theme/tokens';
import { RESULT_LOOKS, ResultChip } from './result-chip';

interface AnswerProps {
  item: ChecklistItem;
  labelId: string;
  value: string;
  onChange(value: string): void;
}

const choice = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  minHeight: size.touchTarget,
  px: 1.5,
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.control,
  typography: 'subtitle1',
  '&:has(:focus-visible)': focusRing,
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    m: 0,
    opacity: 0,
    cursor: 'pointer',
  },
} as const;

function chosenLook(result: CheckResult) {
  const { text, background } = color.status[RESULT_LOOKS[result].tone];
  return {
    color: text,
    backgroundColor: background,
    borderColor: text,
    boxShadow: `inset 0 0 0 1px ${text}`,
  };
}

function Choices({ item, labelId, value, onChange }: AnswerProps) {
  const { t } = useTranslation('domain');
  const name = useId();
  const isPair = item.type === 'pass_fail';
  const options = isPair
    ? CHECK_RESULTS.map((result) => ({ value: result, label: t(`checks.results.${result}`) }))
    : item.options.map(({ label }) => ({ value: label, label }));

  return (
    <Box
      role="radiogroup"
      aria-labelledby={labelId}
      aria-required={item.mandatory}
      sx={{ display: 'grid', gridTemplateColumns: isPair ? '1fr 1fr' : '100%', gap: 1 }}
    >
      {options.map((option) => {
        const result = resultOf(item, option.value) ?? 'pass';
        const isChosen = option.value === value;
        const Icon = RESULT_LOOKS[result].icon;
        return (
          <Box
            component="label"
            key={option.value}
            sx={choice}
            style={{ justifyContent: isPair ? 'center' : 'start', ...(isChosen && chosenLook(result)) }}
          >
            <input
              type="radio"
              name={name}
              checked={isChosen}
              onChange={() => onChange(option.value)}
              // An optional answer that was tapped by mistake can be taken back.
              onClick={() => isChosen && !item.mandatory && onChange('')}
            />
            {isPair && <Icon aria-hidden size={20} />}
            {option.label}
            {!isPair && isChosen && (
              <Icon aria-hidden size={20} style={{ flexShrink: 0, marginLeft: 'auto' }} />
            )}
          </Box>
        );
      })}
    </Box>
  );
}

function NumberAnswer({ item, labelId, value, onChange }: AnswerProps) {
  const { t } = useTranslation();
  const range = wordRange(t, item);
  const result = resultOf(item, value);
  // An iPhone's keypad of numbers has no minus sign.
  const mayBeNegative = (item.min ?? 0) < 0 || (item.max ?? 1) <= 0;
  return (
    <>
      <InputBase
        value={value}
        autoComplete="off"
        endAdornment={
          item.unit && <span style={{ flexShrink: 0, color: color.textSecondary }}>{item.unit}</span>
        }
        inputProps={{
          'aria-labelledby': labelId,
          'aria-required': item.mandatory,
          inputMode: mayBeNegative ? 'text' : 'decimal',
          maxLength: 20,
        }}
        onChange={({ target }) => onChange(target.value)}
      />
      {range && (
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 1,
            minHeight: 30,
          }}
        >
          <Typography sx={{ color: color.textSecondary }}>{range}</Typography>
          {result && <ResultChip result={result} />}
        </Box>
      )}
    </>
  );
}

export function AnswerControl(props: AnswerProps) {
  const { item, labelId, value, onChange } = props;
  if (item.type === 'numeric') return <NumberAnswer {...props} />;
  if (item.type !== 'text') return <Choices {...props} />;
  return (
    <InputBase
      multiline
      value={value}
      inputProps={{
        'aria-labelledby': labelId,
        'aria-required': item.mandatory,
        maxLength: CHECK_LIMITS.textLength,
      }}
      onChange={({ target }) => onChange(target.value)}
      sx={{ py: 0.75 }}
    />
  );
}
