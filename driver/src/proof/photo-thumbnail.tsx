import { Box, color, hairline, IconButton, radius } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoredImage } from '../storage/phone-database';

interface PhotoThumbnailProps {
  photo: StoredImage;
  number: number;
  onRemove(): void;
}

const frame = {
  position: 'relative',
  aspectRatio: '1',
  overflow: 'hidden',
  border: hairline,
  borderRadius: radius.control,
  '& img': { width: '100%', height: '100%', objectFit: 'cover', position: 'absolute' },
};

const removeButton = {
  position: 'absolute',
  top: 0,
  right: 0,
  '&:hover': { bgcolor: 'transparent' },
  '& .lucide': {
    boxSizing: 'content-box',
    p: 0.5,
    borderRadius: '50%',
    color: color.ink,
    bgcolor: color.paper,
  },
};

export function PhotoThumbnail({ photo, number, onRemove }: PhotoThumbnailProps) {
  const { t } = useTranslation('driver');
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const created = URL.createObjectURL(new Blob([photo.bytes], { type: photo.type }));
    setUrl(created);
    return () => URL.revokeObjectURL(created);
  }, [photo]);

  return (
    <Box sx={frame}>
      <img src={url} alt={t('photos.photo', { number })} />
      <IconButton aria-label={t('photos.remove', { number })} onClick={onRemove} sx={removeButton}>
        <X />
      </IconButton>
    </Box>
  );
}
