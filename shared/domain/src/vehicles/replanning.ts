/** The most vans among which one van's remaining stops may be spread. */
export const MAX_RECEIVING_VANS = 20;
/** The most stops that may be spread. A spare van takes any number. */
export const MAX_SPREAD_STOPS = 200;
