import { toLonLat } from 'ol/proj.js';
import { Camera } from './camera';

const LEEDS = { lat: 53.8, lng: -1.55 };
const YORK = { lat: 53.96, lng: -1.08 };

function cameraOnLeeds() {
  const camera = new Camera();
  camera.view.setViewportSize([800, 600]);
  camera.suggest([LEEDS]);
  return { camera, longitude: () => toLonLat(camera.view.getCenter() ?? [])[0] };
}

beforeAll(() => {
  Object.assign(globalThis, { matchMedia: () => ({ matches: true }) });
});

describe('the camera', () => {
  it('follows the page until the user moves the map', () => {
    const { camera, longitude } = cameraOnLeeds();
    camera.suggest([YORK]);
    expect(longitude()).toBeCloseTo(YORK.lng);

    camera.handToUser();
    camera.suggest([LEEDS]);
    expect(longitude()).toBeCloseTo(YORK.lng);
  });

  it('shows everything again when the user asks', () => {
    const { camera, longitude } = cameraOnLeeds();
    camera.handToUser();
    camera.showAll([YORK]);

    expect(longitude()).toBeCloseTo(YORK.lng);
  });

  it('pans to a chosen place only when it is out of view or covered', () => {
    const { camera, longitude } = cameraOnLeeds();
    const nearby = { ...LEEDS, lng: LEEDS.lng - 0.004 };
    camera.reveal(nearby);
    expect(longitude()).toBeCloseTo(LEEDS.lng, 4);

    camera.reveal(nearby, { coveredLeft: 320 });
    expect(longitude()).toBeLessThan(nearby.lng);
  });
});
