// The package has no types. These are the parts that we use.
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  export class Glicko2 {
    constructor(settings: { tau: number });
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    updateRatings(games: readonly (readonly [Player, Player, number])[]): void;
  }
}
