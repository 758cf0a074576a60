/** Why a region was not added or removed, in words for the operator. */
export class RegionError extends Error {}
