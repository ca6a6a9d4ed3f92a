// Each sound is rendered offline and measured.
import { expect } from 'chai';
import { renderSound, SOUNDS } from '../../src/ui/parts/sound/sounds.ts';

const decibels = (power) => 10 * Math.log10(power);

/** The loudest 200 ms, in dB below full scale. */
function loudnessOf(samples, rate) {
  const window = rate / 5;
  let [sum, most] = [0, 0];
  samples.forEach((sample, index) => {
    sum += sample ** 2 - (samples[index - window] ?? 0) ** 2;
    most = Math.max(most, sum);
  });
  return decibels(most / window);
}

/** The share of the sound's energy in each octave from 62 Hz to 8 kHz. */
async function spectrumOf(buffer) {
  const energies = [];
  for (let frequency = 62.5; frequency <= 8000; frequency *= 2) {
    const audio = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
    const source = new AudioBufferSourceNode(audio, { buffer });
    const octave = () => new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 1.4 });
    source.connect(octave()).connect(octave()).connect(audio.destination);
    source.start();
    const samples = (await audio.startRendering()).getChannelData(0);
    energies.push(samples.reduce((sum, sample) => sum + sample ** 2, 0));
  }
  const total = energies.reduce((sum, energy) => sum + energy);
  return energies.map((energy) => energy / total);
}

describe('the sounds', () => {
  const measured = [];
  const pairs = () =>
    measured.flatMap((a, index) =>
      measured.slice(index + 1).map((b) => [a, b, `${a.name} and ${b.name}`]),
    );

  before(async function () {
    this.timeout(60_000);
    for (const name of Object.keys(SOUNDS)) {
      const buffer = await renderSound(name);
      const samples = buffer.getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const loudness = loudnessOf(samples, buffer.sampleRate);
      const spectrum = await spectrumOf(buffer);
      measured.push({ name, samples, seconds: buffer.duration, peak, loudness, spectrum });
      console.log(
        `${name}: ${buffer.duration.toFixed(2)} s, peak ${peak.toFixed(2)}, ${loudness.toFixed(1)} dB, % by octave ${spectrum.map((share) => Math.round(100 * share)).join(' ')}`,
      );
    }
  });

  it('never clip, even when two play together', () => {
    for (const [a, b, names] of pairs()) expect(a.peak + b.peak, names).to.be.below(1);
  });

  it('are within 3 dB of each other, and end in silence', () => {
    for (const [a, b, names] of pairs()) expect(a.loudness, names).to.be.closeTo(b.loudness, 3);
    for (const { name, samples } of measured)
      expect(Math.abs(samples.at(-1)), name).to.be.below(0.005);
  });

  it('differ in length by a tenth, and have a quarter of their energy in different octaves', () => {
    for (const [a, b, names] of pairs()) {
      expect(Math.max(a.seconds / b.seconds, b.seconds / a.seconds), names).to.be.above(1.1);
      const shared = a.spectrum.reduce(
        (sum, share, octave) => sum + Math.min(share, b.spectrum[octave]),
        0,
      );
      expect(shared, names).to.be.below(0.75);
    }
  });
});
