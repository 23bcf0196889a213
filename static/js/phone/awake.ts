// Keeps the screen on during a game.
//
// Only HTTPS has the Wake Lock. On plain http, Chromium stays awake for a playing video, even a
// muted one of one pixel. An iPhone wants a video with sound, started by a tap. The sound is
// silence, but it can pause the owner's music, so there it is a switch.

/** Only Safari on an iPhone or an iPad has `standalone`. */
export const isApple = "standalone" in navigator;

let lock: Promise<WakeLockSentinel | null> | null = null;
let playing: { video: HTMLVideoElement; sound: AudioContext | null } | null = null;

/** Call it on each tap too: Safari grants a lock or plays a video only then, and hiding the page ends both. */
export function keepAwake(wanted: boolean, bySound: boolean): void {
  const isWanted = wanted && !document.hidden;
  holdLock(isWanted);
  const needsVideo = isApple ? bySound : !navigator.wakeLock;
  if (isWanted && needsVideo) play();
  else stop();
}

function holdLock(wanted: boolean): void {
  if (!wanted) {
    lock?.then((granted) => granted?.release());
    lock = null;
  } else if (!lock && navigator.wakeLock) {
    const request = navigator.wakeLock.request("screen").catch(() => null);
    lock = request;
    request.then((granted) => {
      const lost = () => {
        if (lock === request) lock = null;
      };
      if (granted) granted.onrelease = lost;
      else lost();
    });
  }
}

function play(): void {
  playing ??= makeVideo();
  playing.sound?.resume().catch(() => {});
  if (playing.video.paused) playing.video.play().catch(() => {});
}

function makeVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  pen?.fillRect(0, 0, 1, 1);
  const sound = isApple ? new AudioContext() : null;
  for (const track of sound?.createMediaStreamDestination().stream.getTracks() ?? []) stream.addTrack(track);
  const video = Object.assign(document.createElement("video"), {
    id: "awake",
    srcObject: stream,
    muted: !sound,
    playsInline: true,
    ariaHidden: "true",
  });
  document.body.append(video);
  return { video, sound };
}

function stop(): void {
  playing?.video.remove();
  playing?.sound?.close();
  playing = null;
}
