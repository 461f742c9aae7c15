import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client, Game, LegalActions, LogEntry, Ruleset } from '../api';
import type { Picture } from '../picture/read-picture';

/** One version of a game, ready to show. */
export interface Frame {
  readonly game: Game;
  readonly picture: Picture;
  /** Null unless the reader may act. */
  readonly legal: LegalActions | null;
}

export interface Scene extends Frame {
  /** The game as it is now. The clocks and the turn go by this, whichever version is shown. */
  readonly present: Game;
  readonly isPast: boolean;
  readonly entries: readonly LogEntry[];
  /** With the credential that the game was opened with. */
  readonly client: Client;
  readonly token: string | null;
  readonly ruleset: Ruleset;
  /** Shows the entry that a command of ours has made, without waiting for news of it. */
  readonly advance: (recorded: { readonly version: number }) => void;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error('There is no game on the page.');
  return scene;
}

export function ruleText({ rules }: Ruleset, rule: string | null | undefined): string | undefined {
  return rules.find(({ id }) => id === rule)?.text;
}
