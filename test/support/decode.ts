// An image's pixels at working size, as the search for its subject gets them.
import { openImage, regionOf, WORKING_SIDE } from '../../src/picture/1-source/image-source.js';

export async function decodeImage(bytes, name, { crop } = {}) {
  const source = await openImage(bytes, name);
  return source.render(regionOf(source, name, crop), WORKING_SIDE);
}
