export const MAX_LOGO_BYTES = 5_000_000;
export const LOGO_SIDE_PIXELS = 600;
