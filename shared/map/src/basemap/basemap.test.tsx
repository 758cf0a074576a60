import { UiProvider } from '@kerbside/ui';
import { render, screen } from '@testing-library/react';
import { MapView } from '../view/map-view';
import { fetchTileSet } from './tile-set';
import { unwrapRing } from './unwrap-ring';

const TILES_URL = 'https://tiles.example.com/planet/tiles.json';

function answerWith(body: object) {
  const response = Object.defineProperty(Response.json(body), 'url', { value: TILES_URL });
  return jest.spyOn(globalThis, 'fetch').mockResolvedValue(response);
}

function renderMap(tilesUrl: string | null) {
  render(<MapView label="Map" tilesUrl={tilesUrl} fit={[]} />, { wrapper: UiProvider });
}

describe('the basemap', () => {
  it('credits OpenStreetMap when it has streets', async () => {
    answerWith({ tiles: ['https://tiles.example.com/{z}/{x}/{y}.pbf'] });
    renderMap(TILES_URL);

    expect(await screen.findByRole('link', { name: '© OpenStreetMap contributors' })).toBeVisible();
    expect(screen.queryByText('Streets are not available')).toBeNull();
  });

  it('asks nobody for tiles on an offline installation', async () => {
    const fetched = answerWith({});
    renderMap(null);

    expect(await screen.findByText('Streets are not available')).toBeVisible();
    expect(fetched).not.toHaveBeenCalled();
  });

  it.each([
    [
      'is unreachable',
      () => jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch')),
    ],
    ['names no tiles', () => answerWith({ error: 'Not found' })],
  ])('falls back to outlines when the tile server %s', async (_case, breakServer) => {
    breakServer();
    renderMap(TILES_URL);

    expect(await screen.findByText('Streets are not available')).toBeVisible();
  });

  it('finds tiles whose address is relative to their description', async () => {
    answerWith({ tiles: ['{z}/{x}/{y}.pbf'] });

    expect((await fetchTileSet(TILES_URL)).urlTemplate).toBe(
      'https://tiles.example.com/planet/{z}/{x}/{y}.pbf',
    );
  });

  it('keeps a country that crosses the antimeridian in one piece', () => {
    const ring = [179, -179, -178, 179].map((lng) => [lng, 65]);

    expect(unwrapRing(ring).map(([lng]) => lng)).toEqual([179, 181, 182, 179]);
  });
});
