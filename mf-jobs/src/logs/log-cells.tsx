import { color, fontFamily, styled } from '@kerbside/ui';
import type { ReactNode } from 'react';

export const Mono = styled('span')({ fontFamily: fontFamily.mono });

const Line = styled('div')({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });

/** A log's entry on a phone. */
export function TwoLines({ number, what, when }: { number: string; what: ReactNode; when: string }) {
  return (
    <div style={{ minWidth: 0 }}>
      <Line>
        <Mono sx={{ mr: 1 }}>{number}</Mono>
        {what}
      </Line>
      <Line sx={{ color: color.textSecondary }}>{when}</Line>
    </div>
  );
}
