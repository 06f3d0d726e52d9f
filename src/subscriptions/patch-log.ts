/** What it takes to keep one patch, besides its text. */
const BYTES_PER_PATCH = 100;
/** A slow reader takes the patches that it has missed in one step, so they must be few. */
const MAX_PATCHES = 1000;

/** The patches that led to a live query's latest answer. With them, a slow reader needs no answer kept for it. */
export class PatchLog {
  bytes = 0;

  /** Oldest first. */
  private patches: string[] = [];
  /** The latest result of `last`, which all the readers that keep up ask for. */
  private joined: { count: number; text: string } | undefined;

  /** Older patches are dropped once together they take more than `room`. */
  add(patch: string, room: number): void {
    this.joined = undefined;
    this.patches.push(patch);
    this.bytes += patch.length + BYTES_PER_PATCH;
    while (this.patches.length > MAX_PATCHES || (this.patches.length > 1 && this.bytes > room))
      this.bytes -= (this.patches.shift()?.length ?? 0) + BYTES_PER_PATCH;
  }

  clear(): void {
    this.patches = [];
    this.joined = undefined;
    this.bytes = 0;
  }

  /** The last so many patches as one list, less its opening bracket, and then `ending`. Undefined if they are not all kept. */
  last(count: number, ending: string): string | undefined {
    if (count > this.patches.length) return undefined;
    // A patch is empty where only the errors or the warnings changed.
    if (this.joined?.count !== count)
      this.joined = { count, text: `${this.patches.slice(-count).filter(Boolean).join()}]${ending}` };
    return this.joined.text;
  }
}
