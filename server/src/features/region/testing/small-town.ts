import { writeFile } from 'node:fs/promises';
import type { LatLng } from '@kerbside/domain/positions/distance';
import type { OsmTags } from '../read-osm';
import { encodeOsmBlocks, type OsmData } from './encode-osm';
import { encodeTiles } from './encode-tiles';

/*
 *                  Valley Road
 *            ┌────────────────────────┐
 *   Millbrook grid ──── toll road ──── Eastwick grid
 *        │ Bridge Lane (3.5 m) and the longer Quarry Road
 *      the yard
 *
 *   Heron Island, with a street and no bridge
 */

type Spot = [eastMeters: number, northMeters: number];

const BLOCK_METERS = 200;
const GRID = [0, 1, 2, 3].map((step) => step * BLOCK_METERS);
const HOUSES_PER_STREET = 12;

/** The towns share "High Street" and "Church Road". Narrow Lane is one-way, northwards. */
const TOWNS = [
  {
    name: 'Millbrook',
    postcode: '1000',
    east: 0,
    rows: ['High Street', 'Church Road', 'Orchard Avenue', 'Saint Anne Street'],
    columns: ['Station Road', 'Narrow Lane', 'Mühlestrasse', 'Park Drive'],
  },
  {
    name: 'Eastwick',
    postcode: '2000',
    east: 4000,
    rows: ['High Street', 'Harbour Road', 'Church Road', "Rue de l'Église"],
    columns: ['Market Street', 'Victoria Terrace', 'Schulweg', 'Windmill Close'],
  },
];

export interface TownAddress extends LatLng {
  street: string;
  number: string;
  postcode: string;
  town: string;
}

/** A made-up map. Another `origin` gives a second region, far from the first. */
export function smallTown(origin: LatLng = { lat: 50, lng: 10 }) {
  const data: OsmData = { nodes: [], ways: [], relations: [] };
  const addresses: TownAddress[] = [];
  const junctions = new Map<string, number>();

  const at = ([east, north]: Spot): LatLng => ({
    lat: Number((origin.lat + north / 111_195).toFixed(6)),
    lng: Number((origin.lng + east / 111_195 / Math.cos((origin.lat * Math.PI) / 180)).toFixed(6)),
  });

  function addNode(spot: Spot, tags?: OsmTags): number {
    const { lat, lng } = at(spot);
    return data.nodes.push({ type: 'node', id: data.nodes.length + 1, lat, lon: lng, tags });
  }

  function addWay(tags: OsmTags, ...spots: Spot[]): number {
    const refs = spots.map((spot) => {
      const id = junctions.get(String(spot)) ?? addNode(spot);
      junctions.set(String(spot), id);
      return id;
    });
    return data.ways.push({ type: 'way', id: data.ways.length + 1, refs, tags });
  }

  function addSquare(tags: OsmTags, [east, north]: Spot, reach: number): number {
    const [west, south] = [east - reach, north - reach];
    const [right, top] = [east + reach, north + reach];
    return addWay(tags, [west, south], [right, south], [right, top], [west, top], [west, south]);
  }

  /** Odd numbers are nodes with a whole address; even ones are outlines with only street and number. */
  function addHouse(spot: Spot, address: Omit<TownAddress, keyof LatLng>): void {
    const tags = { 'addr:street': address.street, 'addr:housenumber': address.number };
    if (Number(address.number) % 2 === 0) addSquare({ ...tags, building: 'house' }, spot, 5);
    else addNode(spot, { ...tags, 'addr:postcode': address.postcode, 'addr:city': address.town });
    addresses.push({ ...address, ...at(spot) });
  }

  for (const { name: town, postcode, east, rows, columns } of TOWNS) {
    const addStreet = (street: string, place: (along: number, aside: number) => Spot) => {
      const oneWay: OsmTags = street === 'Narrow Lane' ? { oneway: 'yes' } : {};
      addWay({ highway: 'residential', name: street, ...oneWay }, ...GRID.map((along) => place(along, 0)));
      for (let index = 0; index < HOUSES_PER_STREET; index++) {
        const spot = place(50 + 100 * Math.floor(index / 2), index % 2 ? -15 : 15);
        addHouse(spot, { street, number: String(index + 1), postcode, town });
      }
    };
    for (const [row, street] of rows.entries())
      addStreet(street, (along, aside) => [east + along, row * BLOCK_METERS + aside]);
    for (const [column, street] of columns.entries())
      addStreet(street, (along, aside) => [east + column * BLOCK_METERS + aside, along]);
    addNode([east + 300, 300], { place: 'town', name: town });
    data.relations.push({
      type: 'relation',
      id: data.relations.length + 1,
      members: [{ type: 'way', ref: addSquare({}, [east + 300, 300], 1000), role: 'outer' }],
      tags: { type: 'boundary', boundary: 'administrative', admin_level: '8', name: town },
    });
  }

  addWay({ highway: 'primary', name: 'Turnpike', toll: 'yes', maxspeed: '100' }, [600, 0], [4000, 0]);
  addWay({ highway: 'secondary', name: 'Valley Road' }, [600, 600], [1000, 3000], [3600, 3000], [4000, 600]);
  addWay({ highway: 'tertiary', name: 'Bridge Lane' }, [0, 0], [0, -200]);
  addWay({ highway: 'tertiary', name: 'Bridge Lane', maxheight: '3.5' }, [0, -200], [0, -300]);
  addWay({ highway: 'tertiary', name: 'Bridge Lane' }, [0, -300], [0, -600]);
  addWay({ highway: 'tertiary', name: 'Quarry Road' }, [0, 600], [-600, 600], [-600, -600], [0, -600]);

  addSquare({ highway: 'residential', name: 'Shore Road' }, [2000, -3000], 150);
  addNode([2000, -3000], { place: 'village', name: 'Heron Island' });
  addHouse([2000, -2835], { street: 'Shore Road', number: '1', postcode: '3000', town: 'Heron Island' });

  const blocks = encodeOsmBlocks(data);
  return {
    data,
    addresses,
    places: {
      millbrook: at([300, 0]),
      eastwick: at([4300, 0]),
      oneWayStart: at([200, 250]),
      oneWayEnd: at([200, 350]),
      beforeBridge: at([0, -100]),
      beyondBridge: at([0, -450]),
      island: at([2000, -2835]),
      /** Within the map's bounds, and far from any road. */
      moor: at([4500, -2500]),
    },
    /** The file's blocks, in order, for a test that cuts it short. */
    blocks,
    writeTo: (path: string) => writeFile(path, Buffer.concat(blocks)),
    writeTilesTo: (path: string) => writeFile(path, encodeTiles(data)),
  };
}
