import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client, Game, Ruleset } from '../api';
import { DicePrompt } from '../orders/dice-prompt';
import { Masthead } from '../ui/masthead';
import { Problem } from '../ui/problem';
import { SceneContext } from './context';
import { Heading } from './heading';
import { Log } from './log';
import { Table } from './table';
import { Timeline } from './timeline';
import { useFrame } from './use-frame';
import { useLog } from './use-log';
import { useMoves } from './use-moves';

interface Props {
  player: Client;
  reader: Client;
  /** As it was when the page opened. */
  game: Game;
  ruleset: Ruleset;
}

/** Follows a game, and decides which version of it is shown. */
export function LiveGame({ player, reader, game, ruleset }: Props): VNode {
  const log = useLog(reader, game.id);
  const moves = useMoves(player, game.id);
  const latest = Math.max(game.version, moves.version, log.entries.at(-1)?.version ?? 0);
  const [past, setPast] = useState<number | null>(null);
  const version = past ?? latest;
  const { frame, error, isBehind } = useFrame(reader, game.id, version, past === null);
  const goTo = (wanted: number): void => setPast(wanted < latest ? Math.max(0, wanted) : null);
  useEffect(() => {
    if (game.checkIn?.absent.some((seat) => game.yourSeats.includes(seat))) moves.checkIn();
  }, [game]);
  const mayAct = Boolean(frame?.legal);
  useEffect(() => {
    document.title = `${mayAct ? 'Your move · ' : ''}${game.scenarioName} · Turnkeeper`;
  }, [mayAct]);

  const problem = <Problem text={log.error ?? error} />;
  if (!frame) return <Masthead>{problem}</Masthead>;
  return (
    <SceneContext.Provider value={{ ...frame, reader, ruleset }}>
      <div class="game">
        <Heading
          isPast={past !== null}
          connected={log.connected && log.error === null}
          onResign={moves.resign}
        />
        <div class="alerts">
          {problem}
          <Problem
            text={log.connected ? null : 'The connection is lost. The game will catch up when it is back.'}
          />
        </div>
        <Table
          moves={moves}
          entries={log.entries}
          isBusy={isBehind || moves.isSending}
          isPast={past !== null}
          onPresent={() => goTo(latest)}
        >
          <Timeline version={version} latest={latest} onChange={goTo} />
          <Log entries={log.entries} version={version} onChoose={goTo} />
        </Table>
      </div>
      {moves.diceWanted && (
        <DicePrompt {...moves.diceWanted} onSubmit={moves.submit} onClose={moves.dismiss} />
      )}
    </SceneContext.Provider>
  );
}
