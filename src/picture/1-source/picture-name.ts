// The answer that a file's name gives, if it names its picture at all.
import { fileStem } from '../../core/file-names.js';

/** What editors, downloads and copies add to the end of a name. */
const TAILS = [
  /[-_ ](removebg|remove-bg|removed-?bg|no-?bg|bg-?removed)([-_ ]preview)?$/i,
  /[-_ ](photoroom|transparent|cropped|edited|scaled|resized|min|svgrepo-com|pngrepo-com|unsplash)$/i,
  /( - |[-_ ])(copy|kopie|copie|copia)( \d+)?$/i,
  / ?\(\d{1,3}\)$/,
  /[-_ ]\d{2,5}x\d{2,5}(px)?$|[-_ ]\d+px$|@\dx$/i,
  /[-_ ]\d{4,}_(640|960_720|1280|1920)$/,
  /\.(png|jpe?g|webp|gif|svg|heic|avif|txt|csv)$/i,
];

/** Picture sites begin a download's name with their own, and most end it with a number. */
const SITES =
  'pngegg|pngwing|pngtree|pngfind|pngkey|pngitem|pngimg|pngaaa|kisspng|cleanpng|favpng|klipartz|clipart|pinclipart|' +
  'vecteezy|freepik|icons8|noun|shutterstock|istock(?:photo)?|adobestock|gettyimages|depositphotos|dreamstime';
const FROM_A_SITE = new RegExp(
  `^—?(?:${SITES})(?:\\.com)?(?!\\p{L})[-_— ]*(.*?)(?:[-_ ]?\\d+(?:-[\\da-f]{6})?)?$`,
  'iu',
);

/** Serial numbers, dates, times and hashes. A year or an age is none: `hanukkah-2026` and `7` are names. */
const CODES = [
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi,
  /(?<![\p{L}\d])(?=[a-f]*\d)[\da-f]{8,}(?![\p{L}\d])/giu,
  /(?<![\p{L}\d])(?=(?:[a-z]*\d+[a-z]){3})[a-z\d]{10,}(?![\p{L}\d])/giu,
  /\d{4}[-_.]\d\d[-_.]\d\d|\d\d[-_.]\d\d[-_.]\d{4}/g,
  /\d{5,}/g,
];

/** Cameras and apps begin a name with these. What follows counts only if it has a word of somebody's own. */
const DEVICES =
  'img|dsc[nf]?|dcim|pxl|mvimg|pano|gopr|dji|pict|cimg|imgp|imag|sdc|mg|fb img|wp|vid|photo|foto|image|images|imagen|' +
  'bild|pic|picture|scan|scanned document|file|download|untitled design|untitled|unnamed|unbenannt|sans titre|sin título|pasted image|' +
  'received|signal|snapchat|whatsapp image|whatsapp bild|chatgpt image|gemini generated image|screenshot|screen shot|' +
  'bildschirmfoto|capture d.écran|captura de pantalla|schermafbeelding|schermata|снимок экрана|スクリーンショット|截屏|屏幕截图';
const DEVICE = new RegExp(`^(?:${DEVICES})(?!\\p{L})`, 'iu');
const SCREENSHOT = /^(screen ?shot|bildschirmfoto|capture d.écran|captura de pantalla|(chatgpt|gemini) .*image)/i;
/** The small words of a time stamp, and a phone's own suffixes. */
const FILLER = /(?<!\p{L})(at|um|à|a las?|alle|om|[ap]\.? ?m|wa|hdr|mp|burst|cover|portrait|night|[a-z])(?!\p{L})/giu;

/** A hyphen after a single letter belongs to the word, as in `t-shirt`. */
export function spaced(name: string): string {
  return name
    .replace(/(?<!^\p{L})-|_/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function withoutTails(stem: string): string {
  const shorter = TAILS.reduce((name, tail) => name.replace(tail, ''), stem);
  return shorter === stem || shorter === '' ? stem : withoutTails(shorter);
}

/** `C:\Pictures\ice_cream.png` shows `ice cream`. `IMG_1234.jpg` shows nothing, and gives the empty string. */
export function nameOfFile(path: string): string {
  const stem = withoutTails(fileStem(path).normalize('NFC').slice(0, 255)).replace(FROM_A_SITE, '$1');
  // As the studio names a mask that was drawn in it.
  if (/^mask-[\da-f]{6}$/.test(stem)) return '';
  const whole = spaced(stem);
  if (SCREENSHOT.test(whole)) return '';
  const uncoded = spaced(CODES.reduce((name, code) => name.replace(code, ' '), stem));
  const own = uncoded.replace(DEVICE, '');
  const isStamped = uncoded !== whole || (own !== uncoded && /^[^\p{L}]*$|^ ?\p{L}{0,2}\d{3}/u.test(own));
  if (!isStamped) return /^(\d{3} \d{4}|0\d{3})$/.test(whole) ? '' : whole;
  const words = own.split(' ').filter((word) => /\p{L}/u.test(word) && !/\d/.test(word));
  return /\p{L}/u.test(words.join(' ').replace(FILLER, '')) ? words.join(' ') : '';
}
