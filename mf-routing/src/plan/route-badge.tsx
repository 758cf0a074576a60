import { styled } from '@kerbside/ui';

const Stripe = styled('span')({
  display: 'inline-block',
  flexShrink: 0,
  width: 10,
  height: 10,
  borderRadius: 3,
});

/** A route's colour, beside its name. */
export function RouteBadge({ color }: { color: string }) {
  return <Stripe aria-hidden style={{ backgroundColor: color }} />;
}
