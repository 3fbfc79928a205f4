// The parts of a long page that archive.py has packed away.

/**
 * Unpack one, if the page has it.
 * @param {string} name
 */
export async function unpack(name) {
  const packed = document.getElementById(`${name}-archive`)?.textContent;
  if (!packed) return [];
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}
