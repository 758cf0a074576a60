import { MAX_VIEW_NAME, type ViewScreen } from '@kerbside/domain/job-views/desk-limits';
import { errorMessage, links, useToday } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  hairline,
  IconButton,
  InputBase,
  LoadingState,
  Typography,
  useToast,
} from '@kerbside/ui';
import { Bookmark, Check, Trash2 } from 'lucide-react';
import { type SyntheticEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import {
  type SavedView,
  useDeleteSavedViewMutation,
  useListSavedViewsQuery,
  useSaveViewMutation,
} from '../../generated/endpoints';
import { MenuRow } from '../menu-row';

interface SavedViewsProps {
  /** What is on screen now. */
  screen: ViewScreen;
  search: string;
  date: string | undefined;
  onDone(): void;
}

export function SavedViews({ screen, search, date, onDone }: SavedViewsProps) {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const toast = useToast();
  const navigate = useNavigate();
  const { data, error, refetch } = useListSavedViewsQuery();
  const [saveView, saving] = useSaveViewMutation();
  const [deleteView] = useDeleteSavedViewMutation();
  const [name, setName] = useState('');
  const nameInput = useRef<HTMLInputElement>(null);
  const isReplacing = data?.data.some((view) => view.name.toLowerCase() === name.trim().toLowerCase());

  const complain = (failure: unknown) => toast({ message: errorMessage(failure), severity: 'error' });

  async function save(event: SyntheticEvent) {
    event.preventDefault();
    const reply = await saveView({ body: { data: { name, screen, search } } });
    if (!reply.data) return;
    toast({ message: t('views.saved', { name: reply.data.data.name }) });
    onDone();
  }

  async function remove({ id, ...view }: SavedView) {
    nameInput.current?.focus();
    const reply = await deleteView({ id });
    if (reply.error) return complain(reply.error);
    toast({
      message: t('views.deleted', { name: view.name }),
      onUndo: () =>
        void saveView({ body: { data: view } })
          .unwrap()
          .catch(complain),
    });
  }

  return (
    <>
      <Box sx={{ py: 0.5, overflowY: 'auto' }}>
        {error && (
          <Alert
            severity="error"
            action={<Button onClick={refetch}>{t('ui:failed.retry')}</Button>}
            sx={{ m: 1 }}
          >
            {errorMessage(error)}
          </Alert>
        )}
        {!data && !error && <LoadingState rows={2} />}
        {data?.data.length === 0 && (
          <Typography variant="body2" sx={{ px: 1.5, py: 1, color: color.textSecondary }}>
            {t('views.empty')}
          </Typography>
        )}
        {data?.data.map((view) => {
          const isCurrent = view.screen === screen && view.search === search;
          return (
            <Box key={view.id} sx={{ display: 'flex', alignItems: 'center', pr: 1 }}>
              <MenuRow
                aria-current={isCurrent}
                onClick={() => {
                  void navigate(links.savedView(view, date ?? today));
                  onDone();
                }}
                sx={{ flexShrink: 1, minWidth: 0 }}
              >
                {isCurrent ? <Check aria-hidden /> : <Bookmark aria-hidden />}
                <span>{view.name}</span>
              </MenuRow>
              <IconButton
                size="small"
                aria-label={t('views.delete', { name: view.name })}
                onClick={() => remove(view)}
              >
                <Trash2 />
              </IconButton>
            </Box>
          );
        })}
      </Box>
      <Box
        component="form"
        onSubmit={save}
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, p: 1, borderTop: hairline }}
      >
        <InputBase
          inputRef={nameInput}
          value={name}
          placeholder={t('views.name')}
          inputProps={{ 'aria-label': t('views.name'), maxLength: MAX_VIEW_NAME }}
          onChange={(event) => setName(event.target.value)}
          sx={{ flex: 1 }}
        />
        <Button type="submit" disabled={!name.trim() || saving.isLoading}>
          {t(isReplacing ? 'views.replace' : 'views.save')}
        </Button>
        {saving.error && (
          <Alert severity="error" sx={{ width: '100%' }}>
            {errorMessage(saving.error)}
          </Alert>
        )}
      </Box>
    </>
  );
}
