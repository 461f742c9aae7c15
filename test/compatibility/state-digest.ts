import { sha256 } from '../../src/match/digest';

/** Words for people may be put better. */
const WORDS = /^(summary|label|prompt)$/;

/** What gives a digest of a published game, over the fields whose paths `keep` accepts: a later release may add others. */
export function stateDigests(keep) {
  /** A place in the published game, with its fields as they are met: each is a place too, or null if it is left out. */
  const placeAt = (path) => ({ path, fields: new Map() });
  const fieldOf = ({ path, fields }, key) => {
    if (!fields.has(key))
      fields.set(key, !WORDS.test(key) && keep(`${path}.${key}`) ? placeAt(`${path}.${key}`) : null);
    return fields.get(key);
  };
  /** As canonical JSON. */
  function write(value, place) {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (Array.isArray(value)) return `[${value.map((item) => write(item, place) ?? 'null').join()}]`;
    let text = '';
    for (const key of Object.keys(value).sort()) {
      const field = value[key] !== undefined && fieldOf(place, key);
      if (field) text += `,${JSON.stringify(key)}:${write(value[key], field)}`;
    }
    return `{${text.slice(1)}}`;
  }
  const roots = {};
  return ({ ruleset, state, result, awaiting, clocks, paused, recordHash }) => {
    const facts = { state, result, awaiting, clocks, paused, recordHash };
    return sha256(write(facts, (roots[ruleset] ??= placeAt(ruleset)))).slice(0, 8);
  };
}
