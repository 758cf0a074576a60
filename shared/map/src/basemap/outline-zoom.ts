/** Closer than this the outlines are kilometres off, and would put a harbour's jobs in the sea. */
export const OUTLINES_UP_TO_ZOOM = 9;
