import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, Figure, Game, LogEntry, Option, Position } from '../api';
import { PlaceMenu } from '../board/place-menu';
import { Stage } from '../board/stage';
import { actorsOf, choicesOf, optionsAt, type Place } from '../orders/choices';
import { withPoint, type Draft } from '../orders/draft';
import { Orders } from '../orders/orders';
import { Standing } from '../orders/standing';
import { figureAt } from '../picture/geometry';
import { Problem } from '../ui/problem';
import { useScoped } from '../use-scoped';
import { useScene } from './context';
import { Forces } from './forces';
import type { Moves } from './use-moves';

interface Props {
  moves: Moves;
  entries: readonly LogEntry[];
  isBusy: boolean;
  isPast: boolean;
  onPresent: () => void;
  children: ComponentChildren;
}

/** The figure chosen at this version or else, while there is a move to make, one that can make it. */
function useSelection(): [Figure | null, (id: string) => void] {
  const { game, legal } = useScene();
  const [picked, setPicked] = useState<{ id: string; version: number } | null>(null);
  const actors = actorsOf(game, legal).map(({ id }) => id);
  const likely = [picked?.id, game.awaiting[0]?.figure, ...actors].find((id) => id && actors.includes(id));
  const id = picked?.version === game.version ? picked.id : (likely ?? picked?.id);
  return [
    game.state.figures.find((figure) => figure.id === id) ?? null,
    (chosen) => setPicked({ id: chosen, version: game.version }),
  ];
}

/** Where the figure that acted last stands or, before any has, the first on the board. */
function placeOfAction({ version, state: { figures } }: Game, entries: readonly LogEntry[]): Position | null {
  const places = new Map(figures.flatMap(({ id, position }) => (position ? [[id, position]] : [])));
  const actorOf = (entry?: LogEntry): string => entry?.action?.figure ?? '';
  const latest = entries.findLast((entry) => entry.version <= version && places.has(actorOf(entry)));
  return places.get(actorOf(latest)) ?? [...places.values()][0] ?? null;
}

/** Ties the board, the forces and the orders together: what is selected, and what a click means. */
export function Table({ moves, entries, isBusy, isPast, onPresent, children }: Props): VNode {
  const { game, legal } = useScene();
  const [selected, select] = useSelection();
  const scope = `${game.version} ${selected?.id ?? ''} ${String(legal !== null)}`;
  const [place, setPlace] = useScoped<Place>(scope);
  const [draft, setDraft] = useScoped<Draft>(scope);
  const [considered, consider] = useScoped<Option>(scope);
  const choices = choicesOf(legal, selected);
  const isPlaying = game.yourSeats.length > 0 && !isPast && !game.result;

  const act = (action: Action): void => {
    if (isBusy || !legal) return;
    if (action.figure) select(action.figure);
    setPlace(null);
    moves.submit({ action, expectedVersion: legal.version, seat: legal.seat ?? undefined });
  };
  const edit = (changed: Draft | null): void => {
    setPlace(null);
    setDraft(changed);
  };
  const pick = (position: Position): void => {
    const figure = figureAt(game.state, position);
    const here = { position, figure };
    if (draft?.pointField) setDraft(withPoint(draft, position));
    else if (!figure || figure === selected) setPlace(selected || choices.options.length > 0 ? here : null);
    else {
      const isTarget = optionsAt(choices, here).length > 0 && !actorsOf(game, legal).includes(figure);
      if (isTarget || (selected?.position && selected.side !== figure.side)) setPlace(here);
      else select(figure.id);
    }
  };

  return (
    <main class={isPlaying ? 'table playing' : 'table'} aria-busy={isBusy} data-version={game.version}>
      <Stage
        {...{ selected, choices, considered, place, draft }}
        action={placeOfAction(game, entries)}
        onPick={pick}
      >
        {place && (
          <PlaceMenu
            key={JSON.stringify(place.position)}
            {...{ place, selected, choices }}
            onAct={act}
            onDraft={edit}
            onSelect={select}
            onClose={() => setPlace(null)}
          />
        )}
      </Stage>
      <section class={legal ? 'orders panel yours' : 'orders panel'} aria-label="Orders">
        <Standing isPast={isPast} onPresent={onPresent} />
        <Problem text={moves.error} />
        {legal && (
          <Orders
            {...{ selected, choices, draft }}
            onAct={act}
            onDraft={edit}
            onSelect={select}
            onConsider={consider}
          />
        )}
      </section>
      <Forces selected={selected} isPast={isPast} onSelect={select} />
      {children}
    </main>
  );
}
