import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure, Option, Position } from '../api';
import { useScene } from '../game/context';
import { actorsOf, bestFirst, placeAt, targetOf, type Choices, type Place } from '../orders/choices';
import { pointsOf, type Draft } from '../orders/draft';
import { distance, figureAt, nearest } from '../picture/geometry';
import { readPicture } from '../picture/read-picture';
import { Sample } from '../picture/sample';
import { Icon, IconButton } from '../ui/icon';
import { useAnswer } from '../hooks/use-answer';
import { useScoped } from '../hooks/use-scoped';
import { Canvas } from './canvas';
import { placeOfAction } from './episode';
import { Fog } from './fog';
import { Cursor, ReachArea, Rings, Route, Spots, spotsOf } from './marks';
import { Blockers, RESTING_MS, SightLine, SightReport, useSight } from './sight';
import { Summary } from './summary';
import { TargetsAndNames } from './targets';
import { Trails } from './trails';
import { useAdvice } from './use-advice';
import { MOST_ZOOM, useZoom, ZOOM_STEP } from './use-zoom';

/** On a table, a click within this many of the picture's pixels of a figure or a listed spot is on it. */
const SNAP = { figure: 13, spot: 7 };

interface Props {
  selected: Figure | null;
  choices: Choices;
  considered: Option | null;
  place: Place | null;
  draft: Draft | null;
  onPick: (position: Position) => void;
  onSelect: (id: string) => void;
  children: ComponentChildren;
}

/** The board, with all that is drawn over it and its tools. */
export function Stage({
  selected,
  choices,
  considered,
  place,
  draft,
  onPick,
  onSelect,
  children,
}: Props): VNode {
  const { game, legal, picture, client, entries } = useScene();
  const { id, version, state } = game;
  const [showsSight, setShowsSight] = useState(false);
  // The keyboard's cursor starts again from each figure that is chosen.
  const [pointer, setPointer] = useScoped<Position>(selected?.id ?? '');
  const action = placeOfAction(game, entries);

  const figure = selected?.id ?? '';
  const question = selected?.position ? `${version} ${figure}` : null;
  const { value: reach } = useAnswer(question, (signal) => client.reach(id, { version, figure, signal }));
  const { last: lit } = useAnswer(showsSight ? question : null, async (signal) =>
    readPicture(await client.boardSvg(id, { version, visibleFrom: figure, signal })),
  );

  const spots = spotsOf(state, choices);
  const centre = selected?.position ?? spots[0] ?? null;
  // With nothing to look at yet, as when an edge is chosen, the whole board is shown.
  const zoom = useZoom((centre ?? action) ? state.board.width : 0);
  const standing = state.figures.flatMap((each) => each.position ?? []);
  const snap = (position: Position): Position => {
    if (state.board.kind !== 'TABLE') return position;
    const near = (places: Position[], pixels: number): Position | null =>
      nearest(places, (each) => distance(each, position), pixels * picture.pixel);
    const snaps = [near(standing, SNAP.figure), near(spots, SNAP.spot)].flatMap((each) => each ?? []);
    return figureAt(state, position)?.position ?? near(snaps, Infinity) ?? position;
  };
  const target = considered && targetOf(state, considered);
  const position = target?.position ?? considered?.hint?.position ?? place?.position ?? pointer;
  const pointed =
    position && (target ? { position, figure: target } : placeAt(game, legal, selected, position));
  const isInReach =
    pointed &&
    state.board.kind !== 'TABLE' &&
    reach?.cells.some((cell) => distance(cell, pointed.position) === 0);
  const walk =
    useAdvice(selected, isInReach && !considered ? pointed : null, RESTING_MS).value?.route ?? null;
  const selectNext = (): void => {
    const figures = legal ? actorsOf(game, legal) : state.figures.filter((each) => each.position);
    const next = figures[(figures.findIndex((each) => each === selected) + 1) % figures.length];
    if (next) onSelect(next.id);
  };
  const sight = useSight(selected, pointed?.figure || showsSight ? pointed : null);
  const [best] = bestFirst(choices.options);
  const ground = lit ?? picture;
  const advice = (): string => {
    if (showsSight && !selected?.position) return 'Choose a figure on the board to see what it sees.';
    if (!legal) return 'Choose a figure, then another for the line of sight.';
    if (draft?.pointField) return 'Click the board to fill in the form.';
    if (reach && reach.cells.length > spots.length && spots.length > 0)
      return 'Click a figure, or anywhere in the tinted reach.';
    return spots.length > 0
      ? 'Click a figure, or a dot for what can be done there.'
      : 'Click a figure, or give an order.';
  };

  return (
    <section class="stage" aria-label="Board">
      <header>
        <Summary text={state.summary} />
        <button
          type="button"
          aria-label="Sight"
          aria-pressed={showsSight}
          title="Shade what the selected figure cannot see"
          onClick={() => setShowsSight(!showsSight)}
        >
          <Icon name="eye" />
          <span>Sight</span>
        </button>
        <IconButton
          icon="minus"
          label="Zoom out"
          idle={zoom.scale <= 1}
          onClick={() => zoom.by(1 / ZOOM_STEP)}
        />
        <IconButton
          icon="plus"
          label="Zoom in"
          idle={zoom.scale >= MOST_ZOOM}
          onClick={() => zoom.by(ZOOM_STEP)}
        />
      </header>
      <Canvas
        zoom={zoom}
        centre={centre}
        aim={(best?.odds && targetOf(state, best)?.position) ?? null}
        followed={legal ? null : action}
        pointer={pointer}
        snap={snap}
        onPoint={setPointer}
        onPick={onPick}
        onNextFigure={selectNext}
      >
        {ground.terrain}
        <g class="marks">
          {!lit && <Fog />}
          {reach && <ReachArea reach={reach} />}
          <Spots spots={spots} />
          <Rings selected={selected} />
          {sight && <SightLine {...sight} />}
        </g>
        <Trails />
        <g class="pieces">{picture.figures}</g>
        <TargetsAndNames choices={choices} />
        <g class="marks">
          {sight && <Blockers {...sight} />}
          {draft && <Route from={selected?.position ?? null} points={pointsOf(draft)} />}
          {walk && walk.steps.length > 1 && (
            <Route from={selected?.position ?? null} points={walk.steps.map(({ to }) => to)} />
          )}
          {pointed && <Cursor place={pointed} />}
        </g>
      </Canvas>
      {children}
      <footer>
        <SightReport pointed={pointed} sight={sight} walk={walk} advice={advice()} />
        <ul class="key" aria-label="Key">
          {[...ground.key].map(([label, sample]) => (
            <li key={label}>
              <Sample>{sample}</Sample>
              {label}
            </li>
          ))}
        </ul>
      </footer>
    </section>
  );
}
