// Asks the server that the page came from.
import type { Transport } from './transport.js';

export const overHttp: Transport = async ({ route, request, file, signal }) => {
  const query = file ? `?${new URLSearchParams({ ...request })}` : '';
  const response = await fetch(`/api/${route}${query}`, {
    method: 'POST',
    body: file ?? JSON.stringify(request),
    signal,
  });
  const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  if (!name) return response.json();
  return { name, type: response.headers.get('Content-Type'), content: new Uint8Array(await response.arrayBuffer()) };
};
