import type { LatLng } from '@kerbside/domain/positions/distance';

// A country has tens of millions of addresses: too many for an object each, so they are held in typed arrays.

const STEPS_PER_DEGREE = 1e7;
const UNKNOWN = 2 ** 31 - 1;

/** A typed array that grows. */
export class Column<Values extends Int32Array | Float64Array> {
  length = 0;
  private values: Values;

  constructor(private readonly Kind: new (length: number) => Values) {
    this.values = new Kind(1024);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.Kind(Math.ceil(this.length * 1.5));
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  at(index: number): number {
    return this.values[index] ?? 0;
  }

  copy(): Values {
    return this.values.slice(0, this.length) as Values;
  }
}

/** The positions of a chosen set of nodes. */
export class NodePositions {
  private readonly ids: Float64Array;
  private readonly steps: Int32Array;
  private cursor = 0;

  constructor(wanted: Float64Array) {
    this.ids = wanted.sort();
    this.steps = new Int32Array(wanted.length * 2).fill(UNKNOWN);
  }

  /** Quick when nodes come in the order of their ids, as they do in an extract. */
  offer(id: number, lat: number, lng: number): void {
    if ((this.ids[this.cursor - 1] ?? id - 1) >= id) this.cursor = this.firstFrom(id);
    while ((this.ids[this.cursor] ?? id) < id) this.cursor++;
    if (this.ids[this.cursor] !== id) return;
    this.steps[this.cursor * 2] = Math.round(lat * STEPS_PER_DEGREE);
    this.steps[this.cursor * 2 + 1] = Math.round(lng * STEPS_PER_DEGREE);
  }

  /** Null for a node beyond the extract's edge. */
  get(id: number): LatLng | null {
    const position = this.firstFrom(id);
    const lat = this.steps[position * 2] ?? UNKNOWN;
    if (this.ids[position] !== id || lat === UNKNOWN) return null;
    return { lat: lat / STEPS_PER_DEGREE, lng: (this.steps[position * 2 + 1] ?? 0) / STEPS_PER_DEGREE };
  }

  private firstFrom(id: number): number {
    let [low, high] = [0, this.ids.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.ids[middle] ?? 0) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const TEXT_FIELDS = ['street', 'number', 'town', 'postcode', 'country'] as const;
const ROW_LENGTH = TEXT_FIELDS.length + 2;

/** What the map says of a house, or with no number of a point on a street. Absent is empty. */
export type PointTexts = Record<(typeof TEXT_FIELDS)[number], string>;
export type Point = PointTexts & LatLng;

/** Numbers each different text once. */
export class Texts {
  readonly all = [''];
  private readonly ids = new Map([['', 0]]);

  idOf(text: string): number {
    return this.ids.get(text) ?? this.ids.set(text, this.all.push(text) - 1).size - 1;
  }
}

export class Points {
  readonly texts = new Texts();
  private readonly rows = new Column(Int32Array);

  get length(): number {
    return this.rows.length / ROW_LENGTH;
  }

  add(point: PointTexts, { lat, lng }: LatLng): void {
    for (const field of TEXT_FIELDS) this.rows.push(this.texts.idOf(point[field]));
    this.rows.push(Math.round(lat * STEPS_PER_DEGREE));
    this.rows.push(Math.round(lng * STEPS_PER_DEGREE));
  }

  streetIdAt(row: number): number {
    return this.rows.at(row * ROW_LENGTH);
  }

  at(row: number): Point {
    const cell = (column: number) => this.rows.at(row * ROW_LENGTH + column);
    const text = (column: number) => this.texts.all[cell(column)] ?? '';
    return {
      street: text(0),
      number: text(1),
      town: text(2),
      postcode: text(3),
      country: text(4),
      lat: cell(5) / STEPS_PER_DEGREE,
      lng: cell(6) / STEPS_PER_DEGREE,
    };
  }
}
