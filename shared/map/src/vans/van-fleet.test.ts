import { toLonLat } from 'ol/proj.js';
import { VanFleet } from './van-fleet';

const at = (minute: number, lng: number) => ({
  lat: 50,
  lng,
  heading: null,
  tracked_at: `2027-03-04T09:0${minute}:00.000Z`,
});

function fleetWithVan({ glides }: { glides: boolean }) {
  const fleet = new VanFleet(() => glides);
  fleet.setVans([{ id: 'van', position: at(0, 10) }], 0);
  const longitude = () =>
    toLonLat(fleet.source.getFeatureById('van')?.getGeometry()?.getCoordinates() ?? [])[0];
  return { fleet, longitude };
}

describe('the vans on a map', () => {
  it('glide to a new position and stop there', () => {
    const { fleet, longitude } = fleetWithVan({ glides: true });
    fleet.move('van', at(1, 11), 5000);

    fleet.advance(5500);
    expect(fleet.hasMoves).toBe(true);
    expect(longitude()).toBeCloseTo(10.5);
    fleet.advance(9000);
    expect(fleet.hasMoves).toBe(false);
    expect(longitude()).toBeCloseTo(11);
  });

  it('are not pulled back by a fetch that is older than the feed', () => {
    const { fleet, longitude } = fleetWithVan({ glides: false });
    fleet.move('van', at(2, 12), 0);
    fleet.setVans([{ id: 'van', position: at(1, 11) }], 0);
    fleet.advance(0);

    expect(longitude()).toBeCloseTo(12);
  });

  it('appear with their first live position', () => {
    const fleet = new VanFleet(() => true);
    fleet.setVans([{ id: 'van', position: null }], 0);
    expect(fleet.source.getFeatures()).toHaveLength(0);

    fleet.move('van', at(1, 11), 0);
    expect(fleet.source.getFeatures()).toHaveLength(1);
  });

  it('leave when they are no longer listed, whatever the feed still says', () => {
    const { fleet } = fleetWithVan({ glides: false });
    fleet.setVans([], 0);
    fleet.move('van', at(1, 11), 0);

    expect(fleet.source.getFeatures()).toHaveLength(0);
  });
});
