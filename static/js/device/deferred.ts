// A file of the app that the first screen may not need. It is fetched early all the same, since
// on plain HTTP nothing else will have kept it when the signal goes.
import { sleep } from "./idle";
import { phone } from "./phone";

const BETWEEN_TRIES = 2000;

export class Deferred<Module> {
  module: Module | undefined;
  failures = 0;
  private trying: Promise<void> | undefined;

  /** `file` is the name that the build gives to what `firstImport` imports. */
  constructor(
    private readonly file: string,
    private readonly firstImport: () => Promise<Module>,
  ) {}

  /** One try, which never rejects. */
  tryOnce(): Promise<void> {
    return (this.trying ??= this.load());
  }

  async untilLoaded(): Promise<void> {
    await this.tryOnce();
    while (!this.module) {
      await sleep(BETWEEN_TRIES);
      await this.tryOnce();
    }
  }

  private async load(): Promise<void> {
    // Chromium remembers that an address failed. A fragment makes a new one, which caches ignore.
    const again = new URL(`${this.file}#${this.failures}`, import.meta.url).href;
    try {
      this.module = await (this.failures ? (import(again) as Promise<Module>) : this.firstImport());
    } catch (error) {
      console.warn(error);
      this.failures += 1;
      this.trying = undefined;
    }
    phone.changed();
  }
}
