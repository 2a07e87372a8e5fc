// The script of the frame in which an exported page draws a user's SVG. It is text, as the page's policy holds its hash.

/**
 * It answers with pixels, or with why there are none. Where the frame shares the page's thread, nothing can stop a
 * drawing. So it is drawn ever larger, and given up once the time that one doubling added shows that the next is too slow.
 */
export const SVG_FRAME_SCRIPT = `onmessage = ({ data: { svg, milliseconds }, ports: [port] }) => {
  const end = performance.now() + milliseconds;
  const image = new Image();
  image.onerror = () => port.postMessage('unreadable');
  image.onload = async () => {
    let [pixels, before] = [undefined, Infinity];
    for (const part of svg.includes('filter') ? [32, 16, 8, 4, 2, 1] : [1]) {
      const [width, height, start] = [Math.ceil(image.width / part), Math.ceil(image.height / part), performance.now()];
      try {
        const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        pen.drawImage(image, 0, 0, width, height);
        pixels = { width, height, data: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
      } catch {
        return port.postMessage('unreadable');
      }
      const took = performance.now() - start;
      if (part > 1 && performance.now() + took + 4 * (took - before) > end) return port.postMessage('too-slow');
      before = took;
    }
    port.postMessage(pixels);
  };
  image.src = 'data:image/svg+xml,' + encodeURIComponent(svg);
};`;
