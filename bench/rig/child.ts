import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export function fromRoot(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Sends a message and gives the child's next one. */
export function call<T>(child: ChildProcess, message: Serializable): Promise<T> {
  return new Promise((resolve, reject) => {
    const ended = (): void => reject(new Error(`${child.spawnargs.join(' ')} has ended`));
    child.once('exit', ended);
    child.once('message', (answer) => {
      child.off('exit', ended);
      resolve(answer as T);
    });
    child.send(message, (error) => error && ended());
  });
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const impatience = setTimeout(() => child.kill('SIGKILL'), 30_000);
  child.kill();
  await once(child, 'exit');
  clearTimeout(impatience);
}

/** Runs a module that calls `answerParent`. */
export function startChild(path: string): ChildProcess {
  const env = { ...process.env, NODE_ENV: 'production' };
  return fork(fromRoot(path), { execArgv: ['--import', import.meta.resolve('tsx')], env });
}

/** The other end of `call`. The process ends with its parent, however that ends. */
export function answerParent<Message>(answer: (message: Message) => unknown): void {
  process.on('message', async (message) => process.send?.(await answer(message as Message)));
  process.on('disconnect', () => process.exit());
}
