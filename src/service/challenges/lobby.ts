import { LOBBY_SIZE } from '../../storage/challenges';
import type { Call } from '../call';
import type { Following, OpenStream } from '../following';
import { requireRuleset } from '../games/list';
import type { Page } from '../games/read';
import { awaitNews, isOver } from '../games/wait';
import { LOBBY_TOPIC } from './changes';
import { showPage, type ShownChallenge } from './read';

type Uses = 'fanOut' | 'keys' | 'lobby' | 'notifier';

async function* changesOf(call: Call<Uses>, ruleset: string): Following<Page<ShownChallenge>> {
  const { fanOut, lobby, notifier } = call.service;
  const watcher = notifier.on(LOBBY_TOPIC, call.credential);
  let sent: string | undefined;
  try {
    while (!isOver(call, Infinity)) {
      const rows = await lobby(ruleset);
      const signature = rows.map(({ id, accepted }) => `${id} ${accepted.join()}`).join();
      if (signature !== sent) {
        await fanOut.turn(call);
        yield showPage(rows, LOBBY_SIZE);
        sent = signature;
      }
      await awaitNews(call, watcher, Infinity);
    }
    return 'CUT';
  } finally {
    watcher.close();
  }
}

/** Each item is the whole list, so a client that connects again is right at once. */
export function followLobby(
  call: Call<Uses | 'registry'>,
  ruleset?: string,
): OpenStream<Page<ShownChallenge>> {
  requireRuleset(call.service, ruleset);
  return { items: changesOf(call, ruleset ?? '') };
}
