import type { VNode } from 'preact';
import type { Action, Figure, Option, Walk } from '../api';
import { Condition } from '../game/condition';
import { useScene } from '../game/context';
import { useAnswer, type Answer } from '../hooks/use-answer';
import { positionOf } from '../json';
import { attemptsAt, optionsAt, type Choices, type Place } from '../orders/choices';
import { startDraft, type Draft } from '../orders/draft';
import { OptionRow } from '../orders/option-row';
import { Refusal, refusalIn, type Reason } from '../orders/refusal';
import { actionInWords } from '../orders/wording';
import { figuresAt, markersAt } from '../picture/geometry';
import { IconButton } from '../ui/icon';
import { coordinates, counted } from '../words';
import { Popover } from './popover';
import { useAdvice } from './use-advice';

interface Props {
  place: Place;
  selected: Figure | null;
  choices: Choices;
  isBusy: boolean;
  onAct: (action: Action) => void;
  onWalk: (walk: Walk) => void;
  onDraft: (draft: Draft) => void;
  onSelect: (id: string) => void;
  onClose: () => void;
}

interface Judged {
  readonly option: Option;
  readonly refusal: Reason | null;
}

/** The referee's word on each of some actions that are not on its list. */
function usePreviews(actions: readonly Action[]): Answer<Judged[]> {
  const { game, legal, client } = useScene();
  const judge = async (action: Action, signal: AbortSignal): Promise<Judged> => {
    const option = { action, expectedVersion: game.version };
    try {
      const { odds, hint, refusal } = await client.previewAction(
        game.id,
        { action, seat: legal?.seat ?? undefined },
        { signal },
      );
      return { option: { ...option, odds, hint: hint ?? { text: actionInWords(action) } }, refusal };
    } catch (error) {
      return { option, refusal: refusalIn(error) };
    }
  };
  return useAnswer(JSON.stringify(actions), (signal) =>
    Promise.all(actions.map((action) => judge(action, signal))),
  );
}

/** The listed options at a place with whatever the forms allow there, a walk to it, and the reasons why there is no more. */
function useOffer({ place, selected, choices }: Props): {
  options: Option[];
  walk: Walk | null;
  refusals: readonly Reason[];
  isSettled: boolean;
} {
  const { state } = useScene().game;
  const { figure } = place;
  const position = figure?.position ?? place.position;
  const listed = optionsAt(state, choices, place);
  const isListed = (type: string): boolean => listed.some(({ action }) => action.type === type);
  const ofForms = choices.forms.flatMap((form) =>
    isListed(form.type) ? [] : attemptsAt(state, form, position),
  );
  // Advice is about a figure, so a seat's own choice of a place, such as a deployment, is tried here instead.
  const ofSeat = choices.options.find(
    ({ action }) => !action.figure && positionOf(action.to) && !isListed(action.type),
  );
  const attempts = [...ofForms, ...(ofSeat ? [{ ...ofSeat.action, to: position }] : [])];
  const { value: judged } = usePreviews(figure && figure === selected ? [] : attempts);
  const advice = useAdvice(figure || listed.length === 0 ? selected : null, place);

  // Why the first form, usually a move, is refused is worth saying even if another is allowed.
  const first =
    listed.length === 0 && !figure && (state.board.kind === 'TABLE' || ofSeat) ? judged?.[0] : undefined;
  const advised = advice.error ? [refusalIn(advice.error)] : (advice.value?.refusals ?? []);
  return {
    options: [...listed, ...(judged ?? []).flatMap(({ option, refusal }) => (refusal ? [] : option))],
    walk: advice.value?.route ?? null,
    refusals: judged ? (first ? [first.refusal ?? []].flat() : advised) : [],
    isSettled: judged !== null && !advice.isBehind,
  };
}

/** All that can be done at a place, and why the rest cannot. */
export function PlaceMenu(props: Props): VNode {
  const { place, selected, choices, isBusy, onAct, onWalk, onDraft, onSelect, onClose } = props;
  const { game, legal, isPast } = useScene();
  const { figure, position } = place;
  const { options, walk, refusals, isSettled } = useOffer(props);
  const [refusal, ...further] = refusals;
  const isBare = options.length === 0 && !walk;
  // Such as the modes of an activation, one of which must come before any move or shot.
  const own = choices.options.filter(({ action }) => action.figure);
  const isPreamble = own.every(
    ({ action, hint }) => action.type === own[0]?.action.type && !hint?.position && !action.target,
  );
  const first = isBare && isSettled && isPreamble && own.length > 1 ? own : [];
  const title = figure?.name ?? coordinates(position);
  const rowOf = (option: Option): VNode => {
    const { action } = option;
    const form = choices.forms.find(({ type }) => type === action.type);
    return (
      <OptionRow key={JSON.stringify(action)} {...{ option, isBusy, onAct }}>
        {form && (
          <IconButton
            icon="adjust"
            label="Adjust it first"
            onClick={() => onDraft(startDraft(form, action))}
          />
        )}
      </OptionRow>
    );
  };
  return (
    <Popover label={title} onClose={onClose}>
      <h3>{title}</h3>
      {figure && (
        <p>
          <Condition figure={figure} isWhole={isBare} />
        </p>
      )}
      {markersAt(game.state, position).map(({ label }, index) => (
        <p key={index}>Here: {label}</p>
      ))}
      {walk?.steps[0] && (
        <OptionRow
          option={{
            action: walk.steps[0].action,
            expectedVersion: game.version,
            hint: { ...walk, text: `Go to ${title}, in ${counted(walk.steps.length, 'step')}` },
          }}
          isBusy={isBusy}
          onAct={() => onWalk(walk)}
        />
      )}
      {options.map(rowOf)}
      {refusal && <Refusal {...refusal} isBrief={!isBare} />}
      {further.length > 0 && (
        <details class="further">
          <summary>{counted(further.length, 'other order is', 'other orders are')} refused too</summary>
          {further.map((each) => (
            <Refusal key={each.detail} {...each} isBrief />
          ))}
        </details>
      )}
      {first.length > 0 && <p>First, choose one:</p>}
      {first.map(rowOf)}
      {isBare && !isSettled && <p>Asking the referee…</p>}
      {isBare && isSettled && legal && !refusal && figure !== selected && (
        <p>
          {selected?.name ?? 'Your side'} has no order for this place. The orders list all that there are.
        </p>
      )}
      {!legal && game.yourSeats.length > 0 && !game.result && (
        <p>
          {isPast
            ? 'This is an earlier move. Go back to the present to play.'
            : game.paused
              ? 'The game is paused.'
              : 'It is not your move.'}
        </p>
      )}
      {figuresAt(game.state, figure?.position ?? position)
        .filter((each) => each !== selected)
        .map(({ id, name }) => (
          <button key={id} type="button" class="form-opener" onClick={() => onSelect(id)}>
            Select {name}
          </button>
        ))}
    </Popover>
  );
}
