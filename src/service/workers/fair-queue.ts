/** A queue in which clients take turns, however much each of them has put in. */
export class FairQueue<Item> {
  size = 0;
  /** In the order of their next turns. No list is empty. */
  private readonly clients = new Map<string, Item[]>();

  push(client: string, item: Item): void {
    const items = this.clients.get(client);
    if (items) items.push(item);
    else this.clients.set(client, [item]);
    this.size++;
  }

  /** The oldest item of the first client that `mayGo`. That client then goes to the back. */
  shift(mayGo: (client: string) => boolean): Item | undefined {
    for (const [client, items] of this.clients) {
      if (!mayGo(client)) continue;
      this.clients.delete(client);
      if (items.length > 1) this.clients.set(client, items);
      this.size--;
      return items.shift();
    }
    return undefined;
  }

  /** The newest item of the client that has the most, so that a flood costs only its sender. */
  shed(): Item | undefined {
    const [client, items] = [...this.clients].reduce((a, b) => (b[1].length >= a[1].length ? b : a));
    if (items.length === 1) this.clients.delete(client);
    this.size--;
    return items.pop();
  }
}
