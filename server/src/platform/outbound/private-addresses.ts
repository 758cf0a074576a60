import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';

const NOT_PUBLIC_V4 = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12'],
  ...['192.0.0.0/24', '192.0.2.0/24', '192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15'],
  ...['198.51.100.0/24', '203.0.113.0/24', '224.0.0.0/3'],
];
/** Everything outside it is local, multicast, unassigned or an IPv4 address in disguise. */
const GLOBAL_V6 = ['2000::/3'];
/** Tunnels to IPv4, and documentation. */
const NOT_PUBLIC_V6 = ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20'];

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** An address, or a network such as `10.0.5.0/24`. */
export function isNetwork(text: string): boolean {
  const [, address = '', bits = '0'] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 6 ? 128 : 32);
}

function within(networks: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [address = '', bits] of networks.map((network) => network.split('/'))) {
    if (bits) list.addSubnet(address, Number(bits), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return (address) => list.check(address, familyOf(address));
}

const isReservedV4 = within(NOT_PUBLIC_V4);
const isGlobalV6 = within(GLOBAL_V6);
const isReservedV6 = within(NOT_PUBLIC_V6);

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !isReservedV4(address);
  return isIP(address) === 6 && isGlobalV6(address) && !isReservedV6(address);
}

function reachableWith(allowedNetworks: string[]): (address: string) => boolean {
  const isAllowed = within(allowedNetworks);
  return (address) => isPublicAddress(address) || isAllowed(address);
}

/** True of a URL that the connector is sure to refuse. It looks no name up, so it is for telling a user early. */
export function isPlainlyPrivate({ hostname }: URL, allowedNetworks: string[]): boolean {
  const addresses = hostname === 'localhost' ? ['127.0.0.1', '::1'] : [hostname.replace(/^\[|\]$/g, '')];
  return addresses.every((address) => isIP(address) && !reachableWith(allowedNetworks)(address));
}

export class PrivateAddressError extends Error {
  constructor() {
    super('it is a private address');
  }
}

/**
 * Connects only to public addresses and the networks given. The address that is checked is the one that the socket
 * uses, so a name cannot answer one thing to the check and another to the connection.
 */
export function guardedConnector(allowedNetworks: string[]): buildConnector.connector {
  const mayReach = reachableWith(allowedNetworks);

  const guardedLookup: LookupFunction = (hostname, options, answer) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const reachable = error ? [] : found.filter(({ address }) => mayReach(address));
      const [first] = reachable;
      if (!first) answer(error ?? new PrivateAddressError(), []);
      else if (options.all) answer(null, reachable);
      else answer(null, first.address, first.family);
    });
  const connect = buildConnector({ lookup: guardedLookup });

  return (options, connected) => {
    // A literal address is never looked up.
    if (isIP(options.hostname) && !mayReach(options.hostname)) connected(new PrivateAddressError(), null);
    else connect(options, connected);
  };
}
