import { shouldReport } from './should-report';

const last = { place: { lat: 47, lng: 9 }, at: 0 };

test.each([
  ['a moving van', 0.001, 9, false],
  ['a moving van', 0.001, 10, true],
  ['a standing van', 0.0001, 59, false],
  ['a standing van', 0.0001, 60, true],
])('%s, %f degrees and %i s on, reports: %s', (_name, degrees, seconds, expected) => {
  expect(shouldReport({ place: { lat: 47 + degrees, lng: 9 }, at: seconds * 1000 }, last)).toBe(expected);
});

test("the organisation's interval holds back a moving van and a standing one", () => {
  const reports = (lat: number, seconds: number) =>
    shouldReport({ place: { lat, lng: 9 }, at: seconds * 1000 }, last, 120);
  expect([reports(47.1, 119), reports(47, 119), reports(47.1, 120)]).toEqual([false, false, true]);
});
