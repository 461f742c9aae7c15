import { hash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';

const stringify = configure({ deterministic: true });

/** JSON with sorted keys and no spaces, as RFC 8785 has it. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

export function sha256(text: string): string {
  return hash('sha256', text);
}
