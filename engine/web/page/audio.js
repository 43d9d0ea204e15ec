// Plays the samples of the console's synthesizer. `notes` is the id of a tune or an effect.
import { viewSamples, wasm } from './wasm.js';

/** @type {AudioContext | undefined} */
let audioContext;
/** @type {Map<number, AudioBuffer>} */
const audioBuffers = new Map();

/** `startTime` is the context time of the tune's beginning; `offset` is where a pause resumes. */
const tune = { notes: 0, volume: 0, startTime: 0, offset: 0 };
/** @type {ReturnType<typeof startVoice>} */
let tuneVoice;

/** Browsers allow sound only after a gesture, and may suspend it again in a background tab. */
export function resumeAudio() {
  if (globalThis.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
    // The default buffer of 10 ms would double the audio threads' CPU time.
    audioContext ??= new AudioContext({ latencyHint: 0.025 });
    if (audioContext.state !== 'running') {
      audioContext.resume();
    }
  }
}

export function suspendAudio() {
  audioContext?.suspend();
}

/**
 * @param {number} notes
 * @param {number} volume
 * @param {AudioBufferSourceOptions} options
 * @param {number} offset In seconds.
 */
function startVoice(notes, volume, options, offset = 0) {
  if (!audioContext || notes === 0 || volume <= 0) {
    return undefined;
  }
  if (!audioBuffers.has(notes)) {
    wasm.synthesize_notes(notes);
  }
  const buffer = audioBuffers.get(notes);
  if (!buffer) {
    return undefined;
  }
  const source = new AudioBufferSourceNode(audioContext, { buffer, ...options });
  const amplifier = new GainNode(audioContext, { gain: volume });
  source.connect(amplifier).connect(audioContext.destination);
  source.onended = () => amplifier.disconnect();
  source.start(0, offset % buffer.duration);
  return { source, amplifier };
}

export const audioImports = {
  /**
   * @param {number} notes
   * @param {number} address
   * @param {number} length
   * @param {number} sampleRate
   */
  store_samples(notes, address, length, sampleRate) {
    const buffer = new AudioBuffer({ length: Math.max(length, 1), sampleRate });
    const channel = buffer.getChannelData(0);
    const samples = viewSamples(address, length);
    for (let index = 0; index < length; index++) {
      channel[index] = samples[index] / 32768;
    }
    audioBuffers.set(notes, buffer);
  },

  /**
   * @param {number} notes
   * @param {number} volume
   * @param {number} semitones
   */
  play_effect(notes, volume, semitones) {
    // A suspended context would queue the effects, and later play them all at once.
    if (audioContext?.state === 'running') {
      startVoice(notes, volume, { playbackRate: 2 ** (semitones / 12) });
    }
  },

  /**
   * @param {number} notes 0 for silence.
   * @param {number} volume 0 pauses the tune.
   */
  set_tune(notes, volume) {
    if (!audioContext || (notes === tune.notes && volume === tune.volume)) {
      return;
    }
    if (tuneVoice && (notes !== tune.notes || volume <= 0)) {
      tuneVoice.source.stop();
      tuneVoice = undefined;
      tune.offset = audioContext.currentTime - tune.startTime;
    }
    if (notes !== tune.notes) {
      tune.offset = 0;
    }
    if (tuneVoice) {
      tuneVoice.amplifier.gain.value = volume;
    } else {
      tuneVoice = startVoice(notes, volume, { loop: true }, tune.offset);
      tune.startTime = audioContext.currentTime - tune.offset;
    }
    Object.assign(tune, { notes, volume });
  },
};
