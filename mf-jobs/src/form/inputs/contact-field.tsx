import { skipToken } from '@kerbside/api';
import type { Stop } from '@kerbside/domain/addresses/placing';
import { comboboxProps, moveHighlight } from '@kerbside/platform/addresses/suggestion-list';
import { Box, color, hairline, radius, TextField, Typography } from '@kerbside/ui';
import { useField, useFormikContext } from 'formik';
import { type KeyboardEvent, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Contact, useListContactsQuery } from '../../generated/endpoints';
import type { JobFormValues } from '../form-values';
import { usePausedValue } from '../use-paused-value';
import type { InputProps } from './typed-input';
import { withContact } from './with-contact';

const MIN_QUERY = 2;
const MAX_QUERY = 100;
const MAX_CONTACTS = 6;

const list = {
  position: 'absolute',
  top: '100%',
  insetInline: 0,
  zIndex: 2,
  mt: 0.5,
  p: 0.5,
  bgcolor: color.surface,
  border: hairline,
  borderRadius: radius.control,
} as const;

const option = {
  px: 1,
  py: 0.75,
  borderRadius: radius.chip,
  cursor: 'pointer',
  overflowWrap: 'anywhere',
  '&:hover': { bgcolor: color.hover },
  '&[aria-selected=true]': { bgcolor: color.selected },
} as const;

/** A name that looks contacts up as it is typed. Choosing one fills in the rest of the stop. */
export function ContactField({ stop, sx, ...props }: InputProps & { stop: Stop }) {
  const { t } = useTranslation('mf-jobs');
  const listId = useId();
  const { setValues } = useFormikContext<JobFormValues>();
  const [{ value }] = useField<string>(props.name);
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const [chosen, setChosen] = useState<Contact>();

  const query = usePausedValue(isOpen ? value.trim().slice(0, MAX_QUERY) : '');
  const isAsking = isOpen && query.length >= MIN_QUERY;
  const { data, error } = useListContactsQuery(isAsking ? { query, limit: MAX_CONTACTS } : skipToken);
  const contacts = (isAsking && !error && data?.data) || [];

  function show(open: boolean) {
    setOpen(open);
    setActive(-1);
  }

  function choose(contact: Contact) {
    void setValues((values) => withContact(values, stop, contact, chosen));
    setChosen(contact);
    show(false);
  }

  function onKeyDown(event: KeyboardEvent) {
    const next = moveHighlight(event, contacts.length, active);
    const highlighted = contacts[active];
    if (next !== null) setActive(next);
    else if (event.key === 'Enter' && highlighted) choose(highlighted);
    else if (event.key === 'Escape' && contacts.length > 0) show(false);
    else return;
    // The form must not submit, nor its dialog close.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Box
      onChange={() => show(true)}
      onBlur={() => show(false)}
      onKeyDown={onKeyDown}
      sx={[{ position: 'relative', minWidth: 0 }, ...(Array.isArray(sx) ? sx : [sx])]}
    >
      <TextField
        {...props}
        autoComplete="off"
        placeholder={props.disabled ? undefined : t('form.contacts.placeholder')}
        inputProps={comboboxProps(listId, contacts.length, active)}
      />
      {contacts.length > 0 && (
        <Box
          id={listId}
          role="listbox"
          aria-label={t('form.contacts.list')}
          // The focus stays in the input.
          onMouseDown={(event) => event.preventDefault()}
          sx={list}
        >
          {contacts.map((contact, index) => (
            <Box
              key={contact.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => choose(contact)}
              sx={option}
            >
              {[contact.name, contact.last_name].filter(Boolean).join(' ')}
              <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
                {[contact.company_name, contact.address].filter(Boolean).join(' · ')}
              </Typography>
            </Box>
          ))}
        </Box>
      )}
    </Box>
  );
}
