import { errorMessage, useUrlState } from '@kerbside/platform';
import { ListLayout } from '@kerbside/platform/paging/list-layout';
import { Button, FailedState, LoadingState, PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { CardEditor } from '../cards/card-editor';
import { CardList } from '../cards/card-list';
import { TableEditor } from '../lookup-tables/table-editor';
import { TableList } from '../lookup-tables/table-list';
import { ModifierEditor } from '../modifiers/modifier-editor';
import { ModifierList } from '../modifiers/modifier-list';
import { type RuleBook, useRuleBook } from './use-rule-book';

const TABS = ['cards', 'modifiers', 'tables'] as const;
const LISTS = { cards: CardList, modifiers: ModifierList, tables: TableList };
const NEW = 'new';

export function ManageCardsPage() {
  const { t } = useTranslation('mf-billing-rates');
  const { read, change } = useUrlState<'tab' | 'edit' | 'copy'>();
  const { book, error, retry } = useRuleBook();
  const tab = TABS.find((name) => name === read('tab')) ?? 'cards';
  const [editId, copyId] = [read('edit'), read('copy')];

  function editorProps<Rule extends { id: string; name: string }>(rules: Rule[], loaded: RuleBook) {
    const [rule, copied] = [editId, copyId].map((wanted) => rules.find(({ id }) => id === wanted));
    return {
      book: loaded,
      rule,
      // A copy takes no client away from its original.
      model:
        rule ??
        (copied && { ...copied, name: t('rates.editor.copyOf', { name: copied.name }), group_ids: [] }),
      onCopy: () => change({ edit: NEW, copy: editId }),
      onClose: () => change({ edit: null, copy: null }),
    };
  }

  if (book && (editId === NEW || book[tab].some(({ id }) => id === editId))) {
    if (tab === 'cards') return <CardEditor key={editId} {...editorProps(book.cards, book)} />;
    if (tab === 'modifiers') return <ModifierEditor key={editId} {...editorProps(book.modifiers, book)} />;
    return <TableEditor key={editId} {...editorProps(book.tables, book)} />;
  }

  const addButton = (variant?: 'contained') => (
    <Button variant={variant} startIcon={<Plus />} disabled={!book} onClick={() => change({ edit: NEW })}>
      {t(`rates.${tab}.add`)}
    </Button>
  );
  function list() {
    if (error) return <FailedState description={errorMessage(error)} onRetry={retry} />;
    if (!book) return <LoadingState />;
    const List = LISTS[tab];
    return <List book={book} addButton={addButton()} onOpen={({ id }) => change({ edit: id })} />;
  }

  return (
    <>
      <PageHeader title={t('rates.cards.title')} actions={addButton('contained')} />
      <Tabs
        label={t('rates.cards.title')}
        options={TABS.map((value) => ({ value, label: t(`rates.${value}.title`) }))}
        value={tab}
        onChange={(next) => change({ tab: next === 'cards' ? null : next })}
        sx={{ px: pageGutter, boxShadow: 'none' }}
      />
      <ListLayout>{list()}</ListLayout>
    </>
  );
}
