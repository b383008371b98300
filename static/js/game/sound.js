// Short synthesised sounds.

/** @typedef {{pitch: number, length: number, volume: number, start?: number, fall?: number, wave?: OscillatorType}} Tone */

/** @param {number[]} pitches @returns {Tone[]} */
const melody = (pitches) =>
  pitches.map((pitch, index) => ({ pitch, length: 0.45, volume: 0.14, start: index * 0.13, wave: "triangle" }));

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  place: [
    { pitch: 260, fall: 0.45, length: 0.09, volume: 0.45 },
    { pitch: 1500, fall: 0.6, length: 0.025, volume: 0.1, wave: "triangle" },
  ],
  flip: [{ pitch: 820, fall: 0.7, length: 0.04, volume: 0.09, wave: "triangle" }],
  refuse: [0, 0.1].map((start) => ({ pitch: 140, start, length: 0.08, volume: 0.25, wave: "triangle" })),
  lowTime: [0, 0.16, 0.32].map((start) => ({ pitch: 1200, start, length: 0.07, volume: 0.12 })),
  chat: [{ pitch: 700, fall: 1.4, length: 0.12, volume: 0.1 }],
  call: melody([659, 880]),
  win: melody([523, 659, 784, 1047]),
  loss: melody([440, 392, 330]),
  end: melody([523, 659, 523]),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<OscillatorNode>} */
const activeOscillators = new Set();

// Browsers let a page sound only once someone has touched it.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, unlockAudio, { capture: true });
}

function unlockAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delayMs]
 */
export function sound(name, delayMs = 0) {
  if (!audio || !document.querySelector('#sound[aria-checked="true"]')) return;
  for (const { pitch, length, volume, start = 0, fall = 1, wave = "sine" } of /** @type {Tone[]} */ (SOUNDS[name])) {
    const from = audio.currentTime + delayMs / 1000 + start;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio, { gain: 0 });
    /* eslint-disable tscompat/tscompat -- Older Firefox has these ramps, and only follows them less smoothly. */
    oscillator.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(pitch * fall, from + length);
    envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, from + length);
    /* eslint-enable tscompat/tscompat */
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.addEventListener("ended", () => activeOscillators.delete(oscillator));
    oscillator.start(from);
    oscillator.stop(from + length);
    activeOscillators.add(oscillator);
  }
}

export function silence() {
  for (const oscillator of activeOscillators) oscillator.stop();
}
