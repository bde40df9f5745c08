// If a button or a picture moved between a press and its release, the click would miss. So whatever may move them waits.
const TAP_TO_CLICK = 100; // ms: a finger's click follows its release, and is aimed afresh
let press = null;

export async function untilReleased() {
  while (press) await press.promise;
}

function end(ended) {
  if (press === ended) press = null;
  ended?.resolve();
}

addEventListener("pointerdown", ({ target, button, isTrusted }) => {
  end(press);
  if (isTrusted && !button && target.closest?.("button, a, summary, .chart")) press = Promise.withResolvers();
}, true);
// A menu or another window may take the release, so a pointer that moves with no button down has been released too.
for (const event of ["pointerup", "pointercancel", "contextmenu", "pointermove"]) {
  addEventListener(event, ({ buttons, pointerType }) => {
    if (press && (!buttons || event === "contextmenu")) setTimeout(end, pointerType === "mouse" ? 0 : TAP_TO_CLICK, press);
  }, true);
}
