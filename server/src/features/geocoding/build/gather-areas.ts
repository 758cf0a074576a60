import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { type Catalogue, roundDegrees, type StoredArea, type Street } from '../index/index-format';
import { KeyCollector } from '../index/key-table';
import { postcodeKey, townKeys } from '../text/place-keys';
import { toTexts } from '../text/words';
import { addTo, cluster, meanOf } from './geometry';
import type { Settlement } from './read-extract';

/** Streets further apart than about this are in two towns of one name. */
const TOWN_GAP_DEGREES = 0.08;

/** An outlying part of a town lies no further than this from its centre. */
const EXCLAVE_METERS = 20_000;

type Member = LatLng & { country: string | null };

/** Works out the centre and reach of each town and postcode from the streets that name it. */
export class AreaCollector {
  private readonly towns = new Map<string, Member[]>();
  private readonly postcodes = new Map<string, Member[]>();

  addStreet({ lat, lng, country, town, municipality, postcodes, houses }: Street): void {
    const member = { lat, lng, country };
    for (const name of new Set([town, municipality])) if (name) addTo(this.towns, name, member);
    for (const postcode of postcodes) {
      const within = houses.filter((house) => house.postcode === postcode);
      addTo(this.postcodes, postcode, within.length > 0 ? { ...meanOf(within), country } : member);
    }
  }

  store(settlements: (Settlement & Member)[]): Pick<Catalogue, 'areas' | 'townKeys' | 'postcodeKeys'> {
    const areas: StoredArea[] = [];
    const [towns, postcodes] = [new KeyCollector(), new KeyCollector()];
    function addArea(name: string, members: Member[], centre = meanOf(members), minReach = 0): number {
      const reach = members.reduce((far, member) => Math.max(far, distanceMeters(member, centre)), minReach);
      const country = members.find((member) => member.country)?.country ?? null;
      return (
        areas.push([name, roundDegrees(centre.lat), roundDegrees(centre.lng), Math.round(reach), country]) - 1
      );
    }

    const byName = new Map<string, (Settlement & Member)[]>();
    for (const settlement of settlements) addTo(byName, settlement.names[0] ?? '', settlement);
    const unused = new Set(settlements);
    for (const [name, all] of this.towns) {
      for (const members of cluster(all, TOWN_GAP_DEGREES)) {
        const middle = meanOf(members);
        const away = (place: LatLng) => distanceMeters(place, middle);
        const [centre] = (byName.get(name) ?? [])
          .filter((found) => away(found) < EXCLAVE_METERS)
          .sort((a, b) => away(a) - away(b));
        if (centre) unused.delete(centre);
        towns.add((centre?.names ?? [name]).flatMap(townKeys), addArea(name, members, centre));
      }
    }
    for (const settlement of unused) {
      const { names, reachMeters } = settlement;
      towns.add(names.flatMap(townKeys), addArea(names[0] ?? '', [settlement], settlement, reachMeters));
    }
    for (const [postcode, all] of this.postcodes) {
      for (const members of cluster(all, TOWN_GAP_DEGREES))
        postcodes.add([postcodeKey(toTexts(postcode))], addArea(postcode, members));
    }
    return { areas, townKeys: towns.store(), postcodeKeys: postcodes.store() };
  }
}
