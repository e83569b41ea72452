/** The commands and flags of `kubectl app`. */
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { diff } from './commands/diff.ts';
import { history } from './commands/history.ts';
import type { Render } from './commands/render.ts';
import { status } from './commands/status.ts';
import { setPaused, steer, type SteerFlags } from './commands/steer.ts';
import { undo } from './commands/undo.ts';
import { wait, type WaitFlags } from './commands/wait.ts';
import { parseDuration } from './duration.ts';
import { inClusterTerms, linesFor } from './failure.ts';
import { Session, type ClusterFlags } from './session.ts';
import { inPlainSpelling } from './spellings.ts';

/** Each command has some of these. */
type Flags = ClusterFlags &
  SteerFlags &
  WaitFlags & { watch?: boolean; full?: boolean; to?: number; writeSpec?: boolean };
type Action = (session: Session, flags: Flags, args: unknown[]) => Promise<void>;

function revisionNumber(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('A revision is a number from 1.');
  return Number(text);
}

function collected(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function timeout(description: string, fallback: string): Option {
  return new Option('--timeout <duration>', description)
    .argParser(parseDuration)
    .default(parseDuration(fallback), fallback);
}

/** A command about one Application in the cluster. */
function about(program: Command, name: string, description: string, action: Action): Command {
  const command = program.command(name).description(description).argument('<name>', "the Application's name");
  return command.action(async (app: string, ...args: unknown[]) => {
    const flags = command.optsWithGlobals<Flags>();
    const session = new Session(app, flags);
    try {
      await action(session, flags, args);
    } catch (error) {
      throw inClusterTerms(error, session.client.connection.server);
    } finally {
      await session.client.close();
    }
  });
}

function addReading(program: Command): void {
  about(program, 'status', 'Show an app, its rollout and its pods', status).option('-w, --watch', 'keep showing it');
  about(program, 'wait', 'Wait until an app is Ready; fail at once if it is Stalled', wait)
    .addOption(
      new Option('--for <state>', 'what to wait for')
        .choices(['Ready', 'Available', 'AwaitingPromotion'])
        .default('Ready'),
    )
    .addOption(timeout('how long to wait; 0 checks once', '30m'));
  about(program, 'history', 'List the revisions', history).option(
    '--revision <number>',
    'show one in full',
    revisionNumber,
  );
  about(program, 'diff', 'Compare two revisions, config included', (session, { output }, [from, to]) =>
    diff(session, { from: from as number | undefined, to: to as number | undefined, output }),
  )
    .argument('[from]', 'default: the one before the newest', revisionNumber)
    .argument('[to]', 'default: the newest', revisionNumber);
}

function addSteering(program: Command): void {
  const answer = (): Option => timeout("how long to wait for the operator's answer; 0 only sends", '30s');
  const order = (verb: 'promote' | 'abort' | 'retry' | 'restart', description: string): Command =>
    about(program, verb, description, (session, flags) => steer(session, flags.full ? 'promote-full' : verb, flags))
      .option('--revision <number>', 'the revision that is meant; default: the one in hand', revisionNumber)
      .addOption(answer());
  order('promote', 'Pass the step that a release waits at').option('--full', 'skip all its steps');
  order('abort', 'Give up the release that is under way');
  order('retry', 'Try a rejected release, or a failed Job, again');
  about(program, 'undo', 'Go back to an earlier revision, with its config', undo)
    .option('--to <number>', 'default: the last one that served before this', revisionNumber)
    .option('--write-spec', "also write that revision's spec to the Application")
    .addOption(answer());
  order('restart', 'Replace the pods, in place');
  about(program, 'pause', 'Hold the rollout where it is', (session, { output }) => setPaused(session, true, output));
  about(program, 'resume', 'Let a paused rollout go on', (session, { output }) => setPaused(session, false, output));
}

/** The schemas take a while to load, so only these two commands do. */
function addOffline(program: Command, loadRender: () => Promise<Render>): void {
  program
    .command('render')
    .description("Check a file's Applications and print their children, with no cluster")
    .argument('[files...]', 'YAML or JSON files; - is standard input')
    .option('-f, --filename <file>', 'the same, as kubectl has it', collected)
    .action(async (files: string[], { filename = [] }: { filename?: string[] }) => {
      const { renderFiles } = await import('./commands/render.ts');
      await renderFiles(await loadRender(), { ...program.opts<Flags>(), files: [...filename, ...files] });
    });
  program
    .command('crds')
    .description('Print the CustomResourceDefinitions')
    .action(async () => {
      const { printCrds } = await import('./commands/crds.ts');
      printCrds(program.opts<Flags>());
    });
}

function programOf(loadRender: () => Promise<Render>): Command {
  const program = new Command('kubectl app')
    .description('Watch and steer Applications.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .option('-n, --namespace <name>', "default: the context's")
    .addOption(new Option('-o, --output <format>', 'print data, not text').choices(['json', 'yaml']))
    .option('--kubeconfig <file>', 'default: KUBECONFIG, or ~/.kube/config')
    .option('--context <name>', "the kubeconfig's context to use")
    .option('--cluster <name>', "the kubeconfig's cluster to use")
    .option('--user <name>', "the kubeconfig's user to use")
    .option('-s, --server <url>', "the API server's address")
    .option('--token <token>', 'a bearer token for the API server')
    .option('--as <user>', 'act as this user')
    .option('--as-group <group>', 'and as one of this group; may be repeated', collected)
    .option('--insecure-skip-tls-verify', "do not check the server's certificate")
    .option('--request-timeout <duration>', 'give up on a single request after this long', parseDuration);
  addReading(program);
  addSteering(program);
  addOffline(program, loadRender);
  return program;
}

export async function runPlugin(loadRender: () => Promise<Render>): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    await programOf(loadRender).parseAsync(inPlainSpelling(process.argv.slice(2)), { from: 'user' });
  } catch (error) {
    console.error(linesFor(error).join('\n'));
    process.exitCode = 1;
  }
}
