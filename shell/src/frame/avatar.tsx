import { Box, color } from '@kerbside/ui';

interface AvatarProps {
  name: string;
  image: string | null;
  size: number;
}

/** The user's picture, or their initial. The page's policy loads no picture from another site. */
export function Avatar({ name, image, size }: AvatarProps) {
  const circle = { flexShrink: 0, width: size, height: size, borderRadius: '50%' };
  if (image?.startsWith('data:')) return <Box component="img" alt="" src={image} sx={circle} />;
  return (
    <Box
      aria-hidden
      sx={{
        ...circle,
        display: 'grid',
        placeItems: 'center',
        fontSize: size / 2,
        lineHeight: 1,
        fontWeight: 600,
        color: color.accent,
        backgroundColor: color.selected,
      }}
    >
      {Array.from(name.toLocaleUpperCase())[0]}
    </Box>
  );
}
