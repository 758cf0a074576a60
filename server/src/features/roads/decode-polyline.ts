import type { LatLng } from '@kerbside/domain/positions/distance';

/** Reads an encoded polyline of six decimals. */
export function decodePolyline(text: string): LatLng[] {
  let position = 0;
  function nextStep(): number {
    let value = 0;
    for (let shift = 0, byte = 32; byte >= 32; shift += 5) {
      byte = text.charCodeAt(position++) - 63;
      value |= (byte & 31) << shift;
    }
    return value & 1 ? ~(value >> 1) : value >> 1;
  }

  const line: LatLng[] = [];
  for (let lat = 0, lng = 0; position < text.length; ) {
    lat += nextStep();
    lng += nextStep();
    line.push({ lat: lat / 1e6, lng: lng / 1e6 });
  }
  return line;
}
