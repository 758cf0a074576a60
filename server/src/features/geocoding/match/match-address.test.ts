import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { OsmTags } from '../../region/read-osm';
import { encodeOsmBlocks } from '../../region/testing/encode-osm';
import { smallTown } from '../../region/testing/small-town';
import { hasRealRegion, realFile } from '../../roads/testing/real-region';
import { buildAddressIndex } from '../build-address-index';
import { AddressIndex } from '../index/address-index';
import { KeyCollector, KeyTable } from '../index/key-table';
import { keyWords } from '../stops';
import { editDistance } from '../text/edit-distance';
import { matchAddress } from './match-address';
import { suggestAddresses } from './suggest-addresses';

const town = smallTown();
const places = new Map<string, LatLng>(
  town.addresses.map((at) => [`${at.street} ${at.number} ${at.town}`, at]),
);
let root = '';
let indexes: AddressIndex[] = [];

/** Adds the ways of mapping an address, and of naming a street, that the town lacks. */
function addForeignHouses() {
  const { nodes, ways, relations } = town.data;
  const addNode = ({ lat, lng }: LatLng, tags?: OsmTags) =>
    nodes.push({ type: 'node', id: nodes.length + 1, lat, lon: lng, tags });
  function spot(name: string): LatLng {
    const place = { lat: 51 + places.size * 0.02, lng: 11 };
    places.set(name, place);
    return place;
  }
  function addOutline({ lat, lng }: LatLng): number {
    const refs = [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ].map(([north = 0, east = 0]) => addNode({ lat: lat + north / 1e4, lng: lng + east / 1e4 }));
    return ways.push({ type: 'way', id: ways.length + 1, refs: [...refs, ...refs.slice(0, 1)] });
  }
  const addRelation = (tags: OsmTags, type: 'node' | 'way', ref: number, role: string) =>
    relations.push({ type: 'relation', id: relations.length + 1, tags, members: [{ type, ref, role }] });

  for (const line of [
    'Avinguda del Consell General|27|AD200|Pas de la Casa|AD',
    'Carrer de la Unió|19-23|AD700|Escaldes-Engordany|AD',
    'Calle de Alcalá|42|28014|Madrid|ES',
    'Boulevard Saint-Germain|12 bis|75005|Paris|FR',
    'Rue du 8 Mai 1945|3|69100|Villeurbanne|FR',
    'Via Giuseppe Garibaldi|7/A|10122|Torino|IT',
    'Via della Scala|12|50123|Firenze|IT',
    'Oberfeld|36|9495|Triesen|LI',
    'Burgemeester de Withstraat|15|3732 EK|De Bilt|NL',
    'North Main Street|12345|62701|Springfield|US',
    'West 5th Avenue|20|43201|Columbus|US',
    'Downing Street|10|SW1A 2AA|London|GB',
    'Nørrebrogade|4|2200|København|DK',
    'Тверская улица|6|125009|Москва|RU',
  ]) {
    const [street = '', number = '', postcode = '', city = '', country = ''] = line.split('|');
    const tags = {
      'addr:street': street,
      'addr:housenumber': number,
      'addr:postcode': postcode,
      'addr:city': city,
    };
    addNode(spot(street), { ...tags, 'addr:country': country });
  }
  const [hamlet, related, courtyard] = [spot('hamlet'), spot('related'), spot('courtyard')];
  addNode({ ...related, lng: 11.002 }, { place: 'village', name: 'Saint-Éloi' });
  addNode(hamlet, { 'addr:place': 'Oberhof', 'addr:housenumber': '3', 'addr:city': 'Altdorf' });
  addRelation(
    { type: 'associatedStreet', name: 'Chemin des Vignes' },
    'node',
    addNode(related, { 'addr:housenumber': '8' }),
    'house',
  );
  addRelation(
    { type: 'multipolygon', 'addr:street': 'Hofgasse', 'addr:housenumber': '2' },
    'way',
    addOutline(courtyard),
    'outer',
  );
}

async function build(file: string): Promise<AddressIndex[]> {
  const folder = await mkdtemp(join(root, 'index-'));
  await buildAddressIndex({ file, folder });
  return [new AddressIndex(folder)];
}

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'kerbside-addresses-'));
  addForeignHouses();
  await writeFile(join(root, 'town.osm.pbf'), Buffer.concat(encodeOsmBlocks(town.data)));
  indexes = await build(join(root, 'town.osm.pbf'));
});
afterAll(() => rm(root, { recursive: true }));

function outcome(text: string, truth?: LatLng, searched = indexes) {
  const match = matchAddress(searched, { text });
  if (match.status !== 'placed') return { verdict: match.status, meters: Number.POSITIVE_INFINITY };
  return { verdict: match.precision, meters: truth ? distanceMeters(match, truth) : Number.NaN };
}

describe('matching', () => {
  it('finds every house of the town, though half are outlines that name no town', () => {
    const missed = town.addresses.flatMap((at) =>
      [`${at.number} ${at.street}, ${at.town}`, `${at.street} ${at.number}, ${at.postcode}`].filter(
        (text) => {
          const { verdict, meters } = outcome(text, at);
          return verdict !== 'house' || meters > 3;
        },
      ),
    );
    expect(missed).toEqual([]);
  });

  it.each([
    ['4 HIGH ST EASTWICK', 'High Street 4 Eastwick'],
    ['Flat 2, 4 High St., Millbrook, please ring twice', 'High Street 4 Millbrook'],
    ['3/4 Church Rd, Millbrook', 'Church Road 4 Millbrook'],
    ['Garage 24 Ltd, 2nd floor, 7 St Anne St, Millbrook', 'Saint Anne Street 7 Millbrook'],
    ['Müller AG Muehlestr.5 Whg. 3 D-1000 Millbrook', 'Mühlestrasse 5 Millbrook'],
    ['1000 Millbrook, Muhle Straße Nr. 5, 2. Stock', 'Mühlestrasse 5 Millbrook'],
    ['MÃ¼hlestrasse 5', 'Mühlestrasse 5 Millbrook'],
    ['6, r. de l’eglise, 2000 Eastwick', "Rue de l'Église 6 Eastwick"],
    ['Orchrad Ave 9-11, Millbrook', 'Orchard Avenue 9 Millbrook'],
    ['2 Victoria Terace, Eastwik', 'Victoria Terrace 2 Eastwick'],
    ['Schulw. 3, 2001 Eastwick', 'Schulweg 3 Eastwick'],
    ['Second floor 8 Park Drive, Millbrook', 'Park Drive 8 Millbrook'],
    ['No. 8, Park Drive, Millbrook', 'Park Drive 8 Millbrook'],
    ['3-42 Calle de Alcalá, Madrid', 'Calle de Alcalá'],
    ['Mühlestrasse Haus Nr. 5, Millbrook', 'Mühlestrasse 5 Millbrook'],
    ['Mühlestrasse 5 z.H. Frau Ott, Millbrook', 'Mühlestrasse 5 Millbrook'],
    ['Mühlestrasse 5. Whg 2, Millbrook', 'Mühlestrasse 5 Millbrook'],
    ['MUHLEST 5 MILLBROOK', 'Mühlestrasse 5 Millbrook'],
    ['Mühlesrt. 5, Millbrook', 'Mühlestrasse 5 Millbrook'],
    ['Oerfeld 36, Triesen', 'Oberfeld'],
    ['Via della Scala 12, Firenze', 'Via della Scala'],
    ['8 Park Dr', 'Park Drive 8 Millbrook'],
    ['Av. Consell General, 27, 3r 2a, Pas de la Casa, Andorra', 'Avinguda del Consell General'],
    ['C/ Unio nº 21, Escaldes-Engordany', 'Carrer de la Unió'],
    ['C/Alcala, 42, 3º B, 28014 Madrid, España', 'Calle de Alcalá'],
    ['12bis bd St Germain 75005 PARIS', 'Boulevard Saint-Germain'],
    ['3 rue du 8 mai 1945, Villeurbanne', 'Rue du 8 Mai 1945'],
    ['V. G. Garibaldi 7a, int. 4, 10122 Torino (TO)', 'Via Giuseppe Garibaldi'],
    ['Burg. de Withstr 15-2, 3732EK De Bilt', 'Burgemeester de Withstraat'],
    ['12345 N Main St Apt 4, Springfield, IL 62701', 'North Main Street'],
    ['20 W 5th Ave #3, Columbus', 'West 5th Avenue'],
    ['10 Downing St, sw1a2aa, UK', 'Downing Street'],
    ['Norrebrogade 4, Kobenhavn', 'Nørrebrogade'],
    ['тверская улица 6, москва', 'Тверская улица'],
    ['Oberhof 3, Altdorf', 'hamlet'],
    ['8 ch. des Vignes, St Eloi', 'related'],
    ['Hofgasse 2', 'courtyard'],
  ])('reads %s', (text, name) => {
    const { verdict, meters } = outcome(text, places.get(name));
    expect(verdict).toBe('house');
    expect(meters).toBeLessThan(3);
  });

  it.each([
    ['4 High Street', 'ambiguous'],
    ['4 High Street, 1000 Eastwick', 'ambiguous'],
    ['8 Park Drive, Springvale', 'not_found'],
    ['8 Park Drive, 90210', 'not_found'],
    ['10 Downing Street, London, Canada', 'not_found'],
    ['5 Millbrook Avenue, Dublin', 'not_found'],
    ['', 'not_found'],
    ['8 Park Drive, Eastwick', 'town'],
    ['8 Park Lane, Millbrook', 'town'],
    ['20 West 6th Avenue, Columbus', 'town'],
    ['1 Unheard Of Street, 2000', 'postcode'],
    ['Park Drive, Millbrook', 'street'],
    ['Flat No. 8 Park Drive, Millbrook', 'street'],
    ['Mühlestrasse, 5 OG, Millbrook', 'street'],
    ['Park Drive 8 b.Millbrook', 'street'],
    ['8b Park Drive, Millbrook', 'street'],
    ['Alte Mühlestrasse 5, Millbrook', 'street'],
    ['Via Garibaldi 7a, Torino', 'street'],
    ['8 Park Drive, Millbrook 48302', 'street'],
    ['2 Valley Road, Millbrook', 'street'],
  ])('claims no house for "%s", but %s', (text, verdict) => {
    expect(outcome(text).verdict).toBe(verdict);
  });

  it('gives the flats of a house one key for pins, and never two houses', () => {
    const keys = (...texts: string[]) => new Set(texts.map((text) => keyWords(text).join(' '))).size;

    expect(keys('4 High St', 'Flat No. 2, 4 High Street', 'Second floor 4 High St')).toBe(1);
    expect(keys('Am Stock 5, 9490 Vaduz', 'Am Stock 7, 9490 Vaduz')).toBe(2);
    expect(keys('Ground floor 4 High St', 'Ground floor 6 High St')).toBe(2);
  });

  it('answers any text with a real position or none', () => {
    const pieces = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('High St', '4', ', ', 'Millbrook', '-', 'Flat'),
    );
    fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        const text = parts.join(' ');
        for (const found of [matchAddress(indexes, { text }), ...suggestAddresses(indexes, { text })])
          if ('lat' in found) expect(found.lat).toBeGreaterThan(49);
      }),
    );
  });

  it('looks for no typo in a word longer than any name', () => {
    const collector = new KeyCollector();
    collector.add(['a'.repeat(100)], 0);
    expect(new KeyTable(collector.store()).resembling('a'.repeat(101), 1)).toEqual([]);
  });

  it('finds the same near keys by walking the table as by trying each', () => {
    const key = fc.stringMatching(/^[abc]{1,6}$/);
    fc.assert(
      fc.property(fc.uniqueArray(key), key, fc.integer({ min: 0, max: 2 }), (keys, target, limit) => {
        const collector = new KeyCollector();
        for (const [id, each] of keys.entries()) collector.add([each], id);
        const found = new KeyTable(collector.store()).resembling(target, limit).map((id) => keys[id]);
        expect(found.sort()).toEqual(
          keys.filter((each) => editDistance(each, target, limit) <= limit).sort(),
        );
      }),
    );
  });
});

describe('suggestions', () => {
  it.each([
    ['orch', ['Orchard Avenue, 1000 Millbrook']],
    ['4 high st, eas', ['High Street 4, 2000 Eastwick', 'High Street 4, 1000 Millbrook']],
    ['schulweg 1', ['Schulweg 1, 2000 Eastwick', 'Schulweg 10, 2000 Eastwick']],
    ['10 down', ['10 Downing Street, London SW1A 2AA']],
    ['eastw', ['Eastwick']],
  ])('for "%s" start with %j', (text, labels) => {
    expect(
      suggestAddresses(indexes, { text })
        .slice(0, labels.length)
        .map(({ label }) => label),
    ).toEqual(labels);
  });
});

it('places 98% of a real day within 50 m, and is wrong about at most 0.5% of the houses it claims', async ({
  skip,
}) => {
  skip(!hasRealRegion, "The region's orders are not beside the repository.");
  const read = (name: string): Record<string, string>[] =>
    parse(readFileSync(realFile(name)), { columns: true });
  const real = await build(realFile('liechtenstein.osm.pbf'));
  const truths = new Map(
    read('orders.csv').map((row) => [
      row['D.O. No.'],
      { lat: Number(row.Latitude), lng: Number(row.Longitude) },
    ]),
  );
  const outcomes = read('orders-typed.csv').map((row) =>
    outcome(row.Address ?? '', truths.get(row['D.O. No.']), real),
  );

  expect(outcomes).toHaveLength(600);
  expect(outcomes.filter(({ meters }) => meters <= 50).length).toBeGreaterThanOrEqual(588);
  expect(
    outcomes.filter(({ verdict, meters }) => verdict === 'house' && meters > 50).length,
  ).toBeLessThanOrEqual(3);
});
