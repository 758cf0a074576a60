import { type Area, checkArea, isInArea } from './area';

const polygon = (...corners: [number, number][]): Area => ({
  kind: 'polygon',
  corners: corners.map(([lat, lng]) => ({ lat, lng })),
});

describe('an area', () => {
  const horseshoe = polygon(
    [50, 10],
    [50, 10.03],
    [50.03, 10.03],
    [50.03, 10.02],
    [50.01, 10.02],
    [50.01, 10.01],
    [50.03, 10.01],
    [50.03, 10],
  );

  it.each([
    [50.02, 10.005, true],
    [50.02, 10.015, false],
    [50.01, 10.005, true],
    [50.02, 9.99, false],
    [50.02, -170, false],
  ])('that is concave holds %d, %d: %s', (lat, lng, isInside) => {
    expect(isInArea(horseshoe, { lat, lng })).toBe(isInside);
  });

  it('takes in what lies within the margin', () => {
    const place = { lat: 49.9998, lng: 10.01 };

    expect([0, 20, 25].map((margin) => isInArea(horseshoe, place, margin))).toEqual([false, false, true]);
  });

  it('may cross the antimeridian', () => {
    const island = polygon([-17, 179.9], [-17, -179.9], [-16.8, -179.9], [-16.8, 179.9]);

    expect(checkArea(island)).toBeNull();
    expect([179.95, -179.95, 0].map((lng) => isInArea(island, { lat: -16.9, lng }))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
