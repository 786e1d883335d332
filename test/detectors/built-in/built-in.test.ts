import { createHash } from 'node:crypto';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { detectorSamples } from '../../../src/corpus/audio/samples';
import { builtInDetector } from '../../../src/detectors/built-in/built-in';
import {
  builtInLayout,
  builtInNetwork,
  networkFrames,
} from '../../../src/detectors/built-in/network';
import { openAudio } from '../../../src/formats/open-audio';
import { openSession } from '../../../src/onnx/session';
import { packageRoot } from '../../../src/package-root';
import { seededRandom } from '../../../src/scoring/random';
import { resample } from '../../../src/signal/resample';
import { inBlocks, joined } from '../../support/blocks';

const rate = 16_000;
const source = await openAudio(path.join(packageRoot, 'media', 'sample', 'kitchen.wav'));
const talk = await joined(detectorSamples(source, { threads: 1 }));
await source.close();

async function eventsIn(samples, thresholds = builtInDetector.thresholds) {
  const scores = await builtInDetector.analyse(inBlocks(samples), 1);
  return builtInDetector.decode(scores, thresholds);
}

/** An event at the threshold itself may fall either way when the audio really changes. */
const laughsIn = (samples) => eventsIn(samples, { laughter: 0.6 });

function expectAlike(events, expected, { shift = 0, slack = 1e-6 } = {}) {
  expect(events.map((event) => event.kind)).toEqual(expected.map((event) => event.kind));
  for (const [index, { startSeconds, endSeconds }] of events.entries()) {
    expect(Math.abs(startSeconds - shift - expected[index].startSeconds)).toBeLessThan(slack);
    expect(Math.abs(endSeconds - shift - expected[index].endSeconds)).toBeLessThan(slack);
  }
}

const signal = (seconds, at) =>
  Float32Array.from({ length: seconds * rate }, (_, index) => at(index / rate));

describe('the built-in model', () => {
  it('finds the three laughs and both fillers of a sample conversation', async () => {
    const events = await eventsIn(talk, { laughter: 0.6, filler: 0.2 });
    const kindsAt = (seconds) =>
      events
        .filter((event) => event.startSeconds < seconds && seconds < event.endSeconds)
        .map((event) => event.kind);
    expect(events.filter((event) => event.kind === 'laughter')).toHaveLength(3);
    expect([6.4, 13.5, 21.4].flatMap(kindsAt)).toEqual(['laughter', 'laughter', 'laughter']);
    expect([4.1, 16.8].flatMap(kindsAt)).toEqual(['filler', 'filler']);
  });

  it('is keyed in the cache by its own bytes', async () => {
    const digest = createHash('sha256')
      .update(await builtInNetwork())
      .digest('hex');
    expect(builtInDetector.id).toContain(digest);
  });

  it('gives the same scores wherever blocks are cut', async () => {
    const session = await openSession(await builtInNetwork(), 1);
    async function* scores(readSize, blockFrames) {
      const blocks = inBlocks(talk, readSize);
      for await (const frames of networkFrames(session, blocks, builtInLayout, blockFrames))
        yield frames.scores;
    }
    const [whole, cut] = [await joined(scores(talk.length, 10_000)), await joined(scores(999, 53))];
    expect(cut).toHaveLength(whole.length);
    expect(Math.max(...cut.map((score, index) => Math.abs(score - whole[index])))).toBeLessThan(
      1e-4,
    );
  });

  it('has a graph that takes an odd number of samples too', async () => {
    const session = await openSession(await builtInNetwork(), 1);
    const scoresOf = async (count) =>
      (await session.run({ samples: { data: talk.subarray(0, count), shape: [1, count] } })).scores;
    expect(await scoresOf(4 * rate + 1)).toEqual(await scoresOf(4 * rate));
  });

  it.each([0.001, -1, 30])('finds the same events at a gain of %d', async (gain) => {
    expectAlike(await eventsIn(talk.map((sample) => sample * gain)), await eventsIn(talk));
  });

  it('is not misled by a constant offset', async () => {
    const laughs = await laughsIn(talk.map((sample) => sample + 0.05));
    expectAlike(laughs, await laughsIn(talk), { slack: 0.05 });
  });

  it.each([1, 333, 5 * rate, 130 * rate + 321])(
    'only shifts events after %d silent samples',
    async (count) => {
      const delayed = new Float32Array(count + talk.length);
      delayed.set(talk, count);
      expectAlike(await eventsIn(delayed), await eventsIn(talk), {
        shift: count / rate,
        slack: 0.021,
      });
    },
  );

  it.each([8000, 22_050, 44_100])('finds the same laughs at %d Hz', async (other) => {
    const heard = await joined(resample(resample(inBlocks(talk), rate, other, 1), other, rate, 1));
    expectAlike(await laughsIn(heard), await laughsIn(talk), { slack: other < rate ? 0.3 : 0.05 });
  });

  it.each([
    [0, 0],
    [0, 1],
    [700, 0],
    [300, 340],
    [330, 650],
    [319, 1280],
    [321, 319],
  ])('gives a frame for each hop of %d silent samples and %d of sound', async (silent, loud) => {
    const samples = new Float32Array(silent + loud).fill(0.1, silent);
    const { tracks } = await builtInDetector.analyse(inBlocks(samples), 1);
    expect(tracks.laughter).toHaveLength(Math.ceil(samples.length / builtInLayout.hopSamples));
    expect(tracks.laughter.every(Number.isFinite)).toBe(true);
  });

  const random = seededRandom(1);
  const note = (time) => {
    const [beat, since] = [Math.floor(time * 5), (time * 5) % 1];
    const phase = 2 * Math.PI * 220 * 2 ** (((beat * 7) % 12) / 12) * time;
    return (
      0.2 *
      Math.exp(-4 * since) *
      (Math.sin(phase) + Math.sin(2 * phase) / 2 + Math.sin(3 * phase) / 3)
    );
  };
  it.each([
    ['digital silence', () => 0],
    ['silence after a click', (time) => Number(time === 1)],
    ['hiss', () => random() - 0.5],
    ['mains hum', (time) => 0.3 * Math.sin(2 * Math.PI * 50 * time) + 0.001 * random()],
    ['a tune at the pace of a laugh', note],
  ])('hears nothing in %s', async (_, at) => {
    expect(await eventsIn(signal(30, at))).toEqual([]);
  });
});
