/** What two names share if they are one player's: they may differ in case, in Unicode form, and in spaces around them. */
export function playerKey(name: string): string {
  // By way of upper case, ß meets ss, and the two small sigmas meet.
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().normalize('NFKC');
}
