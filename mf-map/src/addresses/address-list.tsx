import { Box, color, focusRing, fontFamily, hairline, pageGutter, styled, Typography } from '@kerbside/ui';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayAddress } from '../generated/endpoints';
import { AddressStateChip } from './address-state-chip';
import { keyOf } from './use-address-queue';

const Row = styled('button')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  columnGap: 8,
  width: '100%',
  padding: '6px 16px',
  border: 0,
  borderBottom: hairline,
  color: color.text,
  background: 'none',
  textAlign: 'start',
  cursor: 'pointer',
  [theme.breakpoints.up('md')]: { paddingInline: 24 },
  '& > span:first-of-type > span': {
    display: 'block',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& small': { ...theme.typography.caption, fontFamily: fontFamily.mono, color: color.textSecondary },
  '&:hover': { backgroundColor: color.hover },
  '&[aria-current=true]': { backgroundColor: color.selected },
  '&:focus-visible': { ...focusRing, outlineOffset: -2 },
}));

interface AddressListProps {
  addresses: DayAddress[];
  total: number;
  position: number;
  onOpen(position: number): void;
}

export function AddressList({ addresses, total, position, onOpen }: AddressListProps) {
  const { t } = useTranslation('mf-map');
  const list = useRef<HTMLUListElement>(null);
  // Only the list scrolls: on a phone, scrolling the page would take the editor out of sight.
  useEffect(() => {
    const [frame, row] = [list.current?.parentElement, list.current?.children[position]];
    if (!frame || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight - frame.clientHeight;
    frame.scrollTop = Math.min(row.offsetTop, Math.max(frame.scrollTop, lowest));
  }, [position]);

  return (
    <Box sx={{ position: 'relative', flex: { lg: '1 1 0' }, minHeight: 96, overflowY: 'auto' }}>
      <Box component="ul" ref={list} aria-label={t('addresses.title')} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {addresses.map((address, index) => (
          <li key={keyOf(address)}>
            <Row type="button" aria-current={index === position} onClick={() => onOpen(index)}>
              <span>
                <span>{address.address}</span>
                <span>
                  <small>
                    {address.stop === 'pick_up'
                      ? t('addresses.pickUpOf', { do_number: address.do_number })
                      : address.do_number}
                  </small>
                </span>
              </span>
              <AddressStateChip state={address.state} />
            </Row>
          </li>
        ))}
      </Box>
      {total > addresses.length && (
        <Typography variant="body2" sx={{ px: pageGutter, py: 1.5, color: color.textSecondary }}>
          {t('addresses.more', { count: total - addresses.length })}
        </Typography>
      )}
    </Box>
  );
}
