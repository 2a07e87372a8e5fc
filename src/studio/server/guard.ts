// Keeps other web sites away from the studio, and the page away from them.
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const OWN_NAMES = ['127.0.0.1', 'localhost'];
const SELF = "'self'";
const NONE = "'none'";

/**
 * A site can point a name of its own at the loopback address, which shows in Host, or have its visitor's browser
 * post here, which shows in Origin. Programs that send no Origin run on this computer already.
 */
export function ownPageOnly(port: () => number): MiddlewareHandler {
  return async (context, next) => {
    const own = OWN_NAMES.map((name) => new URL(`http://${name}:${port()}`));
    const address = own.find(({ host }) => host === context.req.header('host')?.toLowerCase());
    const origin = context.req.header('origin');
    if (address && (origin === undefined || origin === address.origin)) return next();
    return context.text(`The studio only answers its own page; open ${own[0].href}`, 403);
  };
}

export const pagePolicy: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  // With no referrer at all, some browsers send the page's own requests with the Origin "null".
  referrerPolicy: 'same-origin',
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    styleSrc: [SELF],
    fontSrc: [SELF],
    connectSrc: [SELF],
    imgSrc: [SELF, 'data:'],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
});
