import { color, hairline, radius } from '@kerbside/ui';
import { Check, House, type LucideIcon, Package, Truck, Warehouse } from 'lucide-react';

const STREETS = [
  'M0 80H560M0 180H400L460 240H560M0 290H560',
  'M80 0V360M200 0V360M330 0V360M460 0V360M200 235H330M330 130H560M140 80V180M395 0V80',
].join('');
const DRIVEN = 'M80 290V180H200V80H330V130';
const AHEAD = 'M330 130V180H400L460 240V290';

const { completed, assigned, underWay, unassigned } = color.status;
const STOPS: { x: number; y: number; Icon: LucideIcon; tone: typeof completed }[] = [
  { x: 80, y: 290, Icon: Warehouse, tone: unassigned },
  { x: 140, y: 180, Icon: Check, tone: completed },
  { x: 200, y: 115, Icon: Check, tone: completed },
  { x: 275, y: 80, Icon: Check, tone: completed },
  { x: 395, y: 180, Icon: Package, tone: assigned },
  { x: 460, y: 290, Icon: House, tone: assigned },
];

/** A van part of the way through its round. */
export function RoundIllustration() {
  const frame = { maxWidth: '100%', border: hairline, borderRadius: radius.dialog, background: color.hover };
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 560 360"
      width={560}
      fill="none"
      strokeLinejoin="round"
      style={frame}
    >
      <rect x={214} y={194} width={102} height={27} rx={6} fill={completed.background} />
      <rect x={474} y={14} width={100} height={102} rx={6} fill={completed.background} />
      <path d={STREETS} stroke={color.surface} strokeWidth={12} />
      <path d="M-10 130C40 120 30 40 120 30S220 30 260-20" stroke={underWay.background} strokeWidth={22} />
      <g stroke={color.accent} strokeWidth={4} strokeLinecap="round">
        <path d={DRIVEN} />
        <path d={AHEAD} strokeDasharray="1 9" />
      </g>
      {STOPS.map(({ x, y, Icon, tone }) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r={15} fill={tone.background} stroke={tone.text} strokeWidth={1.5} />
          <Icon x={-8} y={-8} size={16} strokeWidth={2.25} color={tone.text} />
        </g>
      ))}
      <g transform="translate(330 135)">
        <circle r={30} fill={color.accent} opacity={0.15} />
        <circle r={20} fill={color.accent} />
        <Truck x={-11} y={-11} size={22} color={color.onAccent} />
      </g>
    </svg>
  );
}
