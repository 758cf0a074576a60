import { describe, expect, it } from 'vitest';
import { readConfig } from './config';

describe('settings', () => {
  it('need nothing to be set, and take an empty variable for an unset one', () => {
    expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      databaseUrl: undefined,
      trustProxy: false,
      defaultPlan: 'advanced',
    });
  });

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['HOST', 'not a host'],
    ['DATABASE_URL', 'mysql://user:secret@db/kerbside'],
    ['PUBLIC_URL', 'deliveries.example.com'],
    ['PUBLIC_URL', 'https://example.com/kerbside'],
    ['TRACKING_URL', 'ftp://example.com'],
    ['TRUST_PROXY', 'maybe'],
    ['OFFLINE', 'sometimes'],
    ['SIGNUP', 'ajar'],
    ['DEFAULT_PLAN', 'gold'],
  ])('refuse %s=%s by name, without repeating the value', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must `));
    expect(() => readConfig({ [name]: value })).not.toThrow(value);
  });

  it('name every bad setting at once', () => {
    expect(() => readConfig({ PORT: 'x', DEMO: 'x' })).toThrow(/PORT.*\nDEMO/);
  });

  it('drop the closing slash of an address', () => {
    expect(readConfig({ PUBLIC_URL: 'https://example.com/' }).publicUrl).toBe('https://example.com');
  });

  it('reach for no default basemap when offline, but keep a chosen one', () => {
    expect(readConfig({}).basemapUrl).toMatch(/^https:/);
    expect(readConfig({ OFFLINE: '1' }).basemapUrl).toBeNull();
    expect(readConfig({ OFFLINE: '1', BASEMAP_URL: 'http://localhost:8080/tiles' }).basemapUrl).toMatch(
      /8080/,
    );
  });
});
