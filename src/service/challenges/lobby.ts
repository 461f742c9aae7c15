import { LOBBY_SIZE } from '../../storage/challenges';
import type { Call } from '../call';
import { mapped, type Following, type OpenStream } from '../following';
import { requireRuleset } from '../games/list';
import type { Page } from '../games/read';
import { wakeUps } from '../games/wait';
import { LOBBY_TOPIC } from './changes';
import { showPage, type ShownChallenge } from './read';

type Uses = 'fanOut' | 'keys' | 'lobby' | 'notifier';

async function* changesOf(call: Call<Uses>, ruleset: string): Following<Page<ShownChallenge>> {
  let sent: string | undefined;
  for await (const rows of mapped(wakeUps(call, LOBBY_TOPIC), () => call.service.lobby(ruleset))) {
    const signature = rows.map(({ id, accepted }) => `${id} ${accepted.join()}`).join();
    if (signature === sent) continue;
    await call.service.fanOut.turn(call);
    yield showPage(rows, LOBBY_SIZE);
    sent = signature;
  }
  return 'CUT';
}

/** Each item is the whole list, so a client that connects again is right at once. */
export function followLobby(
  call: Call<Uses | 'registry'>,
  ruleset?: string,
): OpenStream<Page<ShownChallenge>> {
  requireRuleset(call.service, ruleset);
  return { items: changesOf(call, ruleset ?? '') };
}
