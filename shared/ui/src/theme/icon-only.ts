import { breakpoints } from './tokens';

/** For a button with a start icon. Its words stay for screen readers. */
export const iconOnlyOnPhone = {
  [`@media (max-width: ${breakpoints.sm - 1}px)`]: { px: 0, fontSize: 0, '& .MuiButton-startIcon': { m: 0 } },
};
