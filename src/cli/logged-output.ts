import { fstatSync, readFileSync, statSync } from 'node:fs';

const READABLE_BY_OTHERS = 0o044n;
/** What pm2 and supervisord put in the environment of a service. */
const SUPERVISOR_VARIABLES = ['pm_id', 'SUPERVISOR_ENABLED'];
/** runit, s6, daemontools and OpenRC put nothing there. Linux keeps 15 characters of a process's name. */
const SUPERVISOR_NAMES = ['runsv', 's6-supervise', 'supervise', 'supervise-daemo'];

/** As systemd writes it in `JOURNAL_STREAM`. */
function streamId({ dev, ino }: { dev: bigint; ino: bigint }): string {
  return `${dev}:${ino}`;
}

/** Undefined if there is no /proc, or the process is another user's. */
function readProcess<Value>(pid: number, read: (folder: string) => Value): Value | undefined {
  try {
    return read(`/proc/${pid}`);
  } catch {
    return undefined;
  }
}

function outputOf(pid: number): string | undefined {
  return readProcess(pid, (folder) => streamId(statSync(`${folder}/fd/1`, { bigint: true })));
}

/** Whether a supervisor gave us this output, perhaps through scripts and launchers that passed it on. */
function isFromSupervisor(output: string, pid = process.ppid): boolean {
  const stat = readProcess(pid, (folder) => readFileSync(`${folder}/stat`, 'utf8'));
  const [, name, parent] = /\((.*)\) \S (\d+)/.exec(stat ?? '') ?? [];
  if (name === undefined) return false;
  return (
    SUPERVISOR_NAMES.includes(name) || (outputOf(pid) === output && isFromSupervisor(output, Number(parent)))
  );
}

/**
 * Whether standard output is kept as a log. Any other pipe may lead to a program that waits for the address.
 * `isAwaited` says that one surely does, so that only the journal and a container's log count.
 */
export function isOutputLogged(isAwaited: boolean): boolean {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  if (output.isFile()) return !isAwaited && (output.mode & READABLE_BY_OTHERS) !== 0n;
  const id = streamId(output);
  // A pipeline under a service inherits systemd's variable too. Docker keeps all that the first process prints.
  if (id === process.env.JOURNAL_STREAM || id === outputOf(1)) return true;
  if (isAwaited || process.stdout.isTTY) return false;
  return SUPERVISOR_VARIABLES.some((name) => name in process.env) || isFromSupervisor(id);
}
