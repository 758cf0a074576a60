import { apiUrl } from '@kerbside/api';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { API_REFERENCE_PATH } from '@kerbside/domain/public-api/reference-path';
import { Box, Button, color, fontFamily, Link, NoMatchesState, SearchInput, Typography } from '@kerbside/ui';
import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { SecretText } from '../api-key/secret-text';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import { type Operation, useOperations } from './use-operations';

const referenceUrl = (part = '') => apiUrl(`${API_REFERENCE_PATH}/${part}`);

function OperationRow({ method, path, tag, summary, operationId }: Operation) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '60px minmax(0, 1fr)', typography: 'body2' }}>
      <Box sx={{ fontFamily: fontFamily.mono }}>{method}</Box>
      <div>
        <Link
          href={referenceUrl(`#/${encodeURIComponent(tag)}/${operationId}`)}
          target="_blank"
          aria-label={`${method} ${path}`}
          sx={{ fontFamily: fontFamily.mono, overflowWrap: 'anywhere' }}
        >
          {path}
        </Link>
        <Typography variant="body2" sx={{ color: color.textSecondary }}>
          {summary}
        </Typography>
      </div>
    </Box>
  );
}

export function ApiDocsPage() {
  const { t } = useTranslation('mf-settings');
  const query = useOperations();
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const matches = (operation: Operation) =>
    words.every((word) => Object.values(operation).join(' ').toLowerCase().includes(word));

  return (
    <SettingsPage
      title={t('apiDocs.title')}
      actions={
        <>
          <SearchInput label={t('apiDocs.search')} value={search} onChange={setSearch} />
          <Button variant="contained" endIcon={<ExternalLink />} href={referenceUrl()} target="_blank">
            {t('apiDocs.open')}
          </Button>
        </>
      }
    >
      {!search && (
        <SettingsSection title={t('apiDocs.start.title')} description={t('apiDocs.start.description')}>
          <SecretText text={apiUrl('/api/v2')} copyLabel={t('apiDocs.start.copy')} />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
            <Button component={RouterLink} to="/integrations/api-key">
              {t('apiDocs.start.key')}
            </Button>
            <Button href={referenceUrl('json')} download="kerbside-openapi.json">
              {t('apiDocs.start.download')}
            </Button>
          </Box>
        </SettingsSection>
      )}
      <Loaded query={query}>
        {(operations) => {
          const groups = [...groupBy(operations.filter(matches), ({ tag }) => tag)];
          if (groups.length === 0) return <NoMatchesState onClear={() => setSearch('')} />;
          return groups.map(([tag, rows]) => (
            <SettingsSection key={tag} title={tag}>
              {rows.map((operation) => (
                <OperationRow key={operation.operationId} {...operation} />
              ))}
            </SettingsSection>
          ));
        }}
      </Loaded>
    </SettingsPage>
  );
}
