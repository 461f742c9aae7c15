import { SavedScenarios, type SavedScenarioRow } from '../../storage/entities';
import { accountOf } from '../accounts/credentials';
import type { Call } from '../call';

/** No YAML or JSON document begins with @. */
export function isSavedId(source: unknown): source is string {
  return typeof source === 'string' && /^\s*@\S*\s*$/.test(source);
}

/** Null for a private one of another account, as for one that does not exist. */
export async function findSaved(
  { service, credential }: Call<'database'>,
  id: string,
): Promise<SavedScenarioRow | null> {
  const [, account, name] = /^@([a-z\d-]+)\/([a-z\d-]+)$/.exec(id.trim().toLowerCase()) ?? [];
  if (account === undefined || name === undefined) return null;
  const where = { account, name, ...(account !== accountOf(credential) && { public: true }) };
  return service.database.run((manager) => manager.findOneBy(SavedScenarios, where));
}
