import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client, Game, LegalActions, Ruleset } from '../api';
import type { Picture } from '../picture/read-picture';

/** One version of a game, ready to show. */
export interface Frame {
  readonly game: Game;
  readonly picture: Picture;
  /** Null unless the reader may act. */
  readonly legal: LegalActions | null;
}

export interface Scene extends Frame {
  readonly reader: Client;
  readonly ruleset: Ruleset;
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
