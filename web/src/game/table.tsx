import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Figure, Option, Position } from '../api';
import { PlaceMenu } from '../board/place-menu';
import { Stage } from '../board/stage';
import { useScoped } from '../hooks/use-scoped';
import { actorsOf, choicesOf, optionsAt, placeAt, type Place } from '../orders/choices';
import { DicePrompt } from '../orders/dice-prompt';
import { withPoint, type Draft } from '../orders/draft';
import { Orders } from '../orders/orders';
import { Refused } from '../orders/refusal';
import { Standing } from '../orders/standing';
import { Clocks } from './clock';
import { useScene } from './context';
import { Forces } from './forces';
import { useMoves } from './use-moves';

interface Props {
  isLoading: boolean;
  onPresent: () => void;
  children: ComponentChildren;
}

/** The figure chosen at this version or else, while there is a move to make, one that can make it. */
function useSelection(): [Figure | null, (id: string) => void] {
  const { game, legal } = useScene();
  const [picked, setPicked] = useState<{ id: string; version: number } | null>(null);
  const actors = actorsOf(game, legal).map(({ id }) => id);
  const due = game.awaiting.find(({ seat }) => seat === legal?.seat)?.figure;
  const likely = [picked?.id, due, ...actors].find((id) => id && actors.includes(id));
  const id = picked?.version === game.version ? picked.id : (likely ?? picked?.id);
  return [
    game.state.figures.find((figure) => figure.id === id) ?? null,
    (chosen) => setPicked({ id: chosen, version: game.version }),
  ];
}

/** Wherever the focus is, unless a dialog has it. */
function useEscape(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useEffect(() => {
    const listener = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) latest.current();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** Ties the board, the forces and the orders together: what is selected, and what a click means. */
export function Table({ isLoading, onPresent, children }: Props): VNode {
  const { game, legal, isPast } = useScene();
  const moves = useMoves();
  const [selected, select] = useSelection();
  // Where seats decide at once, another's choice must not close what this one has open.
  const scope = `${legal ? JSON.stringify([legal.options.map(({ action }) => action), selected]) : game.version} ${selected?.id}`;
  const [place, setPlace] = useScoped<Place>(scope);
  const [draft, setDraft] = useScoped<Draft>(scope);
  const [considered, consider] = useScoped<Option>(scope);
  const choices = choicesOf(legal, selected);
  const isPlaying = game.yourSeats.length > 0 && !isPast && !game.result;
  const isBusy = isLoading || moves.isSending;
  const main = useRef<HTMLElement>(null);
  useEscape(() => (place ? setPlace(null) : setDraft(null)));
  const risk = moves.halt?.next;
  useEffect(() => {
    if (risk) setPlace({ position: risk, figure: null });
  }, [risk]);

  /** On a phone the orders are below the board, where their outcome is to be seen. */
  const order = (give: () => void): void => {
    if (isBusy || !legal) return;
    setPlace(null);
    setDraft(null);
    if (main.current && main.current.getBoundingClientRect().top < 0) main.current.scrollIntoView();
    give();
  };
  const handlers = {
    isBusy,
    onAct: (action: Option['action']) =>
      order(() => {
        if (action.figure) select(action.figure);
        moves.act(action);
      }),
    onDraft: (changed: Draft | null) => {
      setPlace(null);
      setDraft(changed);
    },
    onSelect: select,
  };
  const pick = (position: Position): void => {
    const here = placeAt(game, legal, selected, position);
    const { figure } = here;
    if (draft?.pointField) setDraft(withPoint(draft, position));
    else if (!figure || figure === selected) setPlace(selected || choices.options.length > 0 ? here : null);
    else {
      const isTarget =
        optionsAt(game.state, choices, here).length > 0 && !actorsOf(game, legal).includes(figure);
      if (isTarget || (selected && selected.side !== figure.side && (legal || selected.position)))
        setPlace(here);
      else select(figure.id);
    }
  };

  return (
    <main
      ref={main}
      class={isPlaying ? 'table playing' : 'table'}
      aria-busy={isBusy}
      data-version={game.version}
    >
      <Clocks />
      <Stage {...{ selected, choices, considered, place, draft }} onPick={pick} onSelect={select}>
        {place && (
          <PlaceMenu
            key={JSON.stringify(place.position)}
            {...{ place, selected, choices, ...handlers }}
            onWalk={(walk) => order(() => moves.walk(walk))}
            onClose={() => setPlace(null)}
          />
        )}
      </Stage>
      <section class={legal ? 'orders panel yours' : 'orders panel'} aria-label="Orders">
        <Standing onPresent={onPresent} />
        <Refused error={moves.error} />
        {moves.halt && (
          <p class="halt" role="status">
            {moves.halt.text}
          </p>
        )}
        {legal && <Orders {...{ selected, choices, draft, ...handlers }} onConsider={consider} />}
      </section>
      <Forces selected={selected} onSelect={select} />
      {children}
      {moves.diceWanted && (
        <DicePrompt
          key={moves.diceWanted.submission.rolls?.length}
          {...moves.diceWanted}
          onSubmit={moves.submit}
          onClose={moves.dismiss}
        />
      )}
    </main>
  );
}
