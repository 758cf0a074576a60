import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  CONTRACT_VERSION,
  type FeatureManifest,
  type Label,
  type MenuEntryManifest,
  type RouteManifest,
  type SlotFillManifest,
} from '@kerbside/domain/remotes/feature-manifest';
import { type ComponentType, createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { readPackage } from '../workspace-packages.js';

/** The data in a remote's `defineFeature`, where each text is still a translation key. */
export interface DeclaredFeature {
  routes: (Omit<RouteManifest, 'title'> & { title: string })[];
  menu?: (Omit<MenuEntryManifest, 'label' | 'icon'> & { label: string; icon: ComponentType })[];
  slots?: SlotFillManifest[];
}

/** Turns a declaration into plain data. Its loaders are functions, which JSON leaves out. */
export function describeFeature(
  { routes, menu = [], slots = [] }: DeclaredFeature,
  packageDirectory: string,
): Omit<FeatureManifest, 'version'> {
  const { name } = readPackage(packageDirectory);
  const locales = join(packageDirectory, 'locales');

  const stray = routes.find((route) => route.menu && !menu.some(({ id }) => id === route.menu));
  if (stray) throw new Error(`${name}: the route ${stray.path} names the unknown menu entry "${stray.menu}"`);

  return {
    name,
    contract: CONTRACT_VERSION,
    routes: routes.map((route) => ({ ...route, title: readLabel(locales, route.title) })),
    menu: menu.map((entry) => ({
      ...entry,
      label: readLabel(locales, entry.label),
      icon: renderToStaticMarkup(createElement(entry.icon)),
    })),
    slots,
  };
}

function readLabel(locales: string, key: string): Label {
  const label: Label = {};
  for (const file of readdirSync(locales)) {
    const translations = JSON.parse(readFileSync(join(locales, file), 'utf8'));
    const text = translations[key] ?? key.split('.').reduce((node, part) => node?.[part], translations);
    if (typeof text === 'string') label[basename(file, '.json')] = text;
  }
  if (!label.en) throw new Error(`${join(locales, 'en.json')} has no text for "${key}"`);
  return label;
}
