import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf, type Client } from '../api';
import { readPicture } from '../picture/read-picture';
import type { Frame } from './context';

async function loadFrame(
  client: Client,
  gameId: string,
  version: number,
  isLive: boolean,
  signal: AbortSignal,
): Promise<Frame> {
  const at = { version, signal };
  const [game, svg] = await Promise.all([client.game(gameId, at), client.boardSvg(gameId, at)]);
  const mayAct = isLive && !game.paused && game.awaiting.some(({ seat }) => game.yourSeats.includes(seat));
  const legal = mayAct ? await client.legalActions(gameId, { ...at, odds: true, hints: true }) : null;
  return { game, picture: readPicture(svg), legal };
}

interface Loaded {
  readonly frame: Frame | null;
  readonly error: string | null;
  readonly wanted: string;
}

/** Loads one version at a time, and then the one wanted by now, so that a quick bot or a dragged slider piles nothing up. */
export function useFrame(
  client: Client,
  gameId: string,
  version: number,
  isLive: boolean,
): Omit<Loaded, 'wanted'> & { readonly isBehind: boolean } {
  const wanted = `${version} ${String(isLive)}`;
  const [loaded, setLoaded] = useState<Loaded>({ frame: null, error: null, wanted: '' });
  const loading = useRef<AbortController | null>(null);
  useEffect(() => {
    if (loading.current || loaded.wanted === wanted) return;
    loading.current = new AbortController();
    const settle = (frame: Frame | null, error: string | null): void => {
      loading.current = null;
      setLoaded({ frame, error, wanted });
    };
    loadFrame(client, gameId, version, isLive, loading.current.signal).then(
      (frame) => settle(frame, null),
      (thrown: unknown) => settle(loaded.frame, messageOf(thrown)),
    );
  }, [wanted, loaded]);
  useEffect(() => () => loading.current?.abort(), []);
  return { frame: loaded.frame, error: loaded.error, isBehind: loaded.wanted !== wanted };
}
