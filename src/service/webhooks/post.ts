import { lookup } from 'node:dns';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Reply } from './retries';

export const POST_TIMEOUT_MS = 15_000;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local and every other special range, however the address is written. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** What can be told without a look-up. A name is judged when it is connected to. */
export function isPlainlyPrivate({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host);
}

const NOT_PUBLIC = 'The target is not a public address.';

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export const publicLookup: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    const [first] = error ? [] : addresses;
    if (!first) callback(error ?? new Error('The name has no address.'), []);
    else if (!addresses.every(({ address }) => isPublicAddress(address))) callback(new Error(NOT_PUBLIC), []);
    else if (options.all) callback(null, addresses);
    else callback(null, first.address, first.family);
  });
};

/** It follows no redirect, and reads no body. */
export function post(
  url: URL,
  headers: Readonly<Record<string, string>>,
  body: string,
  allowPrivate: boolean,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    if (!allowPrivate && isPlainlyPrivate(url)) throw new Error(NOT_PUBLIC);
    const signal = AbortSignal.timeout(POST_TIMEOUT_MS);
    const options = {
      method: 'POST',
      headers,
      signal,
      agent: false,
      lookup: allowPrivate ? undefined : publicLookup,
    };
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options)
      .on('response', (response) => {
        resolve({ status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] });
        response.destroy();
      })
      .on('error', (error) =>
        reject(signal.aborted ? new Error(`No answer within ${POST_TIMEOUT_MS / 1000} s.`) : error),
      )
      .on('close', () => reject(new Error('The connection closed without an answer.')))
      .end(body);
  });
}
