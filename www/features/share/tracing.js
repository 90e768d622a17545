// Copies the page's drawings to a canvas. Drawing one as an image would lose its styles, and a host's policy may forbid that.

/**
 * @typedef {object} Tracing
 * @property {{ x: number, y: number, width: number, height: number }} box
 * @property {{ path: Path2D, matrix: DOMMatrix, fill: string, stroke: string, lineWidth: number }[]} paths
 */

/** @type {(node: Element | null) => DOMMatrix} From the node's coordinates to those of its SVG. */
function matrixOf(node) {
  if (!(node instanceof SVGGraphicsElement) || node instanceof SVGSVGElement) return new DOMMatrix();
  return matrixOf(node.parentElement).multiply(node.transform.baseVal.consolidate()?.matrix);
}

/** @type {(svg: SVGSVGElement) => Tracing} It has to be in the document, though it may be hidden. */
export function traced(svg) {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const paths = [...svg.querySelectorAll('path')].map((node) => {
    const { fill, stroke, strokeWidth } = getComputedStyle(node);
    const path = new Path2D(node.getAttribute('d') ?? '');
    return { path, matrix: matrixOf(node), fill, stroke, lineWidth: Number.parseFloat(strokeWidth) };
  });
  return { box: { x, y, width, height }, paths };
}

/**
 * Layers that lie over each other, and are each cut out by a polygon in per cent.
 * @type {(layers: Element[], size: { width: number, height: number }) => Tracing}
 */
export function tracedLayers(layers, { width, height }) {
  const matrix = new DOMMatrix().scale(width / 100, height / 100);
  const paths = layers.map((layer) => {
    const { clipPath, backgroundColor } = getComputedStyle(layer);
    const path = new Path2D(`M${clipPath.match(/-?[\d.]+/g)?.join(' ') ?? '0 0'}z`);
    return { path, matrix, fill: backgroundColor, stroke: 'none', lineWidth: 1 };
  });
  return { box: { x: 0, y: 0, width, height }, paths };
}

/** @type {(pen: CanvasRenderingContext2D, tracing: Tracing, left: number, bottom: number, width: number) => void} */
export function drawTracing(pen, { box, paths }, left, bottom, width) {
  const scale = width / box.width;
  const place = new DOMMatrix()
    .translate(left, bottom)
    .scale(scale)
    .translate(-box.x, -box.y - box.height);
  pen.save();
  pen.lineCap = pen.lineJoin = 'round';
  for (const { path, matrix, fill, stroke, lineWidth } of paths) {
    pen.setTransform(place.multiply(matrix));
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    if (fill !== 'none') pen.fill(path);
    if (stroke !== 'none') pen.stroke(path);
  }
  pen.restore();
}
