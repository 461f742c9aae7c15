import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const RELEASES_FOLDER = join(__dirname, '../fixtures/releases');

export function releases() {
  return readdirSync(RELEASES_FOLDER);
}

/** A file that a release left behind. They are written once, by record-release.ts, and never again. */
export function kept(release, file) {
  return gunzipSync(readFileSync(join(RELEASES_FOLDER, release, `${file}.gz`))).toString();
}
