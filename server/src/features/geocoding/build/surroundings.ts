import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { townKeys } from '../text/place-keys';
import type { Boundary } from './boundaries';
import type { Point } from './columns';
import { addTo, cellOf, cellsAround } from './geometry';
import type { Extract, Settlement } from './read-extract';

const BLOCK_DEGREES = 0.002;
const SETTLEMENT_CELL_DEGREES = 0.15;
const DISTRICT_SEAT_METERS = 4000;
const MUNICIPAL_LEVELS = [8, 7, 6, 5, 4];
const POSTAL_KINDS = ['city', 'town', 'village'];

export interface SettledPoint extends Point {
  municipality: string;
  /** Every name that may be given as its town. */
  townNames: string[];
}

/** What the tagged addresses of one block agree on: empty if none says, null if they differ. */
interface Block {
  municipality: Boundary | undefined;
  town: string | null;
  postcode: string | null;
  country: string | null;
}

/** Gives a point the town, postcode and country that its tags leave out. */
export class Surroundings {
  private readonly blocks = new Map<number, Block>();
  private readonly settlementCells = new Map<number, Settlement[]>();
  private readonly settlementsByName = new Map<string, Settlement[]>();
  private readonly homes = new Map<Settlement, Boundary | undefined>();
  private readonly knownTowns = new Set<string>();
  private readonly isKnownByTag = new Map<string, boolean>();
  private readonly countries = new Set<string>();

  constructor(private readonly extract: Extract) {
    for (const settlement of extract.settlements) {
      addTo(this.settlementCells, cellOf(settlement, SETTLEMENT_CELL_DEGREES), settlement);
      addTo(this.settlementsByName, settlement.names[0] ?? '', settlement);
      for (const key of settlement.names.flatMap(townKeys)) this.knownTowns.add(key);
    }
    for (const settlement of extract.settlements)
      this.homes.set(settlement, this.municipalityOf(settlement, extract.boundaries.around(settlement)));
    for (let row = 0; row < extract.points.length; row++) this.learnFrom(extract.points.at(row));
  }

  settle(point: Point): SettledPoint {
    const boundaries = this.extract.boundaries.around(point);
    const municipality = this.municipalityOf(point, boundaries);
    const blocks = cellsAround(cellOf(point, BLOCK_DEGREES))
      .flatMap((cell) => this.blocks.get(cell) ?? [])
      .filter((block) => block.municipality === municipality);
    const agreed = (field: 'town' | 'postcode' | 'country') => {
      const values = new Set(blocks.map((block) => block[field]).filter((value) => value !== ''));
      return (values.size === 1 && [...values][0]) || '';
    };
    const settlements = this.settlementsNear(point, municipality);
    const seat = settlements.find(({ kind }) => POSTAL_KINDS.includes(kind)) ?? settlements[0];
    const town =
      this.trustedTown(point, municipality) ||
      agreed('town') ||
      municipality?.names[0] ||
      seat?.names[0] ||
      '';
    const namesake = this.namesake(town, point, 20_000);
    const districts = boundaries.filter(
      ({ level, names: [name = ''] }) =>
        (level ?? 0) > 8 || (level === 7 && this.namesake(name, point, DISTRICT_SEAT_METERS)),
    );
    const postalArea = boundaries.find(({ level }) => level === null);

    return {
      ...point,
      town,
      municipality: municipality?.names[0] ?? '',
      townNames: [
        town,
        point.town,
        ...[namesake, municipality, seat, settlements[0], ...districts].flatMap(
          (named) => named?.names ?? [],
        ),
      ],
      postcode:
        point.postcode ||
        postalArea?.postcode ||
        agreed('postcode') ||
        namesake?.postcode ||
        (municipality ?? districts[0])?.postcode ||
        '',
      country: this.countryAt(point, boundaries) || point.country || agreed('country'),
    };
  }

  /** Where no boundary says, an extract whose addresses all name one country is taken to lie in it. */
  countryAt(point: LatLng, boundaries = this.extract.boundaries.around(point)): string {
    const bounded = boundaries.find(({ country }) => country)?.country;
    return (
      bounded ?? (this.countries.size === 1 && boundaries.length === 0 ? [...this.countries].join('') : '')
    );
  }

  private learnFrom(point: Point): void {
    if (!point.town && !point.postcode && !point.country) return;
    if (point.country) this.countries.add(point.country);
    const cell = cellOf(point, BLOCK_DEGREES);
    const block = this.blocks.get(cell) ?? {
      municipality: this.municipalityOf(point, this.extract.boundaries.around(point)),
      town: '',
      postcode: '',
      country: '',
    };
    const said = { ...point, town: this.trustedTown(point, block.municipality) };
    for (const field of ['town', 'postcode', 'country'] as const) {
      if (said[field] && block[field] !== said[field])
        block[field] = block[field] === '' ? said[field] : null;
    }
    this.blocks.set(cell, block);
  }

  /** Inside a municipality, a tagged town that the map does not otherwise know is taken for a mapper's slip. */
  private trustedTown({ town }: Point, municipality: Boundary | undefined): string {
    if (!town || !municipality) return town;
    const isKnown = this.isKnownByTag.get(town) ?? this.knownTowns.has(townKeys(town)[0] ?? '');
    this.isKnownByTag.set(town, isKnown);
    return isKnown ? town : '';
  }

  /** Above level 7 a boundary is a province, unless it is a city of that name, as Berlin is. */
  private municipalityOf(point: LatLng, boundaries: Boundary[]): Boundary | undefined {
    for (const wanted of MUNICIPAL_LEVELS) {
      const found = boundaries.find(({ level }) => level === wanted);
      if (found && (wanted >= 7 || this.namesake(found.names[0] ?? '', point, 25_000))) return found;
    }
    return undefined;
  }

  private namesake(name: string, point: LatLng, withinMeters: number): Settlement | undefined {
    return this.settlementsByName
      .get(name)
      ?.find((settlement) => distanceMeters(settlement, point) < withinMeters);
  }

  /** Those of the same municipality that reach the point, the likeliest first. */
  private settlementsNear(point: LatLng, municipality: Boundary | undefined): Settlement[] {
    const near: [share: number, settlement: Settlement][] = [];
    for (const cell of cellsAround(cellOf(point, SETTLEMENT_CELL_DEGREES))) {
      for (const settlement of this.settlementCells.get(cell) ?? []) {
        if (this.homes.get(settlement) !== municipality) continue;
        const share = distanceMeters(settlement, point) / settlement.reachMeters;
        if (share <= 1) near.push([share, settlement]);
      }
    }
    // The seat is the one whose reach covers the point best; the first is simply the closest.
    const closest = near.toSorted((a, b) => a[0] * a[1].reachMeters - b[0] * b[1].reachMeters).slice(0, 1);
    const ranked = near.sort((a, b) => a[0] - b[0]);
    return [...closest, ...ranked].map(([, settlement]) => settlement);
  }
}
