/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function getElement(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new TypeError(`#${id} is not a ${type.name}`);
  }
  return element;
}

export const screenCanvas = getElement('screen', HTMLCanvasElement);

/** @param {HTMLCanvasElement} canvas */
export function getContext(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
}

/**
 * Returns a new canvas with each pixel of `source` repeated `scale` times along both axes.
 * @param {ImageData} source
 * @param {number} scale
 */
export function enlargeImage(source, scale) {
  const canvas = document.createElement('canvas');
  canvas.width = source.width * scale;
  canvas.height = source.height * scale;
  const context = getContext(canvas);
  context.putImageData(source, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, source.width, source.height, 0, 0, canvas.width, canvas.height);
  return canvas;
}
