import { appendFileSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hasRig, sampleFolder, startEditor, type Editor } from './rig';
import { expectCleanLogs, matching } from './rig/expectations';
import { firstLaugh, oneInterval, sampleAudio, sampleLabels, writeSilence } from './rig/files';
import { isRunning, kill } from './rig/processes';

const longSeconds = 20 * 3600;
const laugh = firstLaugh();

describe.skipIf(!hasRig)('faults in VS Code', () => {
  let editor: Editor;
  const hostPid = () =>
    editor.processes().find(({ command }) => command.includes('extensionHost'))!.pid;
  const ours = () => editor.processes().filter(({ command }) => command.includes('worker.cjs'));
  const workerPid = () => ours().find(({ parentPid }) => parentPid === hostPid())?.pid;
  const jobPids = () =>
    ours()
      .filter(({ parentPid }) => parentPid !== hostPid())
      .map(({ pid }) => pid);
  const isMissing = async () =>
    (await editor.problemsAt(laugh.line)).some((row) => /has no label/.test(row));
  const stopCount = () => editor.logs().match(/process stopped/g)?.length ?? 0;
  const remove = (...names: string[]) =>
    names.forEach((name) => rmSync(editor.pathOf(name), { recursive: true }));

  async function startLongDetection() {
    await editor.open('long.TextGrid');
    await expect.poll(editor.statusText).toMatch(/Detecting laughter/);
    await expect.poll(jobPids).not.toEqual([]);
  }

  /** Waits for a whole round through the watcher and the worker, in which a retry would start. */
  async function settle() {
    editor.write('marker.wav', sampleAudio('kitchen'));
    await expect.poll(editor.recordings).toContain('marker.wav no labels');
    remove('marker.wav');
    await expect.poll(editor.recordings).not.toContain('marker.wav no labels');
  }

  beforeAll(async () => {
    editor = await startEditor({
      copyOf: sampleFolder,
      settings: { 'workbench.panel.defaultLocation': 'right' },
      env: { NODE_OPTIONS: '--max-old-space-size=256' },
    });
    writeSilence(editor.pathOf('long.wav'), longSeconds);
    editor.write('long.TextGrid', oneInterval('', longSeconds));
    return editor.close;
  });
  beforeEach(() => editor.tidy());
  afterEach(() => expectCleanLogs(editor));

  test('Cancel ends the detection and its process, and it stays cancelled', async () => {
    await startLongDetection();
    // Held still, it cannot finish first on a fast machine.
    for (const pid of jobPids()) kill(pid, 'SIGSTOP');
    const toast = editor.page.locator('.notification-toast', { hasText: 'long.wav' });
    await toast.getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(jobPids).toEqual([]);
    await settle();
    expect(await editor.statusText()).toMatch(/Detect laughter$/);
    expect(await editor.notifications()).toEqual([]);
  });

  test('a detection whose process dies is reported and not repeated', async () => {
    await startLongDetection();
    for (const pid of jobPids()) kill(pid, 'SIGKILL');
    await expect.poll(editor.problems).toContainEqual(matching(/process stopped/));
    await editor.tidy();
    editor.write('long.TextGrid', oneInterval('edited', longSeconds));
    await editor.open('long.TextGrid');
    await settle();
    expect(await editor.statusText()).toMatch(/Cannot use long\.wav/);
    expect(jobPids()).toEqual([]);
  });

  test('the open file goes ahead of the corpus', async () => {
    mkdirSync(editor.pathOf('a'));
    for (let index = 0; index < 40; index++)
      writeSilence(editor.pathOf(`a/${index}.wav`), longSeconds);
    await expect.poll(editor.statusText).toMatch(/44 recordings/);
    await editor.command('Laughline: Detect Corpus');
    await expect.poll(jobPids).not.toEqual([]);
    await editor.open('kitchen.TextGrid');
    await expect.poll(editor.statusText).toMatch(/Laughter F1/);
    expect(await editor.notifications()).toEqual([matching(/^Detecting laughter: \d of 44/)]);
    await editor.command('Laughline: Cancel Detection');
    await expect.poll(editor.notifications).toEqual([]);
    remove('a');
  });

  test('a label file that exhausts the memory is named, and the rest carry on', async () => {
    const intervals = Array.from({ length: 2_500_000 }, (_, index) => `${index} ${index + 1} "a"`);
    const header =
      '"ooTextFile" "TextGrid" 0 2500000 <exists> 1 "IntervalTier" "words" 0 2500000 2500000';
    editor.write('heavy.wav', sampleAudio('kitchen'));
    // It must arrive whole: a late event from the writing would earn it a second reading.
    editor.write('heavy.part', `${header}\n${intervals.join('\n')}\n`);
    renameSync(editor.pathOf('heavy.part'), editor.pathOf('heavy.TextGrid'));
    await expect
      .poll(editor.recordings)
      .toContainEqual(matching(/^heavy .*stopped while reading this file/));
    await expect.poll(editor.notifications).toEqual([matching(/stopped and was restarted/)]);
    await editor.open('allotment.TextGrid');
    await expect.poll(editor.statusText).toMatch(/Laughter F1/);
    await expect.poll(stopCount).toBe(1);

    editor.write('heavy.TextGrid', sampleLabels('kitchen'));
    await expect.poll(editor.recordings).toContainEqual(matching(/^heavy .*not detected/));
    remove('heavy.wav', 'heavy.TextGrid');
  });

  test('a killed or hung worker is restarted with the unsaved text, and no second notice', async () => {
    await editor.open('allotment.TextGrid');
    await editor.goToLine(laugh.line, laugh.column);
    await editor.page.keyboard.press('Delete');
    await expect.poll(isMissing).toBe(true);

    const host = hostPid();
    for (const signal of ['SIGKILL', 'SIGSTOP'] as const) {
      const stopped = workerPid()!;
      kill(stopped, signal);
      await expect.poll(() => workerPid() ?? stopped, { timeout: 90_000 }).not.toBe(stopped);
    }
    await editor.command('Laughline: Detect File');
    await expect.poll(editor.notifications).toEqual([matching(/^Heard /)]);
    expect(await isMissing()).toBe(true);
    expect(hostPid()).toBe(host);
  });

  test('a worker that keeps stopping is left stopped until the user asks', async () => {
    await expect
      .poll(async () => {
        const pid = workerPid();
        if (pid) kill(pid, 'SIGKILL');
        return editor.notifications();
      })
      .toContainEqual(matching(/keeps stopping/));
    await editor.command('Laughline: Detect Corpus');
    await expect.poll(editor.notifications).toContainEqual(matching(/paused, because/));
    expect(ours()).toEqual([]);
    await editor.status.filter({ hasText: 'paused' }).click();
    await editor.open('cycling.TextGrid');
    await expect.poll(editor.statusText).toMatch(/Laughter F1/);
  });

  test('Praat saving an open TextGrid as UTF-16 is followed', async () => {
    await editor.open('allotment.TextGrid');
    const edited = laugh.unlabelled.replace(/text = "\w\w+"/, 'text = "Sö"');
    editor.write('allotment.TextGrid', Buffer.from(`\ufeff${edited}`, 'utf16le').swap16());
    await expect.poll(isMissing).toBe(true);
    await editor.goToLine(1);
    await editor.page.locator('.view-line', { hasText: 'Sö' }).waitFor();
    editor.write('allotment.TextGrid', sampleLabels('allotment'));
    await expect.poll(isMissing).toBe(false);
  });

  test('audio that is replaced, or copied in parts, is heard again', async () => {
    await editor.open('allotment.TextGrid');
    await expect.poll(editor.statusText).toMatch(/Laughter F1 (?!0\.00)/);
    const before = await editor.statusText();
    writeSilence(editor.pathOf('allotment.wav'), 28);
    await expect.poll(editor.statusText).toMatch(/Laughter F1 0\.00/);

    const audio = sampleAudio('allotment');
    editor.write('allotment.wav', audio.subarray(0, 10));
    await expect.poll(editor.statusText).toMatch(/Cannot use allotment\.wav/);
    appendFileSync(editor.pathOf('allotment.wav'), audio.subarray(10, 50_000));
    await expect.poll(editor.statusText).toMatch(/no F1/);
    appendFileSync(editor.pathOf('allotment.wav'), audio.subarray(50_000));
    await expect.poll(editor.statusText).toBe(before);
  });

  test('odd names work, and markup in them stays text', async () => {
    const name = '笑い #1 50%25 [a](command:noop) $(zap) <b>';
    editor.write(`${name}.wav`, sampleAudio('allotment'));
    editor.write(`${name}.TextGrid`, sampleLabels('allotment'));
    await expect.poll(editor.recordings).toContain(`${name} not detected`);
    await (await editor.rowsOf('Recordings')).filter({ hasText: '笑い' }).click();
    await expect.poll(editor.statusText).toMatch(/Laughter F1/);
    await editor.command('Laughline: Detect File');
    const said = async () => (await editor.notifications()).join().replaceAll('\u200b', '');
    await expect.poll(said).toContain(`${name}.wav`);
    expect(await editor.page.locator('.notification-list-item-message a').count()).toBe(0);
    remove(`${name}.wav`, `${name}.TextGrid`);
  });

  test('links that loop and empty files are named, and stop nothing', async () => {
    editor.write('bad/empty.wav', '');
    editor.write('bad/empty.TextGrid', '');
    symlinkSync('..', editor.pathOf('bad/up'));
    symlinkSync('self.wav', editor.pathOf('bad/self.wav'));
    await expect
      .poll(editor.recordings)
      .toContainEqual(matching(/^bad\/self.wav The link leads back/));
    await expect.poll(editor.recordings).toContainEqual(matching(/^bad\/empty .*empty/));
    expect(await editor.statusText()).toMatch(/ 6 recordings/);
    remove('bad');
  });

  test('a change that the watcher misses in a flood is found afterwards', async () => {
    const hidden = editor.pathOf('../unwatched.TextGrid');
    writeFileSync(hidden, 'damaged');
    symlinkSync(hidden, editor.pathOf('linked.TextGrid'));
    await expect.poll(editor.recordings).toContainEqual(matching(/^linked.TextGrid (?!no audio)/));
    writeFileSync(hidden, oneInterval('', 1));
    for (let index = 0; index < 20; index++)
      editor.write(`many/${index}.TextGrid`, oneInterval('', 1));
    await expect.poll(editor.statusText).toMatch(/25 recordings/);
    for (let index = 0; index < 20; index++)
      editor.write(`many/${index}.TextGrid`, oneInterval('', 2));
    await expect.poll(editor.recordings).toContain('linked.TextGrid no audio');
    remove('linked.TextGrid', 'many');
  });

  test('a checkout that changes 1,000 files is followed in a few listings', async () => {
    const names = Array.from({ length: 1000 }, (_, index) => `many/${index}.TextGrid`);
    const listingCount = () => editor.logs().match(/Listed \d+/g)!.length;
    const counts = () => editor.page.locator('[id="status.problems"]').getAttribute('aria-label');
    await expect.poll(editor.statusText).toMatch(/ 4 recordings/);
    await expect.poll(counts).not.toMatch(/Errors/);
    const listings = listingCount();
    for (const name of names) editor.write(name, 'damaged');
    await expect.poll(counts).toMatch(/Errors: 1000\b/);
    for (const name of names) editor.write(name, oneInterval('', 1));
    await expect.poll(counts).not.toMatch(/Errors/);
    expect(listingCount() - listings).toBeLessThan(100);
    remove('many');
    await expect.poll(editor.statusText).toMatch(/ 4 recordings/);
  });

  test.each(['is killed', 'closes'])(
    'no process is left when the window %s in mid-detection',
    async (how) => {
      writeSilence(editor.pathOf('long.wav'), longSeconds);
      await startLongDetection();
      const pids = ours().map(({ pid }) => pid);
      if (how === 'closes') await editor.page.goto('about:blank');
      else kill(hostPid(), 'SIGKILL');
      await expect.poll(() => pids.filter(isRunning)).toEqual([]);
      await editor.load();
    },
  );
});
