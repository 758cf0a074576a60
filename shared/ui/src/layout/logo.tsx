import { useTranslation } from 'react-i18next';
import { color } from '../theme/tokens';

interface LogoProps {
  size?: number;
  markOnly?: boolean;
}

/** A K whose stem is the kerb and whose arms are a route that stops beside it. */
export function Logo({ size = 24, markOnly = false }: LogoProps) {
  const { t } = useTranslation('ui');
  return (
    <span
      role="img"
      aria-label={t('product')}
      style={{ display: 'inline-flex', alignItems: 'center', gap: size / 3, color: color.text }}
    >
      <svg aria-hidden="true" width={size} height={size} viewBox="0 0 24 24" style={{ flexShrink: 0 }}>
        <rect width="24" height="24" rx="6" fill={color.accent} />
        <path
          d="M7.5 6.5v11M16.5 6.5 11.5 12l2.2 2.4"
          fill="none"
          stroke={color.onAccent}
          strokeWidth="2.4"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
        <circle cx="16.6" cy="17.2" r="1.7" fill={color.onAccent} />
      </svg>
      {!markOnly && (
        <span style={{ fontSize: size * 0.68, fontWeight: 600, letterSpacing: '-0.02em' }}>
          {t('product')}
        </span>
      )}
    </span>
  );
}
