import { MoreThan } from 'typeorm';
import { excerpt } from '../../kernel/problems';
import { Failure } from '../../match/failure';
import { SavedScenarios, type SavedScenarioRow } from '../../storage/entities';
import { withoutBlocking } from '../../storage/without-blocking';
import { requireAccount, requireKey } from '../accounts/credentials';
import { lockCaller, overQuota } from '../accounts/quotas';
import type { Call } from '../call';
import { requireScenario, type ScenarioParts, type ScenarioSource } from '../games/drafts';
import type { Page } from '../games/read';
import { pageOf, placeIn } from '../paging';
import { findSaved } from './find-saved';

export type ListedScenario = ReturnType<typeof list>;
type ShownScenario = ListedScenario & { readonly scenario: Readonly<Record<string, unknown>> };

function list({ account, name, ruleset, title, ...row }: Omit<SavedScenarioRow, 'scenario'>) {
  const updatedAt = row.updatedAt.toISOString();
  return { id: `@${account}/${name}`, name, ruleset, title, public: row.public, updatedAt };
}

function show(row: SavedScenarioRow): ShownScenario {
  return { ...list(row), scenario: { ...row.scenario } };
}

export async function requireSaved(call: Call<'database'>, id: string): Promise<ShownScenario> {
  const row = await findSaved(call, id);
  if (!row) throw new Failure('NOT_FOUND', `There is no saved scenario "${excerpt(id)}".`);
  return show(row);
}

export function myScenario(call: Call<'database'>, name: string): Promise<ShownScenario> {
  return requireSaved(call, `@${requireAccount(call.credential)}/${name}`);
}

export async function myScenarios(
  { service, credential }: Call<'database'>,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<ListedScenario>> {
  const [after = ''] = placeIn(cursor, /^([a-z\d-]+)$/);
  const where = { account: requireAccount(credential), name: MoreThan(after) };
  const select = { account: true, name: true, ruleset: true, title: true, public: true, updatedAt: true };
  const rows = await service.database.run((manager) =>
    manager.find(SavedScenarios, { select, where, order: { name: 'ASC' }, take: limit + 1 }),
  );
  return pageOf(rows, limit, list, ({ name }) => name);
}

/** Games and challenges have their own copies, so neither this nor deleting changes them. */
export async function saveScenario(
  call: Call<ScenarioParts>,
  request: ScenarioSource & { readonly name: string; readonly public?: boolean },
): Promise<ShownScenario> {
  const { database, settings } = call.service;
  const caller = requireKey(call.credential, 'PLAY', 'ORGANISE');
  const { account } = caller;
  const scenario = await requireScenario(call, request);
  const { ruleset, name: title } = scenario;
  const { name, public: isPublic = false } = request;
  const row = { account, name, ruleset, title, public: isPublic, scenario, updatedAt: new Date() };
  await withoutBlocking(database, async (manager) => {
    await lockCaller(manager, caller);
    const { affected } = await manager.update(SavedScenarios, { account, name }, row);
    if (affected) return;
    const most = settings.quotas.scenarios;
    if (caller.signedUp && (await manager.countBy(SavedScenarios, { account })) >= most)
      throw overQuota(most, 'saved scenarios', 'Delete one');
    await manager.insert(SavedScenarios, row);
  });
  return show(row);
}

export async function deleteScenario(call: Call<'database'>, name: string): Promise<ShownScenario> {
  const account = requireAccount(call.credential, 'PLAY', 'ORGANISE');
  const deleted = await myScenario(call, name);
  await call.service.database.run((manager) => manager.delete(SavedScenarios, { account, name }));
  return deleted;
}
