import { Box, color, Typography } from '@kerbside/ui';

/** Heads a form, so that nobody fills it in for the wrong door. */
export function StopHeading({ code, address }: { code: string; address: string | null }) {
  return (
    <Box>
      <Typography variant="mono" component="p" sx={{ color: color.textSecondary }}>
        {code}
      </Typography>
      <Typography sx={{ fontWeight: 500 }}>{address}</Typography>
    </Box>
  );
}
