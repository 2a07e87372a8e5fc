// Imported by each entry point, to run the engine on Node.
import { setHost } from '../core/host.js';
import { nodeHost } from './host.js';

setHost(nodeHost);
