/** Raised only when a remote built for the last number would break in the shell. */
export const CONTRACT_VERSION = 1;

/** One text in each language that the remote has, by language code. */
export type Label = Record<string, string>;

/** What a user must hold to use a route, a menu entry or a slot. */
export interface Requirement {
  /** `resource.action`, looked up in the profile's permissions. */
  permission?: string;
  /** Looked up in the profile's plan features. */
  planFeature?: string;
}

export interface RouteManifest extends Requirement {
  /** A React Router pattern, such as `/jobs/day-all/:date`. */
  path: string;
  title: Label;
  /** The id of the menu entry that this route sits under. */
  menu?: string;
  /** Shown to anyone, outside the sign-in guard and the dashboard's frame. */
  isPublic?: boolean;
}

export interface MenuEntryManifest extends Requirement {
  id: string;
  label: Label;
  /** A path, in which `{today}` stands for the organisation's date. Without it, the first child's. */
  to?: string;
  /** The id of a top-level entry, of any remote, to be listed under. */
  parent?: string;
  /** SVG markup, drawn as a mask in the text's colour. */
  icon: string;
  /** Entries of all remotes are sorted by this; Home is 0. */
  order: number;
}

export interface SlotFillManifest extends Requirement {
  slot: string;
}

/** A release's `feature.json`: all that the shell knows of a remote before loading its code. */
export interface FeatureManifest {
  name: string;
  version: string;
  contract: number;
  routes: RouteManifest[];
  menu: MenuEntryManifest[];
  slots: SlotFillManifest[];
}

export interface RemoteManifest extends FeatureManifest {
  /** The address of the release's Module Federation container. */
  entry: string;
}

/** `/remotes.json`. */
export interface RemoteCatalogue {
  remotes: RemoteManifest[];
  refused: { name: string; reason: string }[];
}

/** A release's Module Federation container. Its folder's name holds the content's hash. */
export const REMOTE_ENTRY_FILE = 'assets/remote-entry.js';

/** A container is a global variable, so its name cannot hold a hyphen. */
export function containerName(remoteName: string): string {
  return remoteName.replaceAll('-', '_');
}

/** A hanging request raises no error, so each of a remote's files is given up after this long. */
export const REMOTE_FILE_TIMEOUT_MS = 10_000;

/** The routes that the shell serves itself, which no remote may claim. */
export const SHELL_PATHS = [
  '/',
  '/home',
  '/login',
  '/register',
  '/forgot-password',
  '/reset_password/:token',
  '/token-login',
  '/invitation/:token',
  '/mfa',
  '/remove-mfa',
  '/verify-email/:token',
  '/account',
  '/account/my-profile',
  '/account/change-password',
  '/account/two-factor-authentication',
  '/account/sessions',
  '/account/switch-org',
  '/404',
  '/error',
  '/error/error-1',
];
