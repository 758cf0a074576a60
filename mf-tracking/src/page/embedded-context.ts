import { createContext } from 'react';

/** True in the widget, whose frame must keep its address and stay out of the shop's history. */
export const EmbeddedContext = createContext(false);
