import { useState } from 'react';

const DEFAULTS = { showRoute: true, showAddress: false };
type MapToggle = keyof typeof DEFAULTS;

// A browser may refuse its storage, and the toggles then last as long as the page.
function read(name: MapToggle): boolean {
  try {
    return (localStorage.getItem(name) ?? String(DEFAULTS[name])) === 'true';
  } catch {
    return DEFAULTS[name];
  }
}

/** Whether the map draws the routes' lines and the stops' addresses. This browser remembers both. */
export function useMapToggles() {
  const [toggles, setToggles] = useState(() => ({
    showRoute: read('showRoute'),
    showAddress: read('showAddress'),
  }));
  function toggle(name: MapToggle) {
    setToggles({ ...toggles, [name]: !toggles[name] });
    try {
      localStorage.setItem(name, String(!toggles[name]));
    } catch {}
  }
  return [toggles, toggle] as const;
}
