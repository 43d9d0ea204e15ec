// The frame, its size, fullscreen and screenshots.
import { enlargeImage, getContext, getElement, screenCanvas } from './dom.js';
import { queueText, readText, viewImage, wasm } from './wasm.js';

const screenContext = getContext(screenCanvas);
const stage = getElement('stage', HTMLElement);
const statusElement = getElement('status', HTMLElement);
let isFullscreenRequested = false;

/** @param {string} text */
function showNotice(text) {
  queueText(text);
  wasm.show_notice();
}

/** Tells the console the stage's bounds in device pixels. It answers with set_display. */
function measureStage() {
  const { left, top, right, bottom } = stage.getBoundingClientRect();
  const [x, y, endX, endY] = [left, top, right, bottom].map((edge) =>
    Math.round(edge * devicePixelRatio),
  );
  wasm.set_stage_size(endX - x, endY - y);
}

/** A move to another monitor changes the ratio with no resize. */
function watchPixelRatio() {
  measureStage();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, {
    once: true,
  });
}

function reportFullscreen() {
  isFullscreenRequested = Boolean(document.fullscreenElement);
  wasm.set_fullscreen(Number(isFullscreenRequested));
}

/** @param {boolean} isFullscreen */
async function requestFullscreen(isFullscreen) {
  isFullscreenRequested = isFullscreen;
  try {
    await (isFullscreen
      ? document.documentElement.requestFullscreen({ navigationUI: 'hide' })
      : document.exitFullscreen());
  } catch {
    showNotice('The browser does not allow fullscreen here');
    reportFullscreen();
  }
}

/**
 * @param {ImageData} image
 * @param {number} scale
 */
function saveScreenshot(image, scale) {
  const name = getElement('program', HTMLScriptElement).dataset.id;
  const timestamp = new Date()
    .toISOString()
    .replace(/[-:]|\..*/g, '')
    .replace('T', '-');
  const link = document.createElement('a');
  link.download = `${name}-${timestamp}.png`;
  link.href = enlargeImage(image, scale).toDataURL();
  link.click();
  queueMicrotask(() => showNotice(`Downloading ${link.download}`));
}

export const displayImports = {
  /** @param {number} rgba */
  show_frame(rgba) {
    screenContext.putImageData(viewImage(rgba, screenCanvas), 0, 0);
  },

  /**
   * @param {number} rgba
   * @param {number} size
   */
  show_icon(rgba, size) {
    const url = enlargeImage(
      viewImage(rgba, { width: size, height: size }),
      Math.ceil(96 / size),
    ).toDataURL();
    Object.assign(getElement('icon', HTMLImageElement), { src: url, hidden: false });
    document.querySelector('link[rel=icon]')?.setAttribute('href', url);
  },

  /**
   * @param {number} title
   * @param {number} status
   */
  show_labels(title, status) {
    document.title = readText(title);
    statusElement.textContent = readText(status);
  },

  /**
   * The first four are in device pixels, from the corner of the stage.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} fullscreen
   */
  set_display(x, y, width, height, fullscreen) {
    for (const [property, pixels] of Object.entries({ left: x, top: y, width, height })) {
      screenCanvas.style.setProperty(property, `${pixels / devicePixelRatio}px`);
    }
    if (Boolean(fullscreen) !== isFullscreenRequested) {
      queueMicrotask(() => requestFullscreen(Boolean(fullscreen)));
    }
  },

  /**
   * @param {number} rgba
   * @param {number} scale
   */
  save_screenshot(rgba, scale) {
    saveScreenshot(viewImage(rgba, screenCanvas), scale);
  },
};

export function listenToDisplay() {
  watchPixelRatio();
  new ResizeObserver(measureStage).observe(stage);
  document.addEventListener('fullscreenchange', reportFullscreen);

  const fullscreenButton = getElement('fullscreen', HTMLButtonElement);
  fullscreenButton.hidden = !document.fullscreenEnabled;
  fullscreenButton.onclick = () => {
    requestFullscreen(!document.fullscreenElement);
    screenCanvas.focus({ preventScroll: true });
  };
  getElement('screenshot', HTMLButtonElement).onclick = () => {
    wasm.take_screenshot();
    screenCanvas.focus({ preventScroll: true });
  };
}
