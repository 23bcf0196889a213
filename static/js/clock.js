// Games are dated by the players' clock, which a hosted server does not share.

document.cookie = `utc-offset=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;

/** Like 2026-03-14T19:30:00.000+01:00. */
export function localTime() {
  const ahead = -new Date().getTimezoneOffset();
  const zone = (ahead < 0 ? "-" : "+") + new Date(Math.abs(ahead) * 60000).toISOString().slice(11, 16);
  return new Date(Date.now() + ahead * 60000).toISOString().replace("Z", zone);
}
