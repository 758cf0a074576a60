const SIGNALS = {
  good: { hertz: 1320, seconds: 0.08, buzzes: [40] },
  bad: { hertz: 220, seconds: 0.45, buzzes: [200, 80, 200] },
  news: { hertz: 880, seconds: 0.2, buzzes: [120, 60, 120] },
};

let audio: AudioContext | undefined;

/** A beep and a buzz, for someone whose eyes are on a parcel or the road. Browsers allow neither before a first tap. */
export function signal(kind: keyof typeof SIGNALS): void {
  if (!navigator.userActivation?.hasBeenActive) return;
  const { hertz, seconds, buzzes } = SIGNALS[kind];
  navigator.vibrate?.(buzzes);
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
