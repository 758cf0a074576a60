import {
  type LookupTable,
  type PriceModifier,
  type RateCard,
  useListLookupTablesQuery,
  useListPriceModifiersQuery,
  useListRateCardsQuery,
} from '../generated/endpoints';

export interface RuleBook {
  cards: RateCard[];
  modifiers: PriceModifier[];
  tables: LookupTable[];
}

/** The book is undefined until all three lists have come. */
export function useRuleBook() {
  const queries = [
    useListRateCardsQuery(),
    useListPriceModifiersQuery(),
    useListLookupTablesQuery(),
  ] as const;
  const [{ data: cards }, { data: modifiers }, { data: tables }] = queries;
  const book: RuleBook | undefined = cards &&
    modifiers &&
    tables && { cards: cards.data, modifiers: modifiers.data, tables: tables.data };
  return {
    book,
    error: queries.find(({ error }) => error)?.error,
    retry: () => void queries.map((query) => query.refetch()),
  };
}
