import { useGetInstallationQuery } from '../generated/endpoints';

/** For `MapView`: undefined until it is known, and null for outlines alone. */
export function useTilesUrl(): string | null | undefined {
  const { data, isError } = useGetInstallationQuery();
  return isError ? null : data?.data.basemap.tiles_url;
}
