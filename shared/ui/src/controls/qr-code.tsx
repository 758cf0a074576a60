import { useMemo } from 'react';
import { encode } from 'uqr';
import { color, radius } from '../theme/tokens';

interface QrCodeProps {
  value: string;
  label: string;
  size?: number;
}

/** Imported as `@kerbside/ui/qr-code`, so that only the screens that show one pay for the encoder. */
export function QrCode({ value, label, size = 192 }: QrCodeProps) {
  const { modules, path } = useMemo(() => {
    const code = encode(value, { ecc: 'M', border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { modules: code.size, path: squares.join('') };
  }, [value]);
  return (
    <svg
      role="img"
      aria-label={label}
      width={size}
      height={size}
      viewBox={`0 0 ${modules} ${modules}`}
      shapeRendering="crispEdges"
      style={{ background: color.paper, borderRadius: radius.control, flexShrink: 0 }}
    >
      <path d={path} fill={color.ink} />
    </svg>
  );
}
