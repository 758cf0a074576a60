import { Box, Button, useToast } from '@kerbside/ui';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../frame/avatar';
import { type OwnUser, useUpdateOwnUserMutation } from '../generated/endpoints';
import { useOutcomeToast } from './use-outcome-toast';

const SIDE_PIXELS = 192;

/** The middle square, small, so that a phone's photo need not be sent whole. */
async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 2];
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PIXELS, height: SIDE_PIXELS });
  canvas.getContext('2d')?.drawImage(picture, left, top, side, side, 0, 0, SIDE_PIXELS, SIDE_PIXELS);
  return canvas.toDataURL('image/png');
}

export function PortraitPicker({ user }: { user: OwnUser }) {
  const { t } = useTranslation('shell');
  const toast = useToast();
  const report = useOutcomeToast();
  const input = useRef<HTMLInputElement>(null);
  const [update, { isLoading }] = useUpdateOwnUserMutation();
  const save = (image: string | null) =>
    report(update({ body: { data: { image } } }).unwrap(), t('account.details.saved'));

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      <Avatar name={user.first_name} image={user.image} size={48} />
      <input
        ref={input}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = '';
          if (file)
            shrink(file).then(save, () =>
              toast({ severity: 'error', message: t('account.details.notAPicture') }),
            );
        }}
      />
      <Button loading={isLoading} onClick={() => input.current?.click()} sx={{ ml: 1 }}>
        {t('account.details.choosePicture')}
      </Button>
      {user.image && (
        <Button variant="text" onClick={() => save(null)}>
          {t('account.details.removePicture')}
        </Button>
      )}
    </Box>
  );
}
