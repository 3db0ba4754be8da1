/** Runs changes one after another, so that a slow write never lands on top of a later one. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Value>(work: () => Promise<Value> | Value): Promise<Value> {
    const turn = this.last.then(work);
    this.last = turn.catch(() => {});
    return turn;
  }
}
