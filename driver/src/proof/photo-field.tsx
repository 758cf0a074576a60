import { Alert, Box } from '@kerbside/ui';
import { Camera, Images } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../layout/section';
import type { StoredImage } from '../storage/phone-database';
import { PhotoButton } from './photo-button';
import { PhotoThumbnail } from './photo-thumbnail';
import { MAX_PHOTO_MEGABYTES, shrinkPhoto } from './proof-images';

interface PhotoFieldProps {
  photos: StoredImage[];
  min: number;
  max: number;
  /** The longest side, in pixels. */
  size: number;
  onChange(change: (photos: StoredImage[]) => StoredImage[]): void;
  /** Proof must not be confirmed while a photo is still on its way into it. */
  onBusy(isBusy: boolean): void;
}

type Problem = 'noPhoto' | 'tooMany' | 'tooLarge' | 'unreadable';

export function PhotoField({ photos, min, max, size, onChange, onBusy }: PhotoFieldProps) {
  const { t } = useTranslation('driver');
  const [problem, setProblem] = useState<Problem | null>(null);
  const additions = useRef(0);

  async function addOne(file: File) {
    if (file.size > MAX_PHOTO_MEGABYTES * 1024 * 1024) return setProblem('tooLarge');
    try {
      const photo = await shrinkPhoto(file, size);
      onChange((current) => [...current, photo].slice(0, max));
    } catch {
      setProblem('unreadable');
    }
  }

  async function add(files: File[]) {
    const room = max - photos.length;
    setProblem(files.length > room ? 'tooMany' : null);
    additions.current++;
    onBusy(true);
    // One at a time: a decoded photo takes tens of megabytes.
    for (const file of files.slice(0, room)) await addOne(file);
    onBusy(--additions.current > 0);
  }

  return (
    <Section
      title={min > 0 ? t('photos.atLeast', { min }) : t('photos.title')}
      aside={t('photos.count', { number: photos.length, max })}
    >
      {photos.length > 0 && (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 1 }}>
          {photos.map((photo, index) => (
            <PhotoThumbnail
              key={photo.id}
              photo={photo}
              number={index + 1}
              onRemove={() => onChange((current) => current.filter(({ id }) => id !== photo.id))}
            />
          ))}
        </Box>
      )}
      {photos.length < max && (
        <Box sx={{ display: 'flex', gap: 1 }}>
          {/* A refused camera looks the same to a page as a change of mind. */}
          <PhotoButton useCamera icon={<Camera />} onFiles={add} onCancel={() => setProblem('noPhoto')}>
            {t('photos.take')}
          </PhotoButton>
          <PhotoButton icon={<Images />} onFiles={add}>
            {t('photos.choose')}
          </PhotoButton>
        </Box>
      )}
      {problem && (
        <Alert severity={problem === 'noPhoto' ? 'info' : 'error'}>
          {t(`photos.${problem}`, { max, megabytes: MAX_PHOTO_MEGABYTES })}
        </Alert>
      )}
    </Section>
  );
}
